// The coach's advice, in the reader's language.

import { hasString, t } from "../i18n.js";
import { cardName as rankName } from "../rules/words.js";
import { shortNameOf } from "./names.js";
import { playedCard } from "./narration.js";
import { note } from "./news.js";
import { canPlay, players, state, update } from "./state.js";

/** @import { HintFrame, SeatInfo } from "../protocol.js" */

/**
 * @param {Pick<HintFrame, "move" | "reason" | "facts">} advice
 * @param {SeatInfo[]} seats
 */
export function adviceWords({ move, reason, facts }, seats) {
  const params = { ...facts };
  if ("rank" in facts) params.rank = rankName(String(facts.rank));
  if ("seat" in facts) params.seat = shortNameOf(Number(facts.seat), seats);
  const card = playedCard(move);
  return {
    move:
      move.target == null
        ? card
        : t("lobby.card_naming", { card, name: shortNameOf(move.target, seats) }),
    reason: hasString(`coach.${reason}`) ? t(`coach.${reason}`, params) : "",
  };
}

/** @param {HintFrame} hint */
export function showHint(hint) {
  const { game } = state;
  if (!canPlay() || game?.game !== hint.game || game.turn !== hint.turn) return;
  const { move, reason } = adviceWords(hint, players());
  // Where players do the sum themselves, a reason that names the total would give it away.
  const tells = state.room?.settings.say_total && ("total" in hint.facts || "top" in hint.facts);
  update({ hinted: hint.move });
  note(`${t("lobby.hint", { move })} ${tells ? "" : reason}`, "hint");
}
