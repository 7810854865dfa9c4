// The players around the total. Rising seat order runs clockwise from the reader, who sits nearest.

import { t } from "../i18n.js";
import { byId, h, icon, refill, setAttributes, shown, spoken } from "./dom.js";
import { face, shortNameOf } from "./names.js";
import { livesWords } from "./narration.js";
import { mySeat, nextSeat, players } from "./state.js";

/** @import { GameFrame } from "../protocol.js" */

const PLACES = [
  ["n"],
  ["nw", "ne"],
  ["nw", "n", "ne"],
  ["w", "nw", "ne", "e"],
  ["w", "nw", "n", "ne", "e"],
];
const MOST_HEARTS = 3;

/** @param {number} seat */
export function seatNode(seat) {
  return document.querySelector(`.seat[data-seat="${seat}"]`);
}

/** @param {GameFrame} game */
export function drawSeats(game) {
  const count = game.lives.length;
  const list = byId("seats");
  refill(list, count, () =>
    PLACES[count - 2].map((place) => h("li", { class: "seat", "data-place": place })),
  );
  byId("felt").dataset.seats = String(count);
  [byId("near"), ...list.children].forEach((node, step) => {
    drawSeat(node, ((mySeat() ?? 0) + step) % count, game);
  });
}

/**
 * @param {Element} node
 * @param {number} seat
 * @param {GameFrame} game
 */
function drawSeat(node, seat, game) {
  const player = players()[seat];
  // The room's seats can change a moment before the game frame that goes with them.
  if (!player) return;
  const lives = game.lives[seat];
  const tag = tagOf(seat, game);
  const wins = game.over ? (player.wins ?? 0) : null;
  setAttributes(node, {
    "data-seat": seat,
    "data-out": !lives && !game.over,
    "aria-current": seat === (game.to_play ?? game.winner) && "true",
  });
  refill(node, [seat, mySeat(), player, lives, tag, wins], () => {
    const tally = wins === null ? "" : t("table.tally", { count: wins });
    const label = tag && t(`table.tag.${tag}`);
    return [
      spoken(`${livesWords(game, seat)} ${tally || label}`),
      shown(
        face(seat),
        h(
          "span",
          { class: "lives" },
          ...(wins === null ? hearts(lives) : [icon("crown"), `${wins}`]),
        ),
        h("span", { class: "name" }, shortNameOf(seat)),
        label && h("span", { class: `tag ${tag}` }, label),
      ),
    ];
  });
}

/** @param {number} lives */
function hearts(lives) {
  if (!lives) return [t("table.tag.out")];
  if (lives > MOST_HEARTS) return [icon("heart"), String(lives)];
  return Array.from({ length: lives }, () => icon("heart"));
}

/**
 * @param {number} seat
 * @param {GameFrame} game
 */
function tagOf(seat, game) {
  const { id, bot, stand_in, present } = players()[seat];
  if (game.over || !game.lives[seat]) return "";
  if (stand_in || (bot && id != null)) return "bot";
  if (!present) return "away";
  return seat === nextSeat(game) && game.lives.filter(Boolean).length > 2 ? "next" : "";
}
