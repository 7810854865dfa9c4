// The dialog for choosing rules: presets and variants first, house rules behind them.

import { loadStrings, t } from "../i18n.js";
import { checkRules } from "./check.js";
import { button, element, explain, openDialog } from "./controls.js";
import { deck, tableRules } from "./house.js";
import { summary } from "./summary.js";
import { presets, variants } from "./variants.js";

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
