// A first game teaches itself: each line appears once on a device, when it first matters.

import { t } from "../i18n.js";
import { load, save } from "../storage.js";
import { valuesOf } from "./cards.js";
import { preferences } from "./memory.js";
import { note, noteKind } from "./news.js";
import { isMyTurn } from "./state.js";

/**
 * @param {import("../protocol.js").GameFrame} game
 * @param {import("../protocol.js").RoomFrame} room
 */
export function teach(game, room) {
  if (!isMyTurn() || !preferences().tips || noteKind()) return;
  const matters = {
    aim: true,
    bust: game.moves.some((move) => move.bust),
    outcomes: !room.settings.say_total,
    choice: game.hand.some((card) => valuesOf(card).length > 1),
    rules: true,
  };
  /** @type {string[]} */
  const taught = load("taught", []);
  const [tip] = Object.entries(matters).find(([name, now]) => now && !taught.includes(name)) ?? [];
  if (!tip) return;
  save("taught", [...taught, tip]);
  note(t(`table.tip.${tip}`, { limit: room.rules.bust_at - 1 }), "tip");
}
