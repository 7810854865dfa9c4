// The hint for a sum: count to the nearest ten and on from there, along a number line.

import { t } from "../i18n.js";
import { numeral, signed } from "./cards.js";
import { svg } from "./dom.js";

const [LEFT, RIGHT, LINE] = [24, 276, 44];

/**
 * Splits an amount into easy hops: to the next ten, whole tens, and the rest.
 * @param {number} start
 * @param {number} amount
 */
function hops(start, amount) {
  const [sign, size] = [Math.sign(amount), Math.abs(amount)];
  const toTen = size % 10 ? Math.min(size, (((-sign * start) % 10) + 10) % 10) : 0;
  const rest = size - toTen;
  return [toTen, rest - (rest % 10), rest % 10].filter(Boolean).map((hop) => hop * sign);
}

/**
 * Every stop has its number but the last, which is the answer.
 * @param {number} start
 * @param {number[]} steps
 */
function numberLine(start, steps) {
  const amount = steps.reduce((sum, step) => sum + step);
  const size = Math.abs(amount);
  /** @param {number} gone */
  const x = (gone) => LEFT + (RIGHT - LEFT) * (amount > 0 ? gone / amount : 1 - gone / amount);
  /**
   * @param {number} at
   * @param {number} y
   * @param {string} text
   */
  const label = (at, y, text) => svg("text", { x: at, y }, text);
  const ticks = Array.from(
    { length: size + 1 },
    (_, unit) => `M${x(unit * Math.sign(amount))} 39v10`,
  );
  const parts = [
    svg("path", { class: "line", d: `M4 ${LINE}H296${size > 30 ? "" : ticks.join("")}` }),
    label(x(0), 68, numeral(start)),
  ];
  let gone = 0;
  for (const step of steps) {
    const [from, to] = [x(gone), x(gone + step)];
    gone += step;
    parts.push(
      svg("path", { class: "hop", d: `M${from} ${LINE}Q${(from + to) / 2} 0 ${to} ${LINE}` }),
      svg("circle", { cx: to, cy: LINE, r: 4 }),
      label((from + to) / 2, 16, signed(step)),
      label(to, 68, gone === amount ? "?" : numeral(start + gone)),
    );
  }
  return svg("svg", { viewBox: "0 0 300 74", "aria-hidden": "true" }, ...parts);
}

/**
 * @param {number} start
 * @param {number} amount
 * @param {boolean} floor whether the total stops at 0
 */
export function countingHint(start, amount, floor) {
  if (!amount) return { words: t("lobby.count.nothing"), picture: null };
  if (floor && start + amount < 0) return { words: t("lobby.count.floor"), picture: null };
  const steps = hops(start, amount);
  const way = amount > 0 ? "on" : "back";
  const how = steps.length > 1 ? "in_two" : amount % 10 ? "ones" : "tens";
  const words = t(`lobby.count.${way}_${how}`, {
    start: numeral(start),
    first: Math.abs(steps[0]),
    stop: numeral(start + steps[0]),
    rest: Math.abs(amount - steps[0]),
  });
  return { words, picture: numberLine(start, steps) };
}
