// Rules in words. The server says the same in i18n/rule_words.py, and a test compares.

import { t } from "../i18n.js";

/** @typedef {import("../protocol.js").RuleSheet} RuleSheet */
/** @typedef {import("../protocol.js").Effect} Effect */

// An object lists "2" to "10" before "A", whatever order the server wrote them in.
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @param {number} amount */
export function signed(amount) {
  return amount > 0 ? `+${amount}` : `${amount}`.replace("-", "−");
}

/**
 * @param {string} key "A", "10", or a single card such as "AS"
 * @returns {string}
 */
export function cardName(key) {
  if (!RANKS.includes(key)) {
    return t(`rules.suit.${key.slice(-1)}`, { rank: cardName(key.slice(0, -1)) });
  }
  return Number(key) ? t("rules.rank.number", { number: key }) : t(`rules.rank.${key}`);
}

/**
 * @param {Effect} effect
 * @param {RuleSheet} sheet
 */
export function effectText({ kind, amounts, turn }, sheet) {
  const total =
    kind === "add"
      ? amountsText(amounts)
      : t("rules.set", { total: amounts[0] ?? sheet.bust_at - 1 });
  return turn ? `${total} ${t(`rules.turn.${turn}`)}` : total;
}

/**
 * Each card that does more, or other, than add the number on its face.
 * @param {RuleSheet} sheet
 */
export function legend(sheet) {
  const singles = Object.keys(sheet.cards).filter((key) => !RANKS.includes(key));
  return [...RANKS, ...singles]
    .filter((key) => {
      const { kind, amounts, turn } = sheet.cards[key];
      return kind !== "add" || turn || amounts.join() !== key;
    })
    .map((key) => ({ key, name: cardName(key), text: effectText(sheet.cards[key], sheet) }));
}

/**
 * A sentence for each thing that differs from the standard game.
 * @param {RuleSheet} sheet
 */
export function differences(sheet) {
  /** @type {Record<string, string>} */
  const table = {
    hand_size: t("rules.hand_size", { count: sheet.hand_size }),
    lives: t("rules.lives", { count: sheet.lives }),
    bust_at: t("rules.bust_at", { total: sheet.bust_at }),
    after_bust: t(`rules.after_bust.${sheet.after_bust}`),
    floor: t(sheet.floor ? "rules.floor" : "rules.no_floor"),
  };
  return sheet.changed.map(
    (key) =>
      table[key] ??
      t("rules.card", { name: cardName(key), text: effectText(sheet.cards[key], sheet) }),
  );
}

/** @param {number[]} amounts */
function amountsText(amounts) {
  const others = amounts.slice(0, -1);
  const last = amounts[others.length];
  const amount = Math.abs(last);
  if (!others.length) {
    return last ? t(last > 0 ? "rules.add" : "rules.subtract", { amount }) : t("rules.zero");
  }
  if (others.length === 1 && others[0] === -last) return t("rules.either_way", { amount });
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
  if (low < 0) {
    return t("rules.choose", { others: others.map(signed).join(", "), last: signed(last) });
  }
  if (others.length > 1 && high - low === others.length) return t("rules.add_range", { low, high });
  return t("rules.add_either", { others: others.join(", "), last });
}
