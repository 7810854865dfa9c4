// What the device remembers. Where storage is blocked or full, it lasts as long as the page.

const PREFIX = "ninetynine.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback for a value that is missing or unreadable
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export function save(key, value) {
  const json = JSON.stringify(value ?? null);
  try {
    if (json === "null") localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
}

/** Forgets everything that this site keeps on the device. */
export function forgetAll() {
  unsaved.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}
