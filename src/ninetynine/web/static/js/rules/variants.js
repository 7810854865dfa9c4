// The plain choices: a preset, and the eight variants.

import { t } from "../i18n.js";
import { notation, SUITS } from "./card-editor.js";
import { chips, element } from "./controls.js";

/** @import { Checked } from "./check.js" */
/** @import { Change, Choices, Part } from "./chooser.js" */
/** @import { Options } from "./link.js" */

/** @param {Choices} choices @param {Change} change @returns {Part} */
export function presets(choices, change) {
  const { node, show } = chips(
    t("editor.presets"),
    choices.presets.map((name) => [
      name,
      element("b", {}, t(`preset.${name}`)),
      element("small", {}, t(`preset.${name}.about`)),
    ]),
    (preset) => change(() => (preset === "standard" ? {} : { preset })),
  );
  node.classList.add("presets");
  return {
    node,
    // Once changed it is no longer that game, and unticked it can be tapped to start again.
    show: ({ options: { preset = "standard", ...changes }, sheet }) =>
      show(!sheet.changed.length ? "standard" : Object.keys(changes).length ? "" : preset),
  };
}

/** @param {Choices} choices @param {Change} change @returns {Part[]} */
export function variants(choices, change) {
  /** @param {string} option */
  const range = (option) => {
    const [low, high] = choices.ranges[option];
    return Array.from({ length: high - low + 1 }, (_, step) => String(low + step));
  };
  const cards = Object.entries(choices.shorthand).map(([option, [rank, effects]]) => {
    const labels = Object.keys(effects).map((value) => ({ value, text: new Text() }));
    const { node, show } = chips(
      t(`editor.rank.${option}`),
      labels.map(({ value, text }) => [value, text]),
      (value) => change(({ options }) => ({ ...withoutRank(options, rank), [option]: value })),
    );
    return {
      node,
      /** @param {Checked} now */
      show({ sheet }) {
        for (const { value, text } of labels) {
          text.data = t(`editor.${option}.${value}`, { total: sheet.bust_at - 1 });
        }
        show(Object.keys(effects).find((value) => effects[value] === notation(sheet.cards[rank])));
      },
    };
  });
  return [
    oneOption("lives", range("lives"), String, change),
    oneOption("hand_size", range("hand_size"), String, change),
    oneOption("bust_at", ["100", "99"], String, change),
    ...cards,
  ];
}

/**
 * @param {"lives" | "hand_size" | "bust_at" | "after_bust" | "floor"} option
 * @param {string[]} values
 * @param {(value: string) => string} label
 * @param {Change} change
 * @returns {Part}
 */
export function oneOption(option, values, label, change) {
  const { node, show } = chips(
    t(`editor.${option}`),
    values.map((value) => [value, label(value)]),
    (value) => change(({ options }) => ({ ...options, [option]: value })),
  );
  return { node, show: ({ sheet }) => show(sheet[option]) };
}

/**
 * @param {Options} options
 * @param {string} rank
 * @returns {Options} without the house rules for that rank, which would outrank a variant
 */
export function withoutRank({ cards = {}, ...others }, rank) {
  const kept = Object.entries(cards).filter(
    ([key]) => key !== rank && !SUITS.some((suit) => key === rank + suit),
  );
  return kept.length ? { ...others, cards: Object.fromEntries(kept) } : others;
}
