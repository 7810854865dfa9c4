// The table's settings. Everyone sees them; the host changes them.

import { t } from "../i18n.js";
import { command } from "./commands.js";
import { h, refill } from "./dom.js";
import { checkbox } from "./sheet.js";
import { isHost, isRunning, state } from "./state.js";

/** @import { Part } from "./sheet.js" */

/** @type {Record<number, string>} */
const PACES = { 0: "instant", 400: "quick", 900: "usual", 2500: "slow" };
const CLOCK_SECONDS = [0, 10, 20, 30, 60, 120];

/**
 * @param {"bot_delay_ms" | "turn_seconds"} name
 * @param {number[]} offered
 * @param {(value: number) => string} words
 * @returns {Part}
 */
function numberSetting(name, offered, words) {
  const select = h("select", { name });
  select.addEventListener("change", () =>
    command({ type: "configure", [name]: Number(select.value) }),
  );
  const draw = () => {
    const now = state.room?.settings[name] ?? 0;
    // A room made by a program may hold a value that is not on offer.
    const values = [...new Set([...offered, now])].sort((a, b) => a - b);
    const changed = refill(select, now, () =>
      values.map((value) => h("option", { value }, words(value))),
    );
    if (changed || document.activeElement !== select) select.value = String(now);
    select.disabled = !isHost();
  };
  return { node: h("label", { class: "field" }, t(`lobby.${name}`), select), draw };
}

/**
 * @param {"hints" | "say_total"} name
 * @returns {Part}
 */
function switchSetting(name) {
  const { node, input } = checkbox(t(`lobby.${name}`), (on) =>
    command({ type: "configure", [name]: on }),
  );
  const draw = () => {
    input.checked = Boolean(state.room?.settings[name]);
    input.disabled = !isHost() || (name === "say_total" && isRunning());
  };
  return { node, draw };
}

/** @returns {Part} */
export function tableSettings() {
  const seconds = (/** @type {number} */ count) => t("lobby.seconds", { count });
  const parts = [
    numberSetting("bot_delay_ms", Object.keys(PACES).map(Number), (ms) =>
      PACES[ms] ? t(`lobby.pace.${PACES[ms]}`) : seconds(ms / 1000),
    ),
    numberSetting("turn_seconds", CLOCK_SECONDS, (count) =>
      count ? seconds(count) : t("lobby.no_clock"),
    ),
    switchSetting("hints"),
    switchSetting("say_total"),
  ];
  return {
    node: h("div", {}, ...parts.map(({ node }) => node)),
    draw: () => {
      for (const { draw } of parts) draw();
    },
  };
}
