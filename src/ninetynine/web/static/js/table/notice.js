// One line over the top of the page: a refusal for a moment, or a lost connection until it is back.

import { hasString, t } from "../i18n.js";
import { byId } from "./dom.js";
import { say } from "./speech.js";

const FLASH_MS = 5000;

let standing = "";
let timer = 0;

/** @param {string} text */
function show(text) {
  const notice = byId("notice");
  clearTimeout(timer);
  notice.textContent = text;
  notice.hidden = !text;
  // Showing it afresh lifts it above any dialog that has opened since.
  notice.togglePopover?.(false);
  notice.togglePopover?.(Boolean(text));
}

/** @param {string} text */
export function flash(text) {
  show(text);
  say(text);
  timer = setTimeout(() => show(standing), FLASH_MS);
}

/** @param {string} text stays until it is replaced by "" */
export function stand(text) {
  if (text === standing) return;
  standing = text;
  show(text);
  say(text || t("table.reconnected"));
}

/** @param {string} code a newer server may know one that this page does not */
export function errorText(code) {
  return t(hasString(`error.${code}`) ? `error.${code}` : "error.server_error");
}
