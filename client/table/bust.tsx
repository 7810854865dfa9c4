import type { TurnInfo } from "../protocol.ts";
import { Card } from "../ui/card.tsx";
import { Face } from "../ui/face.tsx";
import { Icon } from "../ui/icon.tsx";
import { shortNameOf } from "../ui/names.ts";
import { numeral } from "../ui/numbers.ts";
import { usePage } from "../ui/page.ts";
import type { AtTable } from "./hand.tsx";
import { narrator } from "./narration.ts";

/** The moment of the game: who, on what card, and a heart breaking. Speech has told it already. */
export function Bust({ scene, turn }: AtTable & { turn: TurnInfo }) {
  const { t } = usePage();
  const player = scene.players[turn.seat];
  const left = turn.lives ?? 0;
  const words = narrator(t, scene, shortNameOf);
  return (
    <div id="bust" aria-hidden="true">
      <p class="who">
        {player && <Face seat={player} />}
        <BrokenHeart />
      </p>
      <p class="blast">
        <span class="cry">{t("table.moment.bust")}</span> <b>{numeral(turn.total)}</b>
      </p>
      <p class="culprit">
        <Card card={turn.card} />
      </p>
      <p class="fate">{words.about(left ? "lives_left" : "is_out", turn.seat, { count: left })}</p>
    </div>
  );
}

export function BrokenHeart() {
  return (
    <span class="broken">
      <Icon name="heart" />
      <Icon name="heart" />
    </span>
  );
}
