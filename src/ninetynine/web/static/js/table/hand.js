// The hand: one stop in the tab order, and each card keeps its slot.

import { cardFace, cardWords, effectOf, effectSigns, outcome, valuesOf } from "./cards.js";
import { button, byId, h, icon, refill, setAttributes, shown, singleTap, spoken } from "./dom.js";
import { animate } from "./motion.js";
import { chooseCard } from "./play.js";
import { canPlay, state } from "./state.js";

/** @import { GameFrame } from "../protocol.js" */

export function slots() {
  return [...byId("hand").querySelectorAll("button")];
}

/** @param {number} place */
function newSlot(place) {
  const attributes = { class: "slot", id: `slot-${place + 1}`, tabindex: place ? -1 : 0 };
  const slot = button(
    attributes,
    singleTap(() => chooseCard(slot)),
  );
  slot.addEventListener("focus", () => {
    for (const other of slots()) other.tabIndex = other === slot ? 0 : -1;
  });
  return slot;
}

/** @param {GameFrame} game */
export function drawHand(game) {
  const cards = game.over ? [] : game.hand;
  byId("hand").hidden = !cards.length;
  refill(byId("hand"), cards.length, () => cards.map((_, place) => newSlot(place)));
  slots().forEach((slot, place) => {
    const card = cards[place];
    const words = cardWords(card);
    const moves = valuesOf(card).filter((move) => move.total != null);
    if (slot.dataset.card !== card) animate(slot, { transform: ["rotateY(90deg)", "none"] }, 350);
    setAttributes(slot, {
      "data-card": card,
      "data-sent": state.pending?.card === card,
      "data-hinted": state.hinted?.card === card,
      "data-bust": moves.length > 0 && moves.every((move) => move.bust),
      // Not `disabled`, which would drop the focus between turns.
      "aria-disabled": String(!canPlay()),
    });
    refill(slot, words, () => {
      const effect = effectOf(card);
      const sorted = [...moves].sort((a, b) => Number(a.total) - Number(b.total));
      const ends = sorted.length > 2 ? [sorted[0], sorted[sorted.length - 1]] : moves;
      const band = ends.length ? ends.map(outcome) : [effectSigns(effect)];
      return [
        spoken(words),
        shown(
          cardFace(card),
          effect.turn && icon(effect.turn),
          h("span", { class: moves.length > 2 ? "band range" : "band" }, ...band),
        ),
      ];
    });
  });
}
