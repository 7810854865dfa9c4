// The keyboard. Keys are matched by their place, so they work under a Hindi layout too.

import { t } from "../i18n.js";
import { cardWords } from "./cards.js";
import { choiceButtons, closeChoice } from "./choice.js";
import { byId } from "./dom.js";
import { told } from "./events.js";
import { slots } from "./hand.js";
import { later } from "./later.js";
import { preferences } from "./memory.js";
import { about, livesWords, statusWords, totalWords } from "./narration.js";
import { say } from "./speech.js";
import { nextSeat, screen, state } from "./state.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {number | null} */
let reading = null;

/** @param {number} step earlier or later among the events; 0 for the last */
function readEvent(step) {
  const last = told.length - 1;
  reading = step ? Math.max(0, Math.min(last, (reading ?? last) + step)) : last;
  const event = told[reading] ?? t("table.dealt");
  if (reading === last) reading = null;
  return event;
}

/** @type {Record<string, (game: import("../protocol.js").GameFrame) => string>} */
const QUESTIONS = {
  KeyC: (game) => totalWords(game.total),
  KeyT: (game) => {
    const next = nextSeat(game);
    return next === null ? statusWords(game) : `${statusWords(game)} ${about("next", next)}`;
  },
  KeyS: (game) => game.lives.map((_, seat) => livesWords(game, seat)).join(" "),
  KeyH: ({ hand }) =>
    hand
      .map((card, place) => t("table.numbered", { number: place + 1, words: cardWords(card) }))
      .join(" ") || t("table.no_cards"),
  KeyR: () => readEvent(0),
  Comma: () => readEvent(-1),
  Period: () => readEvent(1),
};

/** @param {KeyboardEvent} event */
function actionFor({ code, key, shiftKey, target }) {
  const { game } = state;
  if (key === "Escape") return closeChoice;
  const row = choiceButtons() ?? slots();
  const place = row.indexOf(/** @type {HTMLButtonElement} */ (target));
  if (key in ARROWS && place >= 0) return () => row.at((place + ARROWS[key]) % row.length)?.focus();
  if (!preferences().keys) return null;
  if (key === "?" || (code === "Slash" && shiftKey)) {
    return () => later(import("./help.js"), ({ openKeys }) => openKeys());
  }
  if (!game || screen() !== "table") return null;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) return () => row[(Number(digit) || 10) - 1]?.focus();
  return code in QUESTIONS ? () => say(QUESTIONS[code](game)) : null;
}

addEventListener("keydown", (event) => {
  document.body.classList.add("keyboard");
  const typing = event.target instanceof Element && event.target.closest("input, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  // A held Enter must not play card after card.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const act = actionFor(event);
  if (!act) return;
  event.preventDefault();
  act();
});

/** When the focused button has gone with the last screen, the hand or the next step takes over. */
export function keepFocus() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  if (focused !== document.body && !focused?.closest("[hidden]")) return;
  // Not the button of a rematch: an Enter meant for a card would skip the result.
  const next = slots().find((slot) => !slot.tabIndex) ?? byId("actions");
  next.focus({ preventScroll: true });
}
