// What the home page shows on a return: the unfinished game, and the record against bots.

import { load, save } from "../storage.js";
import { remember, visit } from "./memory.js";
import { page } from "./page.js";
import { isRunning, isSeated, state } from "./state.js";

export function keepRecord() {
  if (isSeated() && isRunning() && !state.gone) {
    save("unfinished", { code: page.code, at: Date.now() });
  } else if (load("unfinished", { code: "" }).code === page.code) {
    save("unfinished", null);
  }

  const { game } = state;
  if (game?.result?.you == null || visit().counted === game.game) return;
  remember({ counted: game.game });
  const { seats, you } = game.result;
  const others = seats.filter((_, seat) => seat !== you);
  if (others.some((other) => other.id != null)) return;
  /** @type {Record<string, {played: number, won: number}>} */
  const record = load("record", {});
  for (const level of new Set(others.map((other) => String(other.bot)))) {
    const { played = 0, won = 0 } = record[level] ?? {};
    record[level] = { played: played + 1, won: won + Number(game.winner === you) };
  }
  save("record", record);
}
