// The total over a whole game, with its busts and the moves that cost most.

import { numeral } from "./cards.js";
import { svg } from "./dom.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [26, 312, 10, 100];

/**
 * @param {import("../protocol.js").Review} review
 * @returns {{node: SVGElement, point: (turn: number) => void, turnAt: (clientX: number) => number}}
 */
export function plot({ positions, costliest, rules }) {
  const last = positions.length - 1;
  const limit = rules.bust_at - 1;
  const low = Math.min(0, ...positions.map(({ total }) => total));
  /** @param {number} turn */
  const x = (turn) => LEFT + ((RIGHT - LEFT) * turn) / last;
  /** @param {number} total */
  const y = (total) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (limit - low);
  const line = positions.map(({ total }, turn) => `${x(turn)} ${y(total)}`).join("L");
  const busts = positions.flatMap(({ move }, turn) =>
    move?.bust ? `M${x(turn + 0.5) - 4} ${TOP - 8}l8 8m0-8l-8 8` : [],
  );
  const cursor = svg("path", { class: "cursor", d: `M0 0V${BOTTOM}` });
  const node = svg(
    "svg",
    { class: "plot", viewBox: "0 0 320 108", "aria-hidden": "true" },
    svg("path", { class: "area", d: `M${LEFT} ${BOTTOM}L${line}V${BOTTOM}` }),
    svg("path", { class: "limit", d: `M${LEFT} ${TOP}H${RIGHT}` }),
    svg("path", { class: "total", d: `M${line}` }),
    svg("path", { class: "busts", d: busts.join("") }),
    ...[low, limit].map((total) => svg("text", { x: LEFT - 4, y: y(total) + 4 }, numeral(total))),
    cursor,
    ...costliest.map(({ turn }) =>
      svg("circle", { cx: x(turn), cy: y(positions[turn].total), r: 5 }),
    ),
  );
  return {
    node,
    point: (turn) => cursor.setAttribute("transform", `translate(${x(turn)})`),
    turnAt: (clientX) => {
      const box = node.getBoundingClientRect();
      return Math.round((((320 * (clientX - box.x)) / box.width - LEFT) / (RIGHT - LEFT)) * last);
    },
  };
}
