// The total, in a rangoli whose petals fill as it rises.

import { t } from "../i18n.js";
import { effectOf, numeral } from "./cards.js";
import { byId, h, icon, refill, setAttributes, setText } from "./dom.js";
import { mayMove } from "./motion.js";
import { face } from "./names.js";
import { state } from "./state.js";

/** @import { GameFrame, RuleSheet, TurnInfo } from "../protocol.js" */

const COUNT_MS = 320;
// Not on every frame: a slow phone would be too busy to take a tap.
const COUNT_STEP_MS = 64;

/** @type {number | null} */
let showing = null;
let counting = 0;

/**
 * What is special about a turn, if anything.
 * @param {TurnInfo | undefined} turn
 */
export function momentOf(turn) {
  if (!turn) return null;
  if (turn.bust) return "bust";
  if (effectOf(turn.card).kind === "max") return turn.card[0] === "K" ? "king" : "max";
  return turn.effect ?? null;
}

/**
 * @param {GameFrame} game
 * @param {RuleSheet} rules
 */
export function drawDial(game, rules) {
  const room = rules.bust_at - 1 - game.total;
  const heat = room < 1 ? "brink" : room < 11 ? "hot" : room < 30 ? "warm" : "calm";
  setAttributes(byId("dial"), {
    "data-heat": game.over ? "over" : heat,
    "data-direction": game.direction,
  });
  const petals = [...byId("petals").children];
  const lit = (petals.length * game.total) / (rules.bust_at - 1);
  petals.forEach((petal, place) => {
    petal.classList.toggle("lit", game.over || place + 1 <= Math.max(lit, lit > 0 ? 1 : 0));
  });
  count(game.total);
  setText(byId("direction"), t(game.direction > 0 ? "table.clockwise" : "table.anticlockwise"));

  const last = state.turns.at(-1);
  const moment = momentOf(last);
  refill(byId("moment"), [game.game, game.turn], () => {
    if (game.winner !== null)
      return [h("b", { class: "champion" }, icon("crown"), face(game.winner))];
    if (!moment) return [];
    const drawing = { bust: "burst", king: "crown", max: "crown" }[String(moment)] ?? moment;
    const words = t(`table.moment.${moment}`, { total: last?.total ?? 0 });
    return [h("b", { class: `stamp ${moment}` }, icon(drawing), words)];
  });
}

/** @param {number} total */
function count(total) {
  if (total === showing) return;
  const from = showing ?? total;
  const start = performance.now();
  showing = total;
  clearTimeout(counting);
  setAttributes(byId("total"), { "data-total": total, "data-wide": numeral(total).length > 2 });
  const step = () => {
    const done = mayMove() ? Math.min(1, (performance.now() - start) / COUNT_MS) : 1;
    setText(byId("total"), numeral(Math.round(from + (total - from) * done)));
    if (done < 1) counting = setTimeout(step, COUNT_STEP_MS);
  };
  step();
}
