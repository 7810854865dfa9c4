// What each frame from the server does to the page.

import { t } from "../i18n.js";
import { save } from "../storage.js";
import { closeChoice } from "./choice.js";
import { wishToSit } from "./commands.js";
import { disconnect, send } from "./connection.js";
import { runCountdown } from "./countdown.js";
import { byId } from "./dom.js";
import { callIfMyTurn, markAway, tellNews } from "./events.js";
import { isBroken, later } from "./later.js";
import { preferences, remember, token, visit } from "./memory.js";
import { errorText, flash, stand } from "./notice.js";
import { page } from "./page.js";
import { sendPending } from "./play.js";
import { keepRecord } from "./record.js";
import { say } from "./speech.js";
import { isSeated, screen, state, TURNS_KEPT, update } from "./state.js";

/** @import { GameFrame, RoomFrame, ServerFrame } from "../protocol.js" */

const RETRY_MS = 2000;
const FOR_GOOD = ["no_such_room", "room_unreadable", "newer_format", "too_many_spectators"];
const PASSING = ["store_unavailable", "server_full", "server_error"];
const REPEATED = ["already_played", "already_started"];
const ABOUT_NAMES = ["bad_name", "name_too_long"];
const ABOUT_SITTING = [...ABOUT_NAMES, "room_full"];
// These answer some other message, and leave a move that is on its way alone.
const ABOUT_OTHERS = [...ABOUT_SITTING, "too_fast", "hints_off", "not_host", "no_such_claim"];

let dealAtOnce = page.go === "solo";
let retry = 0;

/** Sent without waiting for answers: on a slow network each wait is half a second. */
export function opened() {
  send({ type: "hello", token });
  sendWishes();
}

function sendWishes() {
  if (state.sitting) send({ type: "sit", name: state.sitting });
  if (dealAtOnce) {
    send({ type: "start", game: 1 });
    // Whoever tapped "play" should not begin by waiting for the bots that lead.
    send({ type: "hurry", game: 1 });
  }
  sendPending();
  // Its answer comes after theirs, and so ends the greeting.
  send({ type: "ping" });
}

/** @param {boolean} upgradeDropped */
export function lost(upgradeDropped) {
  markAway();
  runCountdown(null);
  stand(upgradeDropped ? errorText("upgrade_required") : t("table.reconnecting"));
}

/** @param {ServerFrame} frame */
export function received(frame) {
  document.body.classList.remove("waiting");
  if (frame.type === "room") onRoom(frame);
  else if (frame.type === "game") onGame(frame);
  else if (frame.type === "error") onError(frame.code);
  else if (frame.type === "pong") onPong();
  else if (frame.type === "hint") later(import("./hint.js"), ({ showHint }) => showHint(frame));
  else if (frame.type === "reaction" && preferences().reactions) {
    later(import("./reactions.js"), ({ showReaction }) => showReaction(frame));
  }
}

/** @param {RoomFrame} room */
function onRoom(room) {
  const before = state.room;
  const removed = isSeated() && room.you === null;
  stand("");
  update({ room, watching: state.watching || removed });
  if ((isSeated() || removed) && state.sitting) wishToSit(null);
  if (removed) flash(t("table.seat_lost"));
  if (before?.you != null && before.host !== before.you && isSeated() && room.host === room.you) {
    flash(t("table.you_are_host"));
  }
  if (room.claims?.length) later(import("./claims.js"), ({ showClaims }) => showClaims());
  if (state.game) keepRecord();
}

/** @param {GameFrame} game */
function onGame(game) {
  const before = state.game;
  const sameGame = before?.game === game.game;
  const moved = !sameGame || before.turn !== game.turn;
  const firstNew = game.recent[0]?.turn ?? 0;
  const earlier = sameGame ? state.turns.filter(({ turn }) => turn < firstNew) : [];
  dealAtOnce = false;
  if (moved) {
    closeChoice();
    stand("");
  }
  update({
    game,
    greeted: true,
    turns: [...earlier, ...game.recent].slice(-TURNS_KEPT),
    pending: moved ? null : state.pending,
    hinted: moved ? null : state.hinted,
    // Someone who arrives after a game that was not theirs has no use for its result.
    inLobby: game.over && (sameGame ? state.inLobby : game.result?.you == null),
  });
  runCountdown(game.countdown);
  if (screen() === "table") tellNews();
  if (moved) callIfMyTurn();
  keepRecord();
  if (game.over && state.sitting) sendWishes();
}

function onPong() {
  const { room } = state;
  if (!room) return;
  if (!state.greeted && !dealAtOnce) update({ greeted: true });
  // Only once for each build, or two servers of different builds would make it spin.
  const outdated = room.build !== page.build && visit().reloadedFor !== room.build;
  if (state.pending || !(outdated || isBroken())) return;
  remember({ reloadedFor: room.build });
  location.reload();
}

/** @param {string} code */
function onError(code) {
  if (REPEATED.includes(code)) return;
  if (FOR_GOOD.includes(code)) return giveUp(code);
  if (PASSING.includes(code) && (state.pending || state.sitting || !state.greeted)) {
    clearTimeout(retry);
    retry = setTimeout(sendWishes, RETRY_MS);
    return stand(errorText(code));
  }
  dealAtOnce = false;
  if (code === "game_in_progress" && state.sitting) {
    if (isSeated()) return wishToSit(null);
    update({ watching: true });
    return say(t("table.you_are_next"));
  }
  if (ABOUT_SITTING.includes(code)) wishToSit(null);
  if (ABOUT_NAMES.includes(code)) save("name", null);
  if (!ABOUT_OTHERS.includes(code)) update({ pending: null, refusal: code });
  // The keypad sees its move come back, and answers with a hint.
  if (code !== "wrong_total") flash(errorText(code));
}

/** @param {string} code */
function giveUp(code) {
  disconnect();
  stand("");
  byId("gone-why").textContent = errorText(code);
  say(errorText(code));
  update({ gone: true });
  if (code === "no_such_room") keepRecord();
}
