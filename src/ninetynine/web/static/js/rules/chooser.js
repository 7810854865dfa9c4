// The dialog for choosing rules: presets and variants first, house rules behind them.

import { loadStrings, t } from "../i18n.js";
import { editCard, notation, SUITS } from "./card-editor.js";
import { checkRules, ROOT } from "./check.js";
import {
  button,
  cardPicture,
  chips,
  element,
  explain,
  numberField,
  openDialog,
  readNumber,
} from "./controls.js";
import { rulesQuery } from "./link.js";
import { cardName, differences, effectText, RANKS, signed } from "./words.js";

/** @typedef {import("../protocol.js").RuleSheet} RuleSheet */
/** @typedef {import("./link.js").Options} Options */
/** @typedef {import("./check.js").Checked} Checked */
/** @typedef {(edit: (now: Checked) => Options) => Promise<void>} Change */
/** @typedef {{node: Node, show: (now: Checked) => void}} Part */
/**
 * What may be chosen, from web/rule_choices.py.
 * @typedef {object} Choices
 * @property {string[]} presets
 * @property {Record<string, [rank: string, effects: Record<string, string>]>} shorthand
 * @property {Record<string, [low: number, high: number]>} ranges
 * @property {string[]} after_bust
 * @property {number} max_amount
 * @property {number} max_choices
 */

/** @type {Choices | undefined} */
let loaded;
let opening = false;

/**
 * Each change is checked by the server and handed to `onChange` at once, so closing loses nothing.
 * @param {object} start
 * @param {Options} start.options
 * @param {RuleSheet} start.sheet
 * @param {(options: Options, sheet: RuleSheet) => unknown} start.onChange may reject with `{code}`
 */
export async function openRules({ options, sheet, onChange }) {
  if (opening) return;
  opening = true;
  try {
    loaded ??= await loadChoices();
  } finally {
    opening = false;
  }

  let now = { options, sheet };
  let queue = Promise.resolve();
  let waiting = 0;
  const refusal = element("p", { class: "refusal", role: "alert" });

  /**
   * Changes go one at a time, each on top of the last, however slow the network.
   * @type {Change}
   */
  function change(edit) {
    waiting++;
    dialog.setAttribute("aria-busy", "true");
    refusal.textContent = "";
    const applied = queue.then(async () => {
      const next = await checkRules(edit(now));
      await onChange(next.options, next.sheet);
      now = next;
    });
    queue = applied.catch(() => {}).then(() => void (--waiting || show()));
    return applied;
  }

  /** @type {Change} */
  const attempt = (edit) =>
    change(edit).catch((failure) => {
      refusal.textContent = explain(failure);
    });

  function show() {
    dialog.removeAttribute("aria-busy");
    for (const part of parts) part.show(now);
  }

  async function done() {
    const wasWaiting = waiting > 0;
    await queue;
    if (!wasWaiting || !refusal.textContent) dialog.close();
  }

  const common = [presets(loaded, attempt), ...variants(loaded, attempt)];
  const house = [deck(loaded, change), ...tableRules(loaded, attempt)];
  const result = summary();
  const parts = [...common, ...house, result];
  const editor = element(
    "details",
    {},
    element("summary", {}, t("editor.house")),
    element("div", { class: "stack" }, ...house.map((part) => part.node)),
  );
  const [first, ...others] = common.map((part) => part.node);
  const dialog = openDialog(
    t("editor.title"),
    [first, element("h3", {}, t("editor.variants")), ...others, editor, result.node],
    [refusal, button(t("editor.done"), done, { class: "button primary" })],
  );
  show();
}

/** @returns {Promise<Choices>} */
async function loadChoices() {
  const href = new URL("../../css/rules.css", import.meta.url).href;
  const styles = element("link", { rel: "stylesheet", href });
  document.head.append(styles);
  const [response] = await Promise.all([
    fetch(new URL("../../rule-choices.json", import.meta.url)),
    loadStrings("editor", "error", "preset", "rules"),
    new Promise((resolve, reject) => Object.assign(styles, { onload: resolve, onerror: reject })),
  ]);
  return response.json();
}

/** @param {Choices} choices @param {Change} change @returns {Part} */
function presets(choices, change) {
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
function variants(choices, change) {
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

/** @param {Choices} choices @param {Change} change @returns {Part[]} */
function tableRules(choices, change) {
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

/**
 * @param {"lives" | "hand_size" | "bust_at" | "after_bust" | "floor"} option
 * @param {string[]} values
 * @param {(value: string) => string} label
 * @param {Change} change
 * @returns {Part}
 */
function oneOption(option, values, label, change) {
  const { node, show } = chips(
    t(`editor.${option}`),
    values.map((value) => [value, label(value)]),
    (value) => change(({ options }) => ({ ...options, [option]: value })),
  );
  return { node, show: ({ sheet }) => show(sheet[option]) };
}

/** @param {Choices} choices @param {Change} change @returns {Part} */
function deck(choices, change) {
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

/** @param {RuleSheet} sheet @param {string} key */
function caption(sheet, key) {
  const { kind, amounts, turn } = sheet.cards[key];
  const ends = amounts.length > 2 ? [Math.min(...amounts), Math.max(...amounts)] : amounts;
  const adds = ends.map(signed).join(amounts.length > 2 ? "…" : "/");
  const total = kind === "add" ? adds : `→ ${amounts[0] ?? sheet.bust_at - 1}`;
  return turn ? `${total}\n${t(`editor.card.turn.${turn}`)}` : total;
}

/** @returns {Part} */
function summary() {
  const list = element("ul", { class: "differences" });
  const link = element("input", { readonly: "", "aria-label": t("editor.link"), hidden: "" });
  const copied = element("p", { role: "status" });
  const share = button(t("editor.share"), async () => {
    link.hidden = false;
    link.select();
    // On plain http there is neither a share sheet nor a clipboard, only the old command.
    if (navigator.share) {
      await navigator.share({ text: t("editor.share_text"), url: link.value }).catch(() => {});
    } else if (document.execCommand("copy")) copied.textContent = t("editor.copied");
  });
  const heading = element("h3", {}, t("editor.summary"));
  const site = document.querySelector('meta[name="site-url"]')?.getAttribute("content") ?? ROOT;
  return {
    node: element("div", { class: "stack result" }, heading, list, share, link, copied),
    show({ options, sheet }) {
      const lines = sheet.changed.length ? differences(sheet) : [t("editor.no_differences")];
      list.replaceChildren(...lines.map((line) => element("li", {}, line)));
      link.value = `${site}?${rulesQuery(options) || "preset=standard"}`;
      copied.textContent = "";
    },
  };
}

/**
 * @param {Options} options
 * @param {string} rank
 * @returns {Options} without the house rules for that rank, which would outrank a variant
 */
function withoutRank({ cards = {}, ...others }, rank) {
  const kept = Object.entries(cards).filter(
    ([key]) => key !== rank && !SUITS.some((suit) => key === rank + suit),
  );
  return kept.length ? { ...others, cards: Object.fromEntries(kept) } : others;
}
