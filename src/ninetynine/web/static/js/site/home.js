// What the home page adds from the device's memory. It plays without any of this.

import { load, save } from "../storage.js";
import { linked, offerChanges, useRules } from "./rules-panel.js";

const ROOM_LIFE_MS = 7 * 24 * 3600 * 1000;

const { root = "", worker = "" } = document.body.dataset;
const form = /** @type {HTMLFormElement} */ (document.querySelector("#play"));
/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

function showUnfinished() {
  const { code, at } = load("unfinished", { code: "", at: 0 });
  const waiting = /^\d{9}$/.test(code) && Date.now() - at < ROOM_LIFE_MS;
  find("#resume").setAttribute("href", `${root}r/${code}?lang=${document.documentElement.lang}`);
  find("#resume").hidden = !waiting;
  find("#tagline").hidden = waiting;
}

function showRecord() {
  /** @type {Record<string, {played: number, won: number} | undefined>} */
  const record = load("record", {});
  for (const cell of document.querySelectorAll("#record dd")) {
    const { played = 0, won = 0 } = record[cell.getAttribute("data-level") ?? ""] ?? {};
    cell.textContent = `${won} / ${played}`;
    if (played) find("#record").hidden = false;
  }
}

function rememberOpponents() {
  for (const select of form.querySelectorAll("select")) {
    const key = `solo-${select.name}`;
    const last = load(key, "");
    if ([...select.options].some((option) => option.value === last)) select.value = last;
    select.addEventListener("change", () => save(key, select.value));
  }
}

function rememberRules() {
  offerChanges((options) => save("rules", options));
  if (linked) {
    // Opening somebody's link must not cost a family its own rules; playing by it may.
    const address = form.action;
    form.addEventListener("submit", () => form.action === address && save("rules", linked));
    return;
  }
  const options = load("rules", {});
  if (!Object.keys(options).length) return;
  useRules(options).catch((failure) => {
    if (!/^(unknown_|bad_value|bad_effect|duplicate|nobody_)/.test(failure?.code)) return;
    save("rules", null);
    return useRules({});
  });
}

// The next page may be a second away, and the tap should show at once.
form.addEventListener("submit", (event) => event.submitter?.setAttribute("aria-busy", "true"));

// Also when the Back button brings this page out of the browser's memory.
addEventListener("pageshow", () => {
  for (const busy of form.querySelectorAll("[aria-busy]")) busy.removeAttribute("aria-busy");
  showUnfinished();
  showRecord();
});

rememberOpponents();
rememberRules();

// Later, so that the offline page does not take bandwidth from a first game.
setTimeout(() => navigator.serviceWorker?.register(worker).catch(() => {}), 3000);
