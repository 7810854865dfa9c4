// How to play, today's rules, and the keys.

import { lang, t } from "../i18n.js";
import { differences, legend, RANKS } from "../rules/words.js";
import { h, refill } from "./dom.js";
import { page } from "./page.js";
import { openSheet } from "./sheet.js";
import { state } from "./state.js";

/** @import { RuleSheet } from "../protocol.js" */

const KEYS = {
  slot: "1–8",
  move: "← →",
  play: "Enter",
  cancel: "Esc",
  total: "C",
  turn: "T",
  lives: "S",
  hand: "H",
  last: "R",
  earlier: ",",
  later: ".",
  help: "?",
};

/** @param {string[]} sentences */
function bullets(sentences) {
  return h("ul", { class: "bullets" }, ...sentences.map((sentence) => h("li", {}, sentence)));
}

/** @param {RuleSheet} sheet */
function legendList(sheet) {
  const rows = legend(sheet).map(({ key, name, text }) => {
    const [rank, suit] = RANKS.includes(key) ? [key] : [key.slice(0, -1), key.at(-1)];
    const card = h("span", { class: "card", "data-suit": suit, "aria-hidden": "true" }, rank);
    return h(
      "li",
      {},
      card,
      h("p", {}, h("b", { class: name === key && "sr-only" }, `${name}: `), text),
    );
  });
  return h("ul", { class: "legend" }, ...rows);
}

/**
 * What differs from the standard game.
 * @returns {import("./sheet.js").Part}
 */
export function ruleSummary() {
  const node = h("div", { class: "rule-summary" });
  const draw = () => {
    const { room } = state;
    if (!room) return;
    const lines = differences(room.rules);
    if (room.settings.say_total) lines.push(t("lobby.say_total_on"));
    refill(node, lines, () =>
      lines.length
        ? [h("p", {}, t("lobby.differs")), bullets(lines)]
        : [h("p", {}, t("lobby.standard"))],
    );
  };
  return { node, draw };
}

export function openRules() {
  const [steps, cards, summary] = [h("div"), h("div"), ruleSummary()];
  const more = h(
    "a",
    { href: `${page.root}${lang}/rules`, target: "_blank" },
    t("lobby.all_rules"),
  );
  const children = [
    steps,
    h("h3", {}, t("lobby.special_cards")),
    cards,
    h("p", { class: "muted" }, t("lobby.plain_cards")),
    summary.node,
    more,
  ];
  openSheet("help", t("lobby.how_to_play"), children, () => {
    const rules = state.room?.rules;
    if (!rules) return;
    const facts = { limit: rules.bust_at - 1 };
    const lines = ["play", "bust", "win"].map((step) => t(`lobby.how.${step}`, facts));
    refill(steps, lines, () => [bullets(lines)]);
    refill(cards, rules, () => [legendList(rules)]);
    summary.draw();
  });
}

export function openKeys() {
  const rows = Object.entries(KEYS).flatMap(([name, key]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, t(`lobby.key.${name}`)),
  ]);
  openSheet("keys", t("lobby.keys"), [h("dl", {}, ...rows)]);
}
