// The room page. Frames change `state`, and every change draws the screen that it calls for.

import { drawTitle } from "./alerts.js";
import { connect } from "./connection.js";
import { drawDial } from "./dial.js";
import { byId } from "./dom.js";
import { markAway, tellNews } from "./events.js";
import { lost, opened, received } from "./frames.js";
import { drawHand } from "./hand.js";
import { drawJoin } from "./join.js";
import { keepFocus } from "./keys.js";
import { later } from "./later.js";
import { usualName, visit } from "./memory.js";
import { drawNews } from "./news.js";
import { page } from "./page.js";
import { drawSeats } from "./seats.js";
import { keepDrawn, screen, state } from "./state.js";
import { drawTray } from "./tray.js";

function draw() {
  const { room, game } = state;
  const now = screen();
  if (document.body.dataset.screen !== now) {
    document.body.dataset.screen = now;
    for (const section of document.querySelectorAll("main > section")) {
      section.toggleAttribute("hidden", section.id !== now);
    }
    scrollTo(0, 0);
    if (now === "lobby") later(import("./lobby.js"), ({ openLobby }) => openLobby());
  }
  drawTitle();
  if (room && now === "join") drawJoin(room);
  if (room && game && now === "table") {
    drawTray(game, room);
    drawSeats(game);
    drawDial(game, room.rules);
    drawHand(game);
    drawNews(game);
    keepFocus();
  }
}

byId("open-menu").addEventListener("click", () => {
  later(import("./menu.js"), ({ openMenu }) => openMenu());
});
byId("open-rules").addEventListener("click", () => {
  later(import("./help.js"), ({ openRules }) => openRules());
});
addEventListener("pagehide", markAway);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) markAway();
  else if (screen() === "table") tellNews();
});

state.sitting = page.go ? usualName() : (visit().sitting ?? null);
keepDrawn(draw);
// Fetched while the socket opens, not after.
if (page.go === "host") later(import("./lobby.js"), () => {});
connect({ opened, received, lost });
