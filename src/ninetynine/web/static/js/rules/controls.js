// The small parts that the chooser and the card editor are made of.

import { hasString, t } from "../i18n.js";

let groups = 0;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/**
 * @param {string} text
 * @param {() => unknown} onClick
 * @param {Record<string, string>} [attributes]
 */
export function button(text, onClick, attributes = {}) {
  const node = element("button", { type: "button", class: "button", ...attributes }, text);
  node.addEventListener("click", onClick);
  return node;
}

/** @param {string} key "A", "10", or a single card such as "AS" */
export function cardPicture(key) {
  const [, rank, suit] = /^(10|.)(.?)$/.exec(key) ?? [];
  const picture = element("span", { class: "card", "aria-hidden": "true" }, rank);
  if (suit) picture.dataset.suit = suit;
  return picture;
}

/**
 * Radio buttons that look like chips.
 * @param {string} title
 * @param {[value: string, ...label: (Node | string)[]][]} choices
 * @param {(value: string) => unknown} onPick
 */
export function chips(title, choices, onPick) {
  const name = `chips-${groups++}`;
  const inputs = choices.map(([value]) => element("input", { type: "radio", name, value }));
  const labels = choices.map(([, ...label], at) =>
    element("label", {}, inputs[at], element("span", {}, ...label)),
  );
  const node = element(
    "fieldset",
    { class: "chips" },
    element("legend", {}, title),
    element("div", {}, ...labels),
  );
  // Not "change": a tick may be out of date while an earlier change is on its way.
  for (const input of inputs) input.addEventListener("click", () => onPick(input.value));
  return {
    node,
    /** @param {unknown} value one that is not among the choices leaves them all unticked */
    show(value) {
      for (const input of inputs) input.checked = input.value === String(value);
    },
  };
}

/**
 * A text field, since `type="number"` drops Devanagari digits.
 * @param {Record<string, string>} [attributes]
 */
export function numberField(attributes = {}) {
  const kind = { inputmode: "numeric", autocomplete: "off", class: "number" };
  return element("input", { ...kind, ...attributes });
}

/**
 * The number typed. Throws a sentence for the player if it is none, or out of range.
 * @param {HTMLInputElement} field
 * @param {number} low
 * @param {number} high
 */
export function readNumber(field, low, high) {
  // In the Indian scripts of Unicode, each run of digits starts at a code point ending in 6.
  const digits = field.value
    .normalize("NFKC")
    .replace(/[\u0966-\u0def]/g, (sign) =>
      /\p{Nd}/u.test(sign) ? String((sign.charCodeAt(0) % 16) - 6) : sign,
    );
  const number = /^\s*\+?\d+\s*$/.test(digits) ? Number(digits) : Number.NaN;
  if (number >= low && number <= high) return number;
  throw { sentence: t("editor.need_number", { low, high }), field };
}

/** @param {any} failure our own `{sentence}`, the server's `{code}`, or a network error */
export function explain(failure) {
  const key = `error.${failure?.code}`;
  return failure?.sentence ?? t(hasString(key) ? key : "editor.unreachable");
}

/**
 * A modal dialog whose content scrolls between a fixed heading and foot. It goes when closed.
 * @param {string} title
 * @param {Node[]} content
 * @param {Node[]} foot
 */
export function openDialog(title, content, foot) {
  const id = `dialog-${groups++}`;
  const close = { class: "button quiet", "aria-label": t("editor.close") };
  const header = element(
    "header",
    {},
    element("h2", { id }, title),
    button("✕", () => dialog.close(), close),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { class: "rules-dialog", "aria-labelledby": id },
    header,
    element("div", { class: "stack scroller" }, ...content),
    element("div", { class: "foot" }, ...foot),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
