// The game in sentences.

import { t } from "../i18n.js";
import { cardName, numeral, signed } from "./cards.js";
import { nameOf } from "./names.js";
import { mySeat } from "./state.js";

/** @import { GameFrame, TurnInfo } from "../protocol.js" */

/**
 * Each sentence about a player has a second form, `<key>_you`, for the reader.
 * @param {string} key
 * @param {number} seat
 * @param {Record<string, string | number>} [params]
 * @param {(seat: number) => string} [name]
 */
export function about(key, seat, params = {}, name = nameOf) {
  return t(`table.${key}${seat === mySeat() ? "_you" : ""}`, { name: name(seat), ...params });
}

/**
 * What a turn did besides changing the total, the weightiest first.
 * @param {TurnInfo} turn
 * @param {(seat: number) => string} [name]
 */
export function consequences({ seat, bust, lives, effect, target, shuffled }, name = nameOf) {
  return [
    bust && about(lives ? "bust" : "out", seat, { count: lives ?? 0 }, name),
    effect === "pick" ? about("picked", target ?? 0, {}, name) : effect && t(`table.${effect}`),
    shuffled && t("table.shuffled"),
  ].filter((sentence) => typeof sentence === "string");
}

/** @param {Pick<TurnInfo, "card" | "value">} move */
export function playedCard({ card, value }) {
  return value == null ? cardName(card) : `${cardName(card)} (${signed(value)})`;
}

/** @param {TurnInfo} turn */
export function turnWords(turn) {
  const played = about("played", turn.seat, { card: playedCard(turn) });
  return [played, totalWords(turn.total), ...consequences(turn)].join(" ");
}

/** @param {number} total */
export function totalWords(total) {
  return t("table.total_is", { total: numeral(total) });
}

/**
 * Whose turn it is, or who won.
 * @param {GameFrame} game
 * @param {(seat: number) => string} [name]
 */
export function statusWords({ to_play, winner }, name = nameOf) {
  if (to_play !== null) return about("turn", to_play, {}, name);
  return winner === null ? t("table.no_winner") : about("wins", winner, {}, name);
}

/**
 * @param {GameFrame} game
 * @param {number} seat
 */
export function livesWords(game, seat) {
  const count = game.lives[seat];
  return about(count ? "lives" : "is_out", seat, { count });
}

/**
 * What happened since a position that was on screen, in one line.
 * @param {{turn: number, lives: number[]}} seen
 * @param {GameFrame} game
 * @param {(seat: number) => string} name
 */
export function meanwhileWords(seen, game, name) {
  const losses = game.lives.flatMap((left, seat) => {
    const count = seen.lives[seat] - left;
    return count > 0 ? about(left ? "lost" : "is_out", seat, { count }, name) : [];
  });
  const helped = game.recent.some(({ turn, seat }) => turn > seen.turn && seat === mySeat());
  const cards = t("table.meanwhile", { count: game.turn - seen.turn });
  return [cards, ...losses, ...(helped ? [t("table.played_for_you")] : [])].join(" ");
}
