// What players are called.

import { CAST } from "../game/cast.ts";
import type { SeatInfo } from "../protocol.ts";
import type { Words } from "./words.ts";

// In ordinary letters. Capitals and emoji take half as much again.
const SHORT_NAME = 12.5;
const WIDE = /[\p{Lu}\p{Extended_Pictographic}]/u;

/** Which of the cast a bot is, from 1. Zero for a person, even one whom a bot plays for. */
export function characterOf({ id, name }: SeatInfo): number {
  return id == null ? Number(/\d+/.exec(name)?.[0] ?? 1) : 0;
}

export const botName = (t: Words, number: number) => t(`table.bot.${CAST[number - 1].id}`);

export function nameOf(t: Words, seat: SeatInfo | undefined): string {
  if (!seat) return "";
  return seat.id == null ? botName(t, characterOf(seat)) : isolated(seat.name);
}

export function shortNameOf(t: Words, seat: SeatInfo | undefined): string {
  return seat?.id == null ? nameOf(t, seat) : shorten(seat.name);
}

/** A name, and the " (2)" that tells it from an equal one, or else "". */
export function splitName(whole: string): [name: string, number: string] {
  const [, name = "", number = ""] = /^(.*?)( \(\d\))?$/su.exec(whole) ?? [];
  return [name, number];
}

/** Fits in a line of the table, and keeps the number. */
export function shorten(whole: string): string {
  const [name, number] = splitName(whole);
  const room = SHORT_NAME - number.length;
  // Splitting into letters is slow on a cheap phone, and most names fit without it.
  if (widthOf([...name]) <= room) return isolated(whole);
  const letters = graphemes(name);
  if (widthOf(letters) <= room) return isolated(whole);
  while (widthOf(letters) > room - 2) letters.pop();
  return isolated(`${letters.join("").trim()}…${number}`);
}

/** For someone who has typed no name. */
export function offeredName(t: Words): string {
  const offers = t("table.offered_names").split(",");
  return offers[Math.floor(Math.random() * offers.length)];
}

function graphemes(text: string): string[] {
  if (!Intl.Segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

function widthOf(letters: string[]): number {
  return letters.length + letters.filter((letter) => WIDE.test(letter)).length / 2;
}

/** Keeps an Urdu name from reordering the sentence around it. */
function isolated(name: string): string {
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}
