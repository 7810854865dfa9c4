/** @typedef {string | Record<string, string>} Message */

export const lang = document.documentElement.lang;

// The server makes scripts from the language's file, which add their messages to this table.
const page = /** @type {{$strings?: Record<string, Message>}} */ (globalThis);
page.$strings ??= {};
const messages = page.$strings;
const plurals = new Intl.PluralRules(lang);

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
