// From a tap on a card to a move that the server has stored.

import { t } from "../i18n.js";
import { cardName, moveWords, numeral, outcome, signed, valuesOf } from "./cards.js";
import { ask, closeChoice } from "./choice.js";
import { check, send } from "./connection.js";
import { h } from "./dom.js";
import { later } from "./later.js";
import { shake } from "./motion.js";
import { face, nameOf, shortNameOf } from "./names.js";
import { statusWords } from "./narration.js";
import { note } from "./news.js";
import { say } from "./speech.js";
import { canPlay, state, update } from "./state.js";

/** @import { MoveInfo } from "../protocol.js" */

/** @param {HTMLElement} slot */
export function chooseCard(slot) {
  const { game, hinted } = state;
  const card = slot.dataset.card ?? "";
  closeChoice();
  if (!game || state.pending) return;
  if (!canPlay()) {
    shake(slot);
    return say(statusWords(game));
  }
  const moves = valuesOf(card);
  if (moves.length === 1) return guardBust(slot, moves[0]);
  const options = moves.map((move) => ({
    look: [h("b", {}, signed(move.value ?? 0)), outcome(move)],
    words: moveWords(move),
    suggested: hinted?.card === card && hinted.value === move.value,
    take: () => guardBust(slot, move),
  }));
  const question = t("table.which_value", { card: cardName(card) });
  ask(slot, moves.length === 2 ? "pair" : "values", question, options);
}

/**
 * @param {HTMLElement} slot
 * @param {MoveInfo} move
 */
function guardBust(slot, move) {
  if (!move.bust || state.game?.moves.every(({ bust }) => bust)) return chooseTarget(slot, move);
  const [no, yes] = [t("table.choose_again"), t("table.play_anyway")];
  ask(slot, "sure", t("table.really_bust", { total: numeral(move.total ?? 0) }), [
    { look: [no], words: no, take: () => {} },
    { look: [yes], words: yes, take: () => chooseTarget(slot, move) },
  ]);
}

/**
 * @param {HTMLElement} slot
 * @param {MoveInfo} chosen
 */
function chooseTarget(slot, chosen) {
  const { game, hinted } = state;
  const moves = game?.moves.filter(
    (move) => move.card === chosen.card && move.value === chosen.value,
  );
  if (!moves || moves.length < 2) return finish(chosen);
  const options = moves.map((move) => ({
    look: [face(move.target ?? 0), h("span", { class: "name" }, shortNameOf(move.target ?? 0))],
    words: nameOf(move.target ?? 0),
    suggested: hinted?.card === move.card && hinted.target === move.target,
    take: () => finish(move),
  }));
  ask(slot, "players", t("table.which_player"), options);
}

/** @param {MoveInfo} move */
function finish({ card, value, target }) {
  if (!state.game) return;
  const { game, turn } = state.game;
  /** @param {number} [said] */
  const commit = (said) => {
    state.pending = { type: "play", game, turn, card, value, target, said };
    sendPending();
    check();
    // The card turns over in the very next frame. The rest needs layout, which is slow, and follows.
    document.querySelector(`.slot[data-card="${card}"]`)?.toggleAttribute("data-sent", true);
    requestAnimationFrame(() => setTimeout(() => state.pending && drawSent()));
  };
  if (!state.room?.settings.say_total) return commit();
  later(import("./keypad.js"), (keypad) => keypad.askTotal({ card, value }, turn, commit));
}

function drawSent() {
  note("");
  update();
}

/** Safe to repeat: a move names its turn, and the server plays it once. */
export function sendPending() {
  if (state.pending) send(state.pending);
}
