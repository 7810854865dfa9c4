import { useEffect, useLayoutEffect } from "preact/hooks";
import { pendingMove } from "../session/reduce.ts";
import { isNearTurn } from "../session/scene.ts";
import { Later } from "../ui/later.tsx";
import { usePage } from "../ui/page.ts";
import { alertTo } from "./alerts.ts";
import { useBubbles } from "./bubbles.ts";
import { Bust } from "./bust.tsx";
import { Dial, Pile } from "./dial.tsx";
import type { AtTable } from "./hand.tsx";
import { useKeys } from "./keys.ts";
import { Seats } from "./seats.tsx";
import { Strip } from "./strip.tsx";
import { Tray, type Ways } from "./tray.tsx";
import { useTelling } from "./use-telling.ts";

export function Table(props: AtTable & Ways) {
  const page = usePage();
  const { venue, scene, game, room } = props;
  const telling = useTelling(venue);
  useKeys(scene, game, telling.log);
  const [bust] = telling.busts;
  const bubbles = useBubbles(scene, bust);
  const ended = game.over && !bust;
  // A plain bust says all that the strip would.
  const plain = !bust?.effect && room.rules.after_bust !== "redeal";

  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("at-table");
    return () => classList.remove("at-table");
  }, []);

  useEffect(() => {
    if (ended && game.winner !== null) alertTo(page, "win", scene.local.includes(game.winner));
  }, [ended]);

  /** A tap on the cloth skips ahead: past a bust, or past the bots' pauses. */
  function tapOn({ target }: MouseEvent) {
    if ((target as Element).closest("button, a")) return;
    if (bust) telling.skip();
    const alone = room.seats.filter(({ id }) => id != null).length === 1 && scene.you !== null;
    const botToPlay = scene.players[game.to_play ?? -1]?.bot;
    if (alone && botToPlay) venue.party.wish({ type: "hurry", game: game.game });
  }

  return (
    <section
      id="table"
      data-game={game.game}
      data-turn={game.turn}
      data-cards={room.rules.hand_size}
      data-mine={isNearTurn(scene) ? "" : undefined}
      data-waiting={pendingMove(scene) ? "" : undefined}
      data-over={game.over ? "" : undefined}
      data-bust={bust && (plain ? "plain" : "")}
    >
      {/* biome-ignore lint/a11y: a shortcut for fingers; nothing waits on it, and the pace is a setting */}
      <div id="felt" data-ended={ended || undefined} onClick={tapOn}>
        <i key={ended} id="cloth" />
        <Seats {...props} bubbles={bubbles} />
        <div id="middle">
          <i id="stock" class="back" />
          <Dial {...props} />
          <Pile {...props} />
          {bust && <Bust key={bust.turn} {...props} turn={bust} />}
        </div>
        {ended && <Later quiet draw={({ Ending }) => <Ending venue={venue} />} />}
        <Strip {...props} telling={telling} />
      </div>
      <Tray {...props} bubbles={bubbles} ended={ended} />
    </section>
  );
}
