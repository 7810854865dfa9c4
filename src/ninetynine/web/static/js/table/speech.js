// The live region, and the device's own voice for those who ask for it.

import { lang } from "../i18n.js";
import { byId, h } from "./dom.js";
import { preferences } from "./memory.js";

const LINES_KEPT = 20;

/** @param {string} text */
export function say(text) {
  // Behind an open dialog the page is inert, and screen readers skip its live region.
  const region = document.querySelector("dialog[open] [role=log]") ?? byId("speech");
  region.append(h("p", {}, text));
  if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
  if (!preferences().aloud || !window.speechSynthesis) return;
  // A voice that is behind the game is no help.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang }));
}
