// A question asked over the hand: which value, which player, or whether a bust is meant.

import { t } from "../i18n.js";
import { button, byId, fill, h, icon, shown, singleTap, spoken } from "./dom.js";
import { say } from "./speech.js";

/**
 * @typedef {object} Option
 * @property {import("./dom.js").Child[]} look
 * @property {string} words
 * @property {() => void} take
 * @property {boolean} [suggested]
 */

/** @type {HTMLElement | null} */
let asker = null;

/**
 * @param {HTMLElement} slot the card that the question is about
 * @param {"pair" | "values" | "players" | "sure"} kind a pair opens on the card itself
 * @param {string} question
 * @param {Option[]} options
 */
export function ask(slot, kind, question, options) {
  const panel = byId("choice");
  const buttons = options.map(({ look, words, take, suggested }) => {
    const act = singleTap(() => closeChoice() && take());
    const attributes = { class: "option", "data-hinted": suggested };
    return button(attributes, act, spoken(words), shown(...look));
  });
  const cancel = { class: "button quiet cancel", "aria-label": t("table.cancel") };
  fill(panel, [
    kind !== "pair" && h("p", {}, question),
    h("div", { class: "options" }, ...buttons),
    button(cancel, singleTap(closeChoice), icon("close")),
  ]);
  asker = slot;
  panel.dataset.kind = kind;
  panel.setAttribute("aria-label", question);
  panel.style.setProperty("--middle", `${slot.offsetLeft + slot.offsetWidth / 2}px`);
  panel.hidden = false;
  byId("hand").inert = kind !== "pair";
  buttons[0].focus();
  const list = options.map(({ words }, place) => t("table.numbered", { number: place + 1, words }));
  say([question, ...list].join(" "));
}

/** @returns {boolean} whether one was open */
export function closeChoice() {
  if (!asker) return false;
  byId("choice").hidden = true;
  byId("hand").inert = false;
  asker.focus({ preventScroll: true });
  asker = null;
  return true;
}

/** The buttons of the open question, if there is one. */
export function choiceButtons() {
  return asker && [...byId("choice").querySelectorAll("button")];
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.isConnected && !target.closest("#thumb")) closeChoice();
});
