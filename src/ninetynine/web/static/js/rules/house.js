// House rules: what each card does, and the numbers that no variant offers.

import { t } from "../i18n.js";
import { editCard, SUITS } from "./card-editor.js";
import { button, cardPicture, element, numberField, readNumber } from "./controls.js";
import { oneOption, withoutRank } from "./variants.js";
import { cardName, effectText, RANKS, signed } from "./words.js";

/** @import { RuleSheet } from "../protocol.js" */
/** @import { Change, Choices, Part } from "./chooser.js" */

/** @param {Choices} choices @param {Change} change @returns {Part} */
export function deck(choices, change) {
  const grid = element("div", { class: "deck" });
  /** @type {(key: string, effect: string) => Promise<void>} */
  const save = (key, effect) =>
    change(({ options, sheet }) => {
      // "All four" means all four, even where the preset singles one out.
      const singles = SUITS.map((suit) => key + suit).filter((card) => card in sheet.cards);
      const edits = Object.fromEntries([key, ...singles].map((card) => [card, effect]));
      return { ...options, cards: { ...withoutRank(options, key).cards, ...edits } };
    });
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  /** @type {RuleSheet} */
  let shown;
  return {
    node: element("div", { class: "stack" }, element("p", {}, t("editor.tap_a_card")), grid),
    show({ sheet }) {
      shown = sheet;
      const keys = new Set([...RANKS, ...Object.keys(sheet.cards)]);
      for (const [key, tile] of buttons) tile.hidden = !keys.has(key);
      for (const key of keys) {
        const tile =
          buttons.get(key) ??
          grid.appendChild(button("", () => editCard(key, shown, choices, save), { value: key }));
        buttons.set(key, tile);
        const text = t("rules.card", {
          name: cardName(key),
          text: effectText(sheet.cards[key], sheet),
        });
        tile.className = sheet.changed.includes(key) ? "changed" : "";
        tile.replaceChildren(
          cardPicture(key),
          element("small", { "aria-hidden": "true" }, caption(sheet, key)),
          element("span", { class: "sr-only" }, text),
        );
      }
    },
  };
}

/** @param {Choices} choices @param {Change} change @returns {Part[]} */
export function tableRules(choices, change) {
  const [low, high] = choices.ranges.bust_at;
  const field = numberField();
  field.addEventListener("change", () =>
    change(({ options, sheet }) => {
      const bustAt = readNumber(field, low, high);
      for (const { kind, amounts } of Object.values(sheet.cards)) {
        if (kind === "set" && amounts[0] >= bustAt) {
          throw { sentence: t("editor.set_busts", { total: amounts[0] }) };
        }
      }
      return { ...options, bust_at: bustAt };
    }),
  );
  return [
    {
      node: element("label", { class: "asked" }, t("editor.any_bust_at", { low, high }), field),
      show({ sheet }) {
        field.value = String(sheet.bust_at);
      },
    },
    oneOption("after_bust", choices.after_bust, (name) => t(`editor.after_bust.${name}`), change),
    oneOption("floor", ["true", "false"], (name) => t(`editor.floor.${name}`), change),
  ];
}

/** @param {RuleSheet} sheet @param {string} key */
function caption(sheet, key) {
  const { kind, amounts, turn } = sheet.cards[key];
  const ends = amounts.length > 2 ? [Math.min(...amounts), Math.max(...amounts)] : amounts;
  const adds = ends.map(signed).join(amounts.length > 2 ? "…" : "/");
  const total = kind === "add" ? adds : `→ ${amounts[0] ?? sheet.bust_at - 1}`;
  return turn ? `${total}\n${t(`editor.card.turn.${turn}`)}` : total;
}
