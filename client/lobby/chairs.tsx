// The seats of a room, taken or empty, round a table.

import type { ComponentChildren } from "preact";
import type { RoomFrame, SeatInfo } from "../protocol.ts";
import { isRunning } from "../session/scene.ts";
import type { Venue } from "../session/venue.ts";
import { Face } from "../ui/face.tsx";
import { Icon } from "../ui/icon.tsx";
import { characterOf, nameOf, splitName } from "../ui/names.ts";
import { usePage } from "../ui/page.ts";
import { hasRoomForPerson } from "./adding.tsx";
import { botsOf, peopleOf, seatLimit } from "./bots.ts";
import { InviteDialog } from "./invite.tsx";
import { AddPerson, BotDialog, PersonDialog } from "./seat-dialogs.tsx";
import { useRoom } from "./use-room.ts";

/** `children` lie in the middle of the table. */
export function Chairs({ venue, children }: { venue: Venue; children?: ComponentChildren }) {
  const { t, dialog } = usePage();
  const { scene, room, settings } = useRoom(venue);
  const running = isRunning(scene);
  const invites = venue.kind === "online" && !room.in_class;
  const wished = botsOf(room, settings).map(({ number, level }): SeatInfo => {
    const sitting = room.seats.find((seat) => characterOf(seat) === number);
    return { name: `Bot ${number}`, bot: level, present: Boolean(sitting), wins: sitting?.wins };
  });
  const seats = running ? room.seats : [...peopleOf(room), ...wished];
  const free = running ? 0 : Math.max(0, seatLimit(room) - seats.length);
  const fill = () => dialog.set(invites ? <InviteDialog /> : <AddPerson venue={venue} />);
  return (
    <div class="round-table">
      <i class="cloth" />
      <div class="centre">{children || <Spread />}</div>
      <ul class="chairs" aria-label={t("lobby.players")}>
        {/* Keyed by place too, since a chair that moved would count as a layout shift. */}
        {seats.map((seat, place) => (
          <li key={`${place} ${seat.id ?? seat.name}`}>
            <Chair venue={venue} seat={seat} />
          </li>
        ))}
        {Array.from({ length: free }, (_, place) => (
          <li key={seats.length + place}>
            <button
              type="button"
              class="chair free"
              disabled={!invites && !hasRoomForPerson(venue)}
              onClick={fill}
            >
              <span class="face">
                <Icon name="plus" />
              </span>
              <small>{t(invites ? "lobby.invite_one" : "lobby.free_seat")}</small>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Those in the room who have no chair. */
export function Onlookers({ room: { waiting, spectators } }: { room: RoomFrame }) {
  const { t } = usePage();
  return (
    <p class="onlookers">
      {waiting && `${t("lobby.queue", { names: waiting.map(({ name }) => name).join(", ") })} `}
      {spectators > 0 && t("lobby.spectators", { count: spectators })}
    </p>
  );
}

/** The pack, fanned out before the deal. */
function Spread() {
  return (
    <div class="spread">
      {[-3, -2, -1, 0, 1, 2, 3].map((place) => (
        <i key={place} class="back" style={{ "--place": place }} />
      ))}
    </div>
  );
}

function Chair({ venue, seat }: { venue: Venue; seat: SeatInfo }) {
  const { t, dialog } = usePage();
  const { scene, room, sessionOf } = useRoom(venue);
  const isBot = seat.id == null;
  const own = sessionOf(seat.id);
  const place = room.seats.indexOf(seat);
  const shared = venue.party.sessions().length > 1;
  const online = venue.kind === "online";
  const facts = [
    own && online && t(shared ? "lobby.this_phone" : "lobby.you"),
    online && place === (room.owner ?? room.host) && t("lobby.host"),
    room.owner != null && place === room.host && t("lobby.acting_host"),
    seat.bot && t(isBot ? `home.level.${seat.bot}` : "lobby.left"),
    !seat.present && !seat.bot && t("table.tag.away"),
  ];
  const [name, number] = splitName(nameOf(t, seat));
  const editable = isBot
    ? scene.hosting && !isRunning(scene)
    : Boolean(own) || (scene.hosting && !seat.bot);
  const open = () =>
    dialog.set(
      isBot ? (
        <BotDialog venue={venue} number={characterOf(seat)} />
      ) : (
        <PersonDialog venue={venue} id={seat.id ?? 0} />
      ),
    );
  return (
    <button
      type="button"
      class="chair"
      data-faint={!seat.present || undefined}
      disabled={!editable}
      onClick={open}
    >
      <Face seat={seat} />
      <b class="name" translate={false}>
        <span>{name}</span>
        {number}
      </b>{" "}
      <small class="name">{facts.filter(Boolean).join(" · ")}</small>
      {Boolean(seat.wins) && (
        <span class="wins">
          <Icon name="crown" />
          <span aria-hidden="true">{seat.wins}</span>
          <span class="sr-only">{t("table.tally", { count: seat.wins ?? 0 })}</span>
        </span>
      )}
    </button>
  );
}
