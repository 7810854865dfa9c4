// What this device remembers about this room, and about its owner.

import { t } from "../i18n.js";
import { load, save } from "../storage.js";
import { page } from "./page.js";

/**
 * @typedef {object} Visit
 * @property {string} token
 * @property {number} at
 * @property {{game: number, turn: number, lives: number[]}} [seen] the last position on screen
 * @property {number} [counted] the last game that went into the record
 * @property {string | null} [sitting]
 * @property {string} [reloadedFor] a build
 */

const ROOMS_KEPT = 40;

/** @returns {Record<string, Visit>} */
function visits() {
  return load("visits", {});
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Visit} */
export function visit() {
  // The tab's history entry outlasts a reload even where storage is blocked.
  return visits()[page.code] ?? history.state ?? { token: newToken(), at: 0 };
}

/** @param {Partial<Visit>} changes */
export function remember(changes) {
  const now = { ...visit(), ...changes, at: Date.now() };
  const others = Object.entries(visits()).sort(([, a], [, b]) => b.at - a.at);
  save("visits", { ...Object.fromEntries(others.slice(0, ROOMS_KEPT)), [page.code]: now });
  // Safari throws if the history is written on every turn.
  if (!changes.seen) history.replaceState(now, "");
}

remember(page.seatToken ? { token: page.seatToken } : {});

export const token = visit().token;

/** The name used last time, or a friendly one to start from. */
export function usualName() {
  const offers = t("table.offered_names").split(",");
  return String(load("name", "") || offers[Math.floor(Math.random() * offers.length)]);
}

const DEFAULT_PREFERENCES = {
  sound: true,
  vibration: true,
  title: true,
  aloud: false,
  reactions: true,
  keys: true,
  tips: true,
};

/** @typedef {keyof typeof DEFAULT_PREFERENCES} Preference */

export function preferences() {
  return { ...DEFAULT_PREFERENCES, ...load("preferences", {}) };
}

/**
 * @param {Preference} name
 * @param {boolean} on
 */
export function prefer(name, on) {
  save("preferences", { ...preferences(), [name]: on });
}
