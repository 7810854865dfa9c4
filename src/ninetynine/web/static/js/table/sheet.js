// Dialogs, and the small parts that several of them use.

import { t } from "../i18n.js";
import { button, h, icon } from "./dom.js";
import { keepDrawn } from "./state.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A piece of the page, and how it follows the room.
 * @typedef {{node: HTMLElement, draw: () => void}} Part
 */

/**
 * Opens a dialog in place of any other.
 * @param {string} name its class, for styles
 * @param {string} title
 * @param {Child[]} children
 * @param {(dialog: HTMLDialogElement) => void} [draw] runs after every change while it is open
 */
export function openSheet(name, title, children, draw) {
  for (const other of document.querySelectorAll("dialog")) other.close();
  const close = { class: "button quiet", "aria-label": t("lobby.close") };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `sheet ${name}`, "aria-label": title },
    h(
      "header",
      {},
      h("h2", {}, title),
      button(close, () => dialog.close(), icon("close")),
    ),
    h("div", { class: "stack" }, ...children),
    h("div", { class: "sr-only", role: "log", "aria-live": "polite" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  const stop = keepDrawn(() => dialog.open && draw?.(dialog));
  dialog.addEventListener("close", () => {
    stop();
    dialog.remove();
  });
  dialog.addEventListener("click", ({ target, clientY, detail }) => {
    const onBackdrop = target === dialog && clientY < dialog.getBoundingClientRect().top;
    if (onBackdrop && detail === 1) dialog.close();
  });
  return dialog;
}

/**
 * Asks before a step that cannot be taken back.
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} act
 */
export function confirmFirst(question, yes, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const dialog = openSheet("confirm", question, [
    button({ class: "button primary" }, agree, yes),
    button({}, () => dialog.close(), t("table.cancel")),
  ]);
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function fold(title, ...children) {
  return h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...children));
}

/**
 * @param {string} label
 * @param {(on: boolean) => unknown} change
 */
export function checkbox(label, change) {
  const input = h("input", { type: "checkbox" });
  input.addEventListener("change", () => change(input.checked));
  return { input, node: h("label", { class: "field" }, label, input) };
}
