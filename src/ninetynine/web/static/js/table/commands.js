// Sending what a button asked for. Moves, which must never be lost, are in play.js.

import { t } from "../i18n.js";
import { save } from "../storage.js";
import { check, send } from "./connection.js";
import { remember } from "./memory.js";
import { flash } from "./notice.js";
import { update } from "./state.js";

/**
 * @param {import("../protocol.js").ClientMessage} message
 * @returns {boolean} whether it went out
 */
export function command(message) {
  const sent = send(message);
  // The wait shows until the server's next frame, so that a tap has its answer on any network.
  if (sent) document.body.classList.add("waiting");
  else flash(t("table.reconnecting"));
  check();
  return sent;
}

/**
 * Takes a seat now or when the game ends, or changes the name on one.
 * @param {string} name
 */
export function sit(name) {
  save("name", name);
  wishToSit(name);
  command({ type: "sit", name });
}

/** @param {string | null} sitting */
export function wishToSit(sitting) {
  remember({ sitting });
  update({ sitting });
}
