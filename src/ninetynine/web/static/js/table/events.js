// Telling what is new since the position last seen: in words, sound and movement.

import { t } from "../i18n.js";
import { alertTo } from "./alerts.js";
import { cardName } from "./cards.js";
import { momentOf } from "./dial.js";
import { byId } from "./dom.js";
import { remember, visit } from "./memory.js";
import { animate, mayMove, shake } from "./motion.js";
import { shortNameOf } from "./names.js";
import { meanwhileWords, statusWords, totalWords, turnWords } from "./narration.js";
import { note } from "./news.js";
import { seatNode } from "./seats.js";
import { say } from "./speech.js";
import { isMyTurn, mySeat, state } from "./state.js";
import { teach } from "./tips.js";

/** @import { GameFrame, TurnInfo } from "../protocol.js" */

const EVENTS_KEPT = 200;
const MOST_TURNS_TOLD = 12;

/** Everything told so far, oldest first, for the keys that read it again. */
export const told = /** @type {string[]} */ ([]);

let seen = visit().seen;
let away = true;
/** @type {string[]} */
let heldCards = [];

/** The next position may be far from the last one seen. */
export function markAway() {
  away = true;
}

export function tellNews() {
  const { game, room } = state;
  if (!game || !room) return;
  if (document.hidden) return markAway();
  const from = seen?.game === game.game && seen.turn <= game.turn ? seen : null;
  const missed = from && away && game.turn - from.turn > 1;
  const fresh = from ? game.recent.filter(({ turn }) => turn >= from.turn) : game.recent;
  const returned = away;
  const drawn = game.hand.filter((card) => !heldCards.includes(card));
  away = false;
  heldCards = game.hand;
  if (from?.turn === game.turn && !returned) return;
  seen = { game: game.game, turn: game.turn, lives: game.lives };
  remember({ seen });

  if (!from || game.over) note("");
  if (missed) note(meanwhileWords(from, game, shortNameOf), "meanwhile");
  const turns = missed ? fresh.slice(-1) : fresh.slice(-MOST_TURNS_TOLD);
  const lines = turns.map(turnWords);
  if (!game.turn) lines.push(t("table.dealt"));
  told.push(...lines);
  told.splice(0, told.length - EVENTS_KEPT);
  if (turns.at(-1)?.total !== game.total && !game.over) lines.push(totalWords(game.total));
  if (drawn.length && !game.over) {
    const key = drawn.length > 1 ? "table.you_hold" : "table.you_drew";
    lines.push(t(key, { cards: drawn.map(cardName).join(", ") }));
  }
  say([...lines, statusWords(game)].join(" "));

  if (!returned) perform(turns.at(-1), game);
  const sums = game.result?.sums;
  if (sums?.asked) note(t("table.sums", { right: sums.right, asked: sums.asked }), "sums");
  teach(game, room);
}

/**
 * Only the last turn is performed, so a burst of turns leaves no backlog.
 * @param {TurnInfo | undefined} turn
 * @param {GameFrame} game
 */
function perform(turn, game) {
  if (!turn) return;
  const moment = momentOf(turn);
  if (moment === "bust") {
    alertTo("bust", turn.seat === mySeat());
    shake(byId("dial"));
    shake(seatNode(turn.seat));
  } else if (moment === "king" || moment === "max") {
    alertTo("king");
    animate(byId("dial"), { transform: ["scale(1.22)", "scale(.96)", "none"] }, 600);
  } else {
    alertTo(moment ? "reverse" : "card");
  }
  if (turn.effect === "reverse") {
    animate(byId("petals"), { transform: [`rotate(${-180 * game.direction}deg)`, "none"] }, 800);
  }
  if (game.winner === null) return;
  alertTo("win", game.winner === mySeat());
  if (mayMove()) import("./shower.js").then(({ showerPetals }) => showerPetals(), console.warn);
}

/** Calls the player even when the page is hidden: that is when it matters most. */
export function callIfMyTurn() {
  if (isMyTurn()) alertTo("turn", true);
}
