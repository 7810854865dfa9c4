// The end of a game: the winner, the order of finishing, the tally, and how the player did.

import { useEffect, useState } from "preact/hooks";
import { streak } from "../journey/days.ts";
import { firstTime } from "../memory/memory.ts";
import type { Sums } from "../protocol.ts";
import type { Venue } from "../session/venue.ts";
import { narrator } from "../table/narration.ts";
import { Both, Button } from "../ui/button.tsx";
import { Face } from "../ui/face.tsx";
import { Icon } from "../ui/icon.tsx";
import { nameOf, shortNameOf } from "../ui/names.ts";
import { usePage, useWatched } from "../ui/page.ts";
import type { Words } from "../ui/words.ts";
import { useReview } from "./use-review.ts";

const PETALS = 28;

export function Ending({ venue }: { venue: Venue }) {
  const { t, memory, voice } = usePage();
  const { game, players, you, local, room } = useWatched(venue.party);
  const winner = players[game?.winner ?? -1];
  const sums = venue.party.sessions().flatMap((session) => {
    const result = session.get().game?.result;
    const name = you === null ? shortNameOf(t, players[result?.you ?? -1]) : "";
    return result?.sums?.asked ? sumsWords(t, result.sums, name) : [];
  });
  const days = venue.kind === "daily" ? streak(memory.get("days"), new Date()) : 0;
  const retried = venue.kind === "daily" && (game?.game ?? 0) > 1;
  const lines = [
    ...sums,
    ...(days && retried ? [t("journey.first_try_counts", { count: days })] : []),
    ...(days > 1 && !retried ? [t("home.streak", { count: days })] : []),
  ];
  useEffect(() => voice.say(lines.join(" ")), []);
  // The room's tally, if the host has cleared it since.
  const winsOf = (seat: number) =>
    (
      room?.seats.find(({ id, name }) =>
        id == null ? name === players[seat].name : id === players[seat].id,
      ) ?? players[seat]
    ).wins ?? 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, by keys too
    <section id="ending" tabIndex={0} aria-labelledby="status">
      {winner && (
        <div class="champion" aria-hidden="true">
          <i class="rays" />
          <Face seat={winner} />
          <i class="trophy" />
        </div>
      )}
      <ol class="standings">
        {game?.result?.order?.map((seat, place) => {
          const name = seat === you ? t("table.you") : nameOf(t, players[seat]);
          const count = winsOf(seat);
          return (
            <li key={seat} class={seat === game.winner ? "won" : ""}>
              <Both words={`${name}: ${t("table.tally", { count })}`}>
                {winner && <b>{place + 1}</b>}
                <Face seat={players[seat]} />
                <span class="name" translate={false}>
                  {name}
                </span>
                {count > 0 && (
                  <span class="wins">
                    <Icon name="crown" />
                    {count}
                  </span>
                )}
              </Both>
            </li>
          );
        })}
      </ol>
      <div class="remarks">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {winner && !sums.length && <Remarks venue={venue} />}
        <InstallOffer />
      </div>
      {winner && (local.includes(game?.winner ?? -1) || venue.kind === "online") && (
        <div class="shower" aria-hidden="true">
          {Array.from({ length: PETALS }, (_, petal) => (
            <i key={petal} style={{ "--petal": petal, "--across": (petal * 37) % 100 }} />
          ))}
        </div>
      )}
    </section>
  );
}

function sumsWords(t: Words, { asked, right }: Sums, name: string): string {
  const praise = t(
    `sums.praise.${right === asked ? "all" : right >= asked * 0.7 ? "most" : "some"}`,
  );
  return `${t(name ? "sums.result" : "sums.result_you", { name, asked, right })} ${praise}`;
}

/** One true highlight, and how many of the real decisions matched the coach. */
function Remarks({ venue }: { venue: Venue }) {
  const scene = useWatched(venue.party);
  const { you, turns, players, game } = scene;
  const { t } = usePage();
  if (you !== null && venue.kind !== "online") return <Coached venue={venue} seat={you} />;
  const last = turns[turns.length - 1];
  if (!last?.bust) return null;
  // Nobody is blamed for a card that a bot played for them.
  if (last.by) return <p id="last-card">{narrator(t, scene, shortNameOf).played(last)}</p>;
  return (
    <p id="last-card">
      {t("review.ended_on", {
        name: shortNameOf(t, players[last.seat]),
        total: last.total,
        count: game?.turn ?? 0,
      })}
    </p>
  );
}

function Coached({ venue, seat }: { venue: Venue; seat: number }) {
  const { t, voice } = usePage();
  const review = useReview(venue, seat);
  const { decisions, highlight, rules } =
    review && "positions" in review ? review : ({} as Record<string, undefined>);
  const best = highlight
    ? t(`highlight.${highlight.kind}`, { count: highlight.count, top: (rules?.bust_at ?? 0) - 1 })
    : "";
  const { matched = 0, faced = 0 } = decisions ?? {};
  const score = faced ? t("review.matched", { matched, count: faced }) : "";
  useEffect(() => voice.say(`${best} ${score}`.trim()), [best, score]);
  return (
    <p key={score} id="coached">
      {best && <b class="highlight">{best} </b>}
      {score}
      {score && <i class="matched" style={{ "--share": matched / faced }} />}
    </p>
  );
}

/** Made once on a device, after a finished game, and only where the browser can install. */
function InstallOffer() {
  const { t, install, memory } = usePage();
  const [offered] = useState(() => Boolean(install.get()) && firstTime(memory, "install"));
  const prompt = useWatched(install);
  return offered && prompt ? (
    <Button id="install" onClick={prompt}>
      <Icon name="phone" />
      {t("review.install")}
    </Button>
  ) : null;
}
