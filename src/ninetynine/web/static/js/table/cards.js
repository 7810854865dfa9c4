// How cards and moves look and sound.

import { t } from "../i18n.js";
import { h, icon } from "./dom.js";
import { state } from "./state.js";

/** @import { Effect, MoveInfo } from "../protocol.js" */

/** @param {string} card */
function rankOf(card) {
  return card[0].replace("T", "10");
}

/** @param {string} card */
export function cardFace(card) {
  return h("span", { class: "card", "data-suit": card[1] }, rankOf(card));
}

/** @param {string} card */
export function cardName(card) {
  const rank = rankOf(card);
  return t(`card.${Number(rank) ? "number" : rank}`, { rank, suit: t(`card.suit.${card[1]}`) });
}

/**
 * What the table's rule sheet says of a card.
 * @param {string} card
 * @returns {Effect}
 */
export function effectOf(card) {
  const cards = state.room?.rules.cards ?? {};
  return cards[rankOf(card) + card[1]] ?? cards[rankOf(card)];
}

/** @param {number} number */
export function numeral(number) {
  return String(number).replace("-", "−");
}

/** @param {number} amount */
export function signed(amount) {
  return (amount > 0 ? "+" : "") + numeral(amount);
}

/**
 * A card's effect on the total, in a few signs: "+7", "+1/+11", "→99".
 * @param {Effect} effect
 */
export function effectSigns({ kind, amounts }) {
  const { room } = state;
  if (kind !== "add") {
    const total = kind === "set" ? amounts[0] : (room?.rules.bust_at ?? 0) - 1;
    return `→${room?.settings.say_total ? "?" : total}`;
  }
  if (amounts.length === 2 && amounts[0] === -amounts[1]) return `±${Math.abs(amounts[0])}`;
  if (amounts.length < 3) return amounts.map((amount) => signed(amount)).join("/");
  return `${signed(Math.min(...amounts))}…${numeral(Math.max(...amounts))}`;
}

/**
 * The total that a move makes. A bust has a burst and stripes as well as its colour.
 * @param {MoveInfo} move
 */
export function outcome({ total, bust }) {
  if (total == null) return null;
  const look = bust ? "outcome bust" : "outcome";
  return h("span", { class: look }, bust && icon("burst"), numeral(total));
}

/** @param {MoveInfo} move */
export function moveWords({ value, total, bust }) {
  const amount = value == null ? "" : signed(value);
  if (total == null) return amount;
  const key = `table.${amount ? "value_makes" : "makes"}${bust ? "_bust" : ""}`;
  return t(key, { value: amount, total: numeral(total) });
}

/**
 * One move for each value that a card offers now, whomever it names.
 * @param {string} card
 */
export function valuesOf(card) {
  const moves = state.game?.moves.filter((move) => move.card === card) ?? [];
  return moves.filter((move) => move.target === moves[0].target);
}

/**
 * A card in the hand, spoken: with what it would make, or else with what it does.
 * @param {string} card
 */
export function cardWords(card) {
  const effect = effectOf(card);
  const moves = valuesOf(card).filter((move) => move.total != null);
  const does = moves.length ? moves.map(moveWords) : effect.amounts.map((amount) => signed(amount));
  const words = moves.length || effect.kind === "add" ? does : [t("table.sets_total")];
  const turn = effect.turn ? [t(`table.does.${effect.turn}`)] : [];
  return `${cardName(card)}: ${[...words, ...turn].join("; ")}`;
}
