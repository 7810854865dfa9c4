// Says what one rank, or one card of it, does. Nobody sees the notation that comes out.

import { t } from "../i18n.js";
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
import { cardName, effectText } from "./words.js";

/** @typedef {import("../protocol.js").RuleSheet} RuleSheet */
/** @typedef {import("../protocol.js").Effect} Effect */
/** @typedef {{max_amount: number, max_choices: number}} Limits */

export const SUITS = ["S", "H", "D", "C"];

/** @param {Effect} effect */
export function notation({ kind, amounts, turn }) {
  const adds = amounts.map((amount) => (amount > 0 ? `+${amount}` : amount)).join("/");
  const total = { add: adds, set: `=${amounts[0]}`, max: "max" }[kind];
  return turn ? `${total} ${turn}` : total;
}

/**
 * @param {string} opened a rank, or a single card
 * @param {RuleSheet} sheet
 * @param {Limits} limits
 * @param {(key: string, effect: string) => Promise<unknown>} onSave
 */
export function editCard(opened, sheet, limits, onSave) {
  const rank = opened.replace(/[SHDC]$/, "");
  const highest = sheet.bust_at - 1;
  const draft = { key: opened, kind: "add", turn: "none" };
  let touched = false;

  const amounts = amountList(limits, edited);
  const newTotal = numberField();
  const setRow = element("label", { class: "row" }, t("editor.card.new_total"), newTotal);
  const preview = element("p", { class: "preview", role: "status" });
  const refusal = element("p", { class: "refusal", role: "alert" });

  /** @param {string} key @returns {[string, Node, Node]} */
  const single = (key) => [
    key,
    cardPicture(key),
    element("i", { class: "sr-only" }, cardName(key)),
  ];
  const which = chips(
    t("editor.card.which"),
    [[rank, t("editor.card.all")], ...SUITS.map((suit) => single(rank + suit))],
    (key) => {
      draft.key = key;
      if (!touched) fill();
      show();
    },
  );
  const kind = chips(
    t("editor.card.total"),
    ["add", "zero", "max", "set"].map((name) => [
      name,
      t(`editor.card.kind.${name}`, { total: highest }),
    ]),
    (name) => {
      draft.kind = name;
      edited();
    },
  );
  const turn = chips(
    t("editor.card.turn"),
    ["none", "reverse", "skip", "pick"].map((name) => [name, t(`editor.card.turn.${name}`)]),
    (name) => {
      draft.turn = name;
      edited();
    },
  );

  function fill() {
    const effect = sheet.cards[draft.key] ?? sheet.cards[rank];
    const adds = effect.kind === "add";
    draft.kind = adds && effect.amounts.join() === "0" ? "zero" : effect.kind;
    draft.turn = effect.turn ?? "none";
    amounts.fill(draft.kind === "add" ? effect.amounts : [Number(rank) || 10]);
    newTotal.value = String(effect.kind === "set" ? effect.amounts[0] : 0);
  }

  /** @returns {Effect} */
  function read() {
    const turn = /** @type {Effect["turn"]} */ (draft.turn === "none" ? null : draft.turn);
    if (draft.kind === "max") return { kind: "max", amounts: [], turn };
    if (draft.kind === "set")
      return { kind: "set", amounts: [readNumber(newTotal, 0, highest)], turn };
    return { kind: "add", amounts: draft.kind === "zero" ? [0] : amounts.read(), turn };
  }

  function edited() {
    touched = true;
    show();
  }

  function show() {
    which.show(draft.key);
    kind.show(draft.kind);
    turn.show(draft.turn);
    amounts.node.hidden = draft.kind !== "add";
    setRow.hidden = draft.kind !== "set";
    refusal.textContent = "";
    try {
      const text = effectText(read(), sheet);
      preview.textContent = t("rules.card", { name: cardName(draft.key), text });
    } catch {
      // A half-typed number is no mistake until it is saved.
      preview.textContent = "";
    }
  }

  async function save() {
    try {
      await onSave(draft.key, notation(read()));
      dialog.close();
    } catch (failure) {
      refusal.textContent = explain(failure);
      /** @type {any} */ (failure)?.field?.focus();
    }
  }

  newTotal.addEventListener("input", edited);
  fill();
  show();
  const dialog = openDialog(
    cardName(rank),
    [kind.node, amounts.node, setRow, turn.node, which.node],
    [
      preview,
      refusal,
      button(t("editor.card.cancel"), () => dialog.close()),
      button(t("editor.card.save"), save, { class: "button primary" }),
    ],
  );
}

/**
 * The values that a card offers. The sign is chosen apart, since phone keypads may have no minus.
 * @param {Limits} limits
 * @param {() => void} onEdit
 */
function amountList(limits, onEdit) {
  /** @type {{sign: HTMLSelectElement, size: HTMLInputElement, remove: HTMLElement}[]} */
  let rows = [];
  const list = element("div", { class: "stack" });
  const another = button(t("editor.card.another"), () => {
    const largest = Math.max(
      0,
      ...rows.map((row) => Number(row.sign.value) * Number(row.size.value) || 0),
    );
    add(Math.min(largest + 1, limits.max_amount));
    changed();
    rows[rows.length - 1].size.select();
  });

  /** @param {number} amount */
  function add(amount) {
    const sign = element(
      "select",
      {},
      new Option(t("editor.card.plus"), "1"),
      new Option(t("editor.card.minus"), "-1", false, amount < 0),
    );
    const size = numberField({ value: String(Math.abs(amount)) });
    const remove = button("✕", () => {
      rows = rows.filter((row) => row.size !== size);
      changed();
      another.focus();
    });
    rows.push({ sign, size, remove });
  }

  function draw() {
    const lines = rows.map(({ sign, size, remove }, at) => {
      const params = { number: at + 1 };
      sign.setAttribute("aria-label", t("editor.card.sign", params));
      size.setAttribute("aria-label", t("editor.card.amount", params));
      remove.setAttribute("aria-label", t("editor.card.remove", params));
      remove.hidden = rows.length === 1;
      return element("div", { class: "row" }, sign, size, remove);
    });
    list.replaceChildren(...lines);
    another.hidden = rows.length >= limits.max_choices;
  }

  function changed() {
    draw();
    onEdit();
  }

  list.addEventListener("input", onEdit);
  return {
    node: element("div", { class: "stack amounts" }, list, another),
    /** @param {number[]} amounts */
    fill(amounts) {
      rows = [];
      amounts.forEach(add);
      draw();
    },
    read() {
      const amounts = rows.map(
        ({ sign, size }) => Number(sign.value) * readNumber(size, 0, limits.max_amount),
      );
      if (new Set(amounts).size < amounts.length) throw { sentence: t("editor.card.twice") };
      return amounts;
    },
  };
}
