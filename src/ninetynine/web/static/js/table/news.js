// The strip between the total and the hand: the last cards, the last turn, and a note over them.

import { t } from "../i18n.js";
import { cardFace } from "./cards.js";
import { byId, h, refill } from "./dom.js";
import { flyFrom } from "./motion.js";
import { shortNameOf } from "./names.js";
import { about, consequences, playedCard } from "./narration.js";
import { seatNode } from "./seats.js";
import { say } from "./speech.js";
import { state, TURNS_KEPT } from "./state.js";

// A tip or a hint is for one turn. What was missed stays for about a round.
const MEANWHILE_TURNS = 5;

let noteLastsUntil = 0;

/** @import { GameFrame } from "../protocol.js" */

/** @param {GameFrame} game */
export function drawNews(game) {
  const { turns, pending } = state;
  const last = turns.at(-1);
  // A move of mine lies on the pile from the tap on, before the server has heard of it.
  const cards = [...turns, ...(pending ? [pending] : [])]
    .slice(-TURNS_KEPT)
    .map(({ card }) => card);
  const limit = (state.room?.rules.bust_at ?? 0) - 1;
  if (game.turn > noteLastsUntil && noteKind()) note("");
  const pile = byId("pile");
  if (refill(pile, cards, () => cards.map(cardFace))) {
    const slot = pending && document.querySelector(`.slot[data-card="${pending.card}"]`);
    flyFrom(pile.lastElementChild, slot || (last && seatNode(last.seat)));
  }
  refill(byId("latest"), [game.game, game.turn], () => {
    if (!last) return [h("span", {}, t("table.aim", { limit }))];
    const card = playedCard(last);
    // A bust's own sentence names the player.
    const played = last.bust ? card : about("latest", last.seat, { card }, shortNameOf);
    const [consequence] = consequences(last, shortNameOf);
    return [h("span", {}, played), " ", h("b", {}, consequence)];
  });
}

/**
 * Shows a tip, a hint or what was missed, until it is dismissed or out of date.
 * @param {string} text "" takes it away
 * @param {"tip" | "hint" | "meanwhile" | "sums"} [kind]
 */
export function note(text, kind) {
  const node = byId("note");
  if (!text && node.hidden) return;
  // A fresh node, since one that changed its size would count as a layout shift.
  node.replaceWith(node.cloneNode(true));
  byId("note").hidden = !text;
  byId("note").dataset.kind = kind ?? "";
  byId("note-text").textContent = text;
  noteLastsUntil = (state.game?.turn ?? 0) + (kind === "meanwhile" ? MEANWHILE_TURNS : 0);
  if (text) say(text);
}

export function noteKind() {
  return byId("note").dataset.kind;
}

byId("news").addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("#dismiss"))) return;
  note("");
  /** @type {HTMLElement | null} */ (document.querySelector(".slot[tabindex='0']"))?.focus();
});
