// A finished game again, with every hand open.

import { t } from "../i18n.js";
import { cardFace, cardName, numeral } from "./cards.js";
import { button, fill, h, icon, setAttributes, shown, spoken } from "./dom.js";
import { adviceWords } from "./hint.js";
import { face, nameOf, shortNameOf } from "./names.js";
import { playedCard, totalWords } from "./narration.js";
import { errorText } from "./notice.js";
import { page } from "./page.js";
import { plot } from "./plot.js";
import { openSheet } from "./sheet.js";
import { say } from "./speech.js";
import { isRunning, mySeat } from "./state.js";

/** @import { Review } from "../protocol.js" */

/**
 * @param {Review} review
 * @param {number} turn
 */
function stepWords({ positions, seats, winner }, turn) {
  const { move, total } = positions[turn];
  if (!move) {
    return winner === null
      ? t("table.no_winner")
      : t("table.wins", { name: nameOf(winner, seats) });
  }
  const played = t("table.played", { name: shortNameOf(move.seat, seats), card: playedCard(move) });
  const result = t(move.bust ? "review.made_bust" : "review.made", { total: numeral(move.total) });
  return `${totalWords(total)} ${played} ${result}`;
}

/**
 * @param {Review} review
 * @param {number} turn
 */
function openHands({ positions, seats, costliest }, turn) {
  const { hands, lives, to_play, move } = positions[turn];
  const better = costliest.find((costly) => costly.turn === turn)?.better.card;
  return hands.map((hand, seat) => {
    const cards = hand.map((card) => {
      const node = cardFace(card);
      setAttributes(node, { "data-played": card === move?.card, "data-better": card === better });
      return node;
    });
    const name = nameOf(seat, seats);
    const held = hand.map(cardName).join(", ") || t("table.tag.out");
    return h(
      "li",
      { "aria-current": seat === to_play && "true" },
      spoken(`${t("table.lives", { name, count: lives[seat] })} ${held}`),
      shown(
        face(seat, seats),
        h(
          "span",
          { class: "who" },
          shortNameOf(seat, seats),
          h("span", { class: "lives" }, icon("heart"), `${lives[seat]}`),
        ),
        h("span", { class: "cards" }, ...cards),
      ),
    );
  });
}

/**
 * @param {Review} review
 * @param {(turn: number) => void} go
 */
function costliestMoves({ costliest, positions, seats }, go) {
  const items = costliest.map(({ turn, cost, better, reason, facts }) => {
    const advice = adviceWords({ move: better, reason, facts }, seats);
    const { move, total } = positions[turn];
    const played = { number: turn + 1, total: numeral(total), card: move ? playedCard(move) : "" };
    return button(
      { class: "button costly" },
      () => go(turn),
      h("b", {}, t("review.you_played", played)),
      `${t("review.better", { move: advice.move })} ${advice.reason}`,
      h("span", { class: "muted small" }, t("review.cost", { points: Math.round(cost * 100) })),
    );
  });
  const about = t(items.length ? "review.judged" : "review.flawless");
  return [h("h3", {}, t("review.costliest")), h("p", { class: "muted small" }, about), ...items];
}

/** @param {Review} review */
function replay(review) {
  const last = review.positions.length - 1;
  const graph = plot(review);
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("review.turn") });
  const [words, hands] = [h("p", { class: "step" }), h("ul", { class: "open-hands" })];
  /** @param {number} wanted */
  const go = (wanted) => {
    const turn = Math.max(0, Math.min(last, wanted));
    const text = stepWords(review, turn);
    slider.value = String(turn);
    slider.setAttribute("aria-valuetext", text);
    words.textContent = text;
    graph.point(turn);
    fill(hands, openHands(review, turn));
    return text;
  };
  /**
   * @param {string} name
   * @param {number} step
   */
  const stepper = (name, step) =>
    button(
      { "aria-label": t(`review.${name}`) },
      () => say(go(slider.valueAsNumber + step)),
      icon(name),
    );
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  graph.node.addEventListener("click", ({ clientX }) => go(graph.turnAt(clientX)));
  go(review.costliest[0]?.turn ?? 0);
  /** @param {number} turn */
  const jump = (turn) => {
    say(go(turn));
    graph.node.scrollIntoView({ block: "nearest" });
  };
  return [
    graph.node,
    h("div", { class: "stepper", dir: "ltr" }, stepper("back", -1), slider, stepper("forward", 1)),
    words,
    hands,
    ...(mySeat() === null ? [] : costliestMoves(review, jump)),
    h("a", { class: "button", href: `${page.api}/record`, download: true }, t("review.download")),
  ];
}

export async function openReview() {
  const body = h("div", { class: "stack" }, h("p", {}, t("review.loading")));
  // A rematch closes it: the player may have the first turn.
  openSheet("review", t("table.review"), [body], (dialog) => isRunning() && dialog.close());
  const answer = await fetch(`${page.api}/review?seat=${mySeat() ?? 0}`).catch(() => null);
  const data = await answer?.json().catch(() => null);
  if (answer?.ok && data) {
    return fill(body, replay(mySeat() === null ? { ...data, costliest: [] } : data));
  }
  fill(body, [h("p", { role: "alert" }, data ? errorText(data.code) : t("review.failed"))]);
}
