// What lies around the hand: whose turn it is, and what to do when there are no cards to play.

import { t } from "../i18n.js";
import { command } from "./commands.js";
import { button, byId, h, refill, setAttributes, setText, singleTap } from "./dom.js";
import { later } from "./later.js";
import { shortNameOf } from "./names.js";
import { statusWords } from "./narration.js";
import { canPlay, isHost, isMyTurn, isSeated, mySeat, state, update } from "./state.js";

/** @import { GameFrame, RoomFrame } from "../protocol.js" */

/**
 * @param {GameFrame} game
 * @param {RoomFrame} room
 */
export function drawTray(game, room) {
  setAttributes(byId("table"), {
    "data-game": game.game,
    "data-turn": game.turn,
    "data-mine": isMyTurn(),
    "data-watching": mySeat() === null && !isSeated(),
    "data-over": game.over,
    "data-cards": room.rules.hand_size,
  });
  setText(byId("status"), statusWords(game, shortNameOf));
  const people = room.seats.filter((seat) => !seat.bot);
  const hints = isSeated() && (room.settings.hints || people.length === 1);
  setAttributes(byId("hint"), {
    "data-off": !hints || game.over || !game.hand.length,
    "aria-disabled": `${!canPlay()}`,
  });
  setAttributes(byId("react"), { "data-off": !isSeated() });

  const onlyBots = room.seats.every((seat, place) => seat.bot || !game.lives[place]);
  const playing = !game.over && game.hand.length > 0;
  const facts = [playing, game.game, game.over, onlyBots, isHost(), isSeated(), state.sitting];
  byId("actions").hidden = playing;
  refill(byId("actions"), facts, () => {
    if (playing) return [];
    return game.over ? afterGame(game) : whileWatching(game, onlyBots);
  });
}

/**
 * @param {string} id also the key of its label
 * @param {() => unknown} act
 * @param {string} [look]
 */
function action(id, act, look = "") {
  return button({ id, class: `button ${look}` }, singleTap(act), t(`table.${id}`));
}

/** @param {GameFrame} game */
function afterGame({ game }) {
  const again = isHost()
    ? action("again", () => command({ type: "start", game: game + 1 }), "primary wide")
    : action("one_more", () => command({ type: "react", reaction: "one_more" }), "primary wide");
  const review = () => later(import("./review.js"), ({ openReview }) => openReview());
  return [
    isSeated() ? again : action("take_seat", () => update({ watching: false }), "primary wide"),
    action("review", review),
    action("to_lobby", () => update({ inLobby: true })),
  ];
}

/**
 * @param {GameFrame} game
 * @param {boolean} onlyBots
 */
function whileWatching({ game }, onlyBots) {
  const why = mySeat() !== null ? "you_are_out" : state.sitting ? "you_are_next" : "you_watch";
  return [
    h("p", { class: "wide" }, t(`table.${why}`)),
    isSeated() &&
      onlyBots &&
      action("hurry", () => command({ type: "hurry", game }), "primary wide"),
    why === "you_watch" && action("take_seat", () => update({ watching: false }), "primary wide"),
  ];
}

byId("hint").addEventListener("click", () => {
  if (!state.game || !canPlay()) return;
  command({ type: "hint", game: state.game.game, turn: state.game.turn });
});
byId("react").addEventListener("click", () => {
  later(import("./reactions.js"), ({ openReactions }) => openReactions());
});
