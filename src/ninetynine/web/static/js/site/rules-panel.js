// The rules shown on the home page and the teacher's page, and the form that plays by them.

import { rulesQuery } from "../rules/link.js";

/** @typedef {import("../rules/link.js").Options} Options */

const panel = /** @type {HTMLElement} */ (document.querySelector("#rules"));
const form = /** @type {HTMLFormElement} */ (document.querySelector("#play"));
/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (panel.querySelector(selector));

/** The options that the address carried, if any. @type {Options | null} */
export const linked = JSON.parse(panel.dataset.options ?? "null");

let options = linked ?? {};

/**
 * Plays by these options from now on. The words follow when the server has been asked.
 * Rejects with `{code}` if it refuses them.
 * @param {Options} chosen
 * @param {import("../protocol.js").RuleSheet} [known] their sheet, if it is at hand
 */
export async function useRules(chosen, known) {
  options = chosen;
  const action = new URL(form.action);
  action.search = rulesQuery(chosen);
  form.action = action.href;
  const { own = "", standard = "" } = panel.dataset;
  part("h2").textContent = action.search ? own : standard;

  const [sheet, { differences }] = await Promise.all([
    known ?? sheetOf(chosen),
    import("../rules/words.js"),
    import("../i18n.js").then(({ loadStrings }) => loadStrings("rules")),
  ]);
  const lines = differences(sheet);
  if (!lines.length) part("h2").textContent = standard;
  part("ul").replaceChildren(
    ...lines.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
}

/** @param {(options: Options) => void} [onChange] */
export function offerChanges(onChange) {
  const change = part("button");
  change.hidden = false;
  change.addEventListener("click", async () => {
    change.setAttribute("aria-busy", "true");
    part(".failed").hidden = true;
    try {
      const [sheet, { openRules }] = await Promise.all([
        sheetOf(options),
        import("../rules/chooser.js"),
      ]);
      await openRules({
        options,
        sheet,
        onChange(chosen, chosenSheet) {
          onChange?.(chosen);
          // So that a reload does not bring back the rules of the link.
          if (linked) history.replaceState(null, "", `?${rulesQuery(chosen) || "preset=standard"}`);
          return useRules(chosen, chosenSheet);
        },
      });
    } catch {
      part(".failed").hidden = false;
    }
    change.removeAttribute("aria-busy");
  });
}

/** @param {Options} chosen */
async function sheetOf(chosen) {
  const { checkRules } = await import("../rules/check.js");
  return (await checkRules(chosen)).sheet;
}
