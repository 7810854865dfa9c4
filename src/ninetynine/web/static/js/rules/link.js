// Options as the query of a link, which web/pages/rule_link.py reads back.

/** @typedef {Record<string, any>} Options */

/**
 * @param {Options} options
 * @returns {string} such as "lives=3&cards.J=0+skip"
 */
export function rulesQuery({ cards = {}, ...others }) {
  const query = new URLSearchParams(others);
  for (const [key, effect] of Object.entries(cards)) query.set(`cards.${key}`, effect);
  return query.toString();
}
