// The parts of the page that the first card does not need.

import { loadStrings, t } from "../i18n.js";
import { h } from "./dom.js";
import { flash } from "./notice.js";

/** @type {Promise<unknown> | undefined} */
let trimmings;
let broken = false;

/** Their words and styles. */
function loadTrimmings() {
  const href = new URL("../../css/table-sheets.css", import.meta.url);
  const styles = new Promise((onload, onerror) => {
    const link = h("link", { rel: "stylesheet", href });
    document.head.append(Object.assign(link, { onload, onerror }));
  });
  return Promise.all([styles, loadStrings("lobby", "rules", "coach", "review")]);
}

/**
 * @template Module
 * @param {Promise<Module>} loading an `import()`
 * @param {(module: Module) => unknown} use
 */
export async function later(loading, use) {
  trimmings ??= loadTrimmings();
  // On a slow line the wait shows, so that the tap has its answer.
  document.body.classList.add("busy");
  const loaded = await Promise.all([loading, trimmings]).catch(() => null);
  document.body.classList.remove("busy");
  if (loaded) return use(loaded[0]);
  broken = true;
  flash(t("table.reconnecting"));
}

/** Browsers never retry a module that failed to load. Only a reload mends it. */
export function isBroken() {
  return broken;
}
