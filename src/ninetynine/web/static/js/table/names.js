// What players are called, and their faces.

import { t } from "../i18n.js";
import { h } from "./dom.js";
import { players } from "./state.js";

/** @import { SeatInfo } from "../protocol.js" */

const BOT_FACES = ["🦚", "🐘", "🦜", "🐯", "🐒", "🐪"];
// In ordinary letters. Capitals and emoji take half as much again.
const SHORT_NAME = 12.5;
const WIDE = /[\p{Lu}\p{Extended_Pictographic}]/u;
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text */
function graphemes(text) {
  return segmenter ? Array.from(segmenter.segment(text), (part) => part.segment) : [...text];
}

/**
 * Which bot this is, counting from 0, or -1 for a person.
 * @param {number} seat
 * @param {SeatInfo[]} seats
 */
function botNumber(seat, seats) {
  return seats.filter((other) => other.id == null).indexOf(seats[seat]);
}

/**
 * @param {number} seat
 * @param {SeatInfo[]} [seats]
 */
export function nameOf(seat, seats = players()) {
  const bot = botNumber(seat, seats);
  return bot < 0 ? isolated(seats[seat]?.name ?? "") : t("table.bot_names").split(",")[bot];
}

/**
 * Fits under a face, and keeps the " (2)" that tells equal names apart.
 * @param {number} seat
 * @param {SeatInfo[]} [seats]
 */
export function shortNameOf(seat, seats = players()) {
  const [, name = "", number = ""] = /^(.*?)( \(\d\))?$/su.exec(seats[seat]?.name ?? "") ?? [];
  const letters = graphemes(name);
  const room = SHORT_NAME - number.length;
  if (widthOf(letters) <= room) return nameOf(seat, seats);
  while (widthOf(letters) > room - 2) letters.pop();
  return isolated(`${letters.join("").trim()}…${number}`);
}

/** @param {string[]} letters */
function widthOf(letters) {
  return letters.length + letters.filter((letter) => WIDE.test(letter)).length / 2;
}

/**
 * Keeps an Urdu name from reordering the sentence around it.
 * @param {string} name
 */
function isolated(name) {
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * @param {number} seat
 * @param {SeatInfo[]} [seats]
 */
export function face(seat, seats = players()) {
  const bot = botNumber(seat, seats);
  const mark = BOT_FACES[bot] ?? graphemes(seats[seat]?.name ?? "")[0]?.toUpperCase();
  const look = bot < 0 ? `hue-${(seats[seat]?.id ?? 0) % 6}` : "bot";
  return h("span", { class: `face ${look}`, "aria-hidden": "true" }, mark);
}
