// Say the total: the player does the sum. A wrong answer costs nothing and brings a hint.

import { t } from "../i18n.js";
import { effectText } from "../rules/words.js";
import { cardFace, cardName, effectOf, numeral, signed } from "./cards.js";
import { countingHint } from "./counting.js";
import { button, fill, h, icon } from "./dom.js";
import { shake } from "./motion.js";
import { openSheet } from "./sheet.js";
import { say } from "./speech.js";
import { isMyTurn, state } from "./state.js";

const LONGEST = 5;
const DEVANAGARI_ZERO = 0x966;

/**
 * Keeps what can be part of a number, with Latin digits.
 * @param {string} typed
 */
function tidy(typed) {
  const digits = typed
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO))
    .replace(/\D/g, "");
  return ((/[-−–]/.test(typed) ? "−" : "") + digits).slice(0, LONGEST);
}

/**
 * @param {HTMLInputElement} field
 * @param {boolean} negatives whether the total can fall below 0
 */
function keys(field, negatives) {
  /**
   * @param {import("./dom.js").Child} label
   * @param {(value: string) => string} edit
   * @param {string} [name]
   */
  const key = (label, edit, name) => {
    const press = () => {
      field.value = tidy(edit(field.value));
    };
    return button({ "aria-label": name }, press, label);
  };
  const flipSign = (/** @type {string} */ value) =>
    value[0] === "−" ? value.slice(1) : `−${value}`;
  return [
    ...[..."1234567890"].map((digit) => key(digit, (value) => value + digit)),
    key(icon("erase"), (value) => value.slice(0, -1), t("lobby.erase")),
    negatives && key("−", flipSign, t("lobby.minus")),
  ];
}

/**
 * @param {import("../protocol.js").MoveInfo} move
 * @param {number} turn
 * @param {(said: number) => void} commit
 */
export function askTotal({ card, value }, turn, commit) {
  const { game, room } = state;
  if (!game || !room) return;
  const effect = effectOf(card);
  const amount = effect.kind === "add" ? (value ?? effect.amounts[0]) : null;
  const before = numeral(game.total);
  const sum =
    amount === null ? `${before} →` : `${before} ${amount < 0 ? "−" : "+"} ${Math.abs(amount)} =`;
  const question = t(amount === null ? "lobby.sum_set" : "lobby.sum", {
    total: before,
    card: cardName(card),
    amount: signed(amount ?? 0),
  });
  // Not type="number", which drops Devanagari digits. The phone's own keyboard stays down.
  const field = h("input", {
    id: "said",
    inputmode: "none",
    autocomplete: "off",
    "aria-label": question,
  });
  const help = h("div", { class: "counting" });
  const done = h("button", { class: "button primary done" }, t("lobby.answer"));
  const form = h(
    "form",
    {},
    h("div", { class: "sum", dir: "ltr" }, cardFace(card), h("b", {}, sum), field),
    help,
    h("div", { class: "keys", dir: "ltr" }, ...keys(field, !room.rules.floor), done),
  );
  let sent = false;

  field.addEventListener("input", () => {
    field.value = tidy(field.value);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (sent || !/\d/.test(field.value)) return;
    sent = true;
    commit(Number(field.value.replace("−", "-")));
  });

  const tryAgain = () => {
    const { words, picture } =
      amount === null
        ? { words: effectText(effect, room.rules), picture: null }
        : countingHint(game.total, amount, room.rules.floor);
    const text = `${t("lobby.try_again")} ${words}`;
    fill(help, [h("p", {}, text), picture]);
    field.value = "";
    field.focus();
    shake(field);
    say(text);
  };

  openSheet("keypad", t("lobby.new_total"), [form], (dialog) => {
    if (!isMyTurn() || state.game?.turn !== turn) return dialog.close();
    done.setAttribute("aria-disabled", String(Boolean(state.pending)));
    if (!sent || state.pending) return;
    sent = false;
    if (state.refusal === "wrong_total") tryAgain();
  });
  field.focus();
  say(question);
}
