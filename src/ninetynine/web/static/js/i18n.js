/** @typedef {string | Record<string, string>} Message */

export const lang = document.documentElement.lang;

/** @type {Record<string, Message>} */
const messages = {};
const plurals = new Intl.PluralRules(lang);

/**
 * Called by the modules that the server makes from the language's file.
 * @param {Record<string, Message>} more
 */
export function addStrings(more) {
  Object.assign(messages, more);
}

/**
 * Fetches the messages under these key prefixes, for a part of the page that loads late.
 * @param {...string} prefixes
 * @returns {Promise<unknown>}
 */
export function loadStrings(...prefixes) {
  return import(`../strings/${lang}/${prefixes.join("-")}.js`);
}

/** @param {string} key */
export function hasString(key) {
  return key in messages;
}

/**
 * The sentence for `key`, as plain text. `params.count` chooses among plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const message = messages[key];
  if (message === undefined) {
    console.error(`No message for ${key}`);
    return "";
  }
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(params.count))] ?? message.other ?? "");
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(params[name] ?? whole));
}
