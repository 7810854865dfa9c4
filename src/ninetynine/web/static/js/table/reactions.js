// A few fixed things to say. Each reader sees them in their own language.

import { t } from "../i18n.js";
import { command } from "./commands.js";
import { button, h, shown, singleTap } from "./dom.js";
import { animate } from "./motion.js";
import { nameOf } from "./names.js";
import { seatNode } from "./seats.js";
import { openSheet } from "./sheet.js";
import { say } from "./speech.js";
import { players, state } from "./state.js";

/** @import { ReactionFrame } from "../protocol.js" */

const SHOWN_MS = 3500;
const MARGIN = 8;

/** @type {Record<ReactionFrame["reaction"], string>} */
const PICTURES = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  oops: "🙈",
  well_played: "👌",
  good_luck: "🙏",
  your_turn: "👉",
  one_more: "🔁",
};

export function openReactions() {
  const names = /** @type {ReactionFrame["reaction"][]} */ (Object.keys(PICTURES));
  const buttons = names.map((reaction) => {
    const react = () => {
      dialog.close();
      command({ type: "react", reaction });
    };
    return button(
      {},
      singleTap(react),
      shown(h("span", {}, PICTURES[reaction])),
      t(`lobby.reaction.${reaction}`),
    );
  });
  const dialog = openSheet("reactions", t("table.react"), [
    h("div", { class: "pairs" }, ...buttons),
  ]);
}

/** @param {ReactionFrame} frame */
export function showReaction({ seat, reaction }) {
  const seats = state.room?.seats ?? [];
  if (document.hidden || !seats[seat]) return;
  const words = t(`lobby.reaction.${reaction}`);
  const sentence = t("lobby.reacted", { name: nameOf(seat, seats), words });
  say(sentence);

  // After a game the room's seats may no longer be the ones on the table.
  const place = players().findIndex(({ id }) => id === seats[seat].id);
  const from = seatNode(place)?.getBoundingClientRect();
  const text = `${PICTURES[reaction]} ${from?.width ? words : sentence}`;
  const bubble = h("p", { class: "bubble", "aria-hidden": "true", "data-from": seat }, text);
  document.querySelector(`.bubble[data-from="${seat}"]`)?.remove();
  document.body.append(bubble);
  const middle = from?.width ? from.x + from.width / 2 : innerWidth / 2;
  const left = Math.min(middle - bubble.offsetWidth / 2, innerWidth - bubble.offsetWidth - MARGIN);
  bubble.style.left = `${Math.max(MARGIN, left)}px`;
  if (from?.width) bubble.style.top = `${from.y - bubble.offsetHeight * 0.85}px`;
  animate(bubble, { transform: ["scale(.3)", "scale(1.1)", "none"] }, 300);
  setTimeout(() => bubble.remove(), SHOWN_MS);
}
