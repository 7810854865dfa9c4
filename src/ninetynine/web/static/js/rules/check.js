// The page holds no rules, so it asks the server what a set of options amounts to.

/** @typedef {import("./link.js").Options} Options */
/** @typedef {{options: Options, sheet: import("../protocol.js").RuleSheet}} Checked */

/** The site's root. This file is at static/<hash>/js/rules/ below it. */
export const ROOT = new URL("../../../../", import.meta.url);

/**
 * Rejects with `{code}` if the server refuses the rules.
 * @param {Options} options
 * @returns {Promise<Checked>}
 */
export async function checkRules(options) {
  const response = await fetch(new URL("api/rules", ROOT), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(options),
  });
  const answer = await response.json();
  if (!response.ok) throw answer;
  return { options: answer.options, sheet: answer.rules };
}
