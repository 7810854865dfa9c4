// Filling a seat from this phone: with a bot, or with one more person.

import { isPlaced, isRunning } from "../session/scene.ts";
import type { Venue } from "../session/venue.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { usePage } from "../ui/page.ts";
import { botsOf, peopleOf, roomForBots, seating, seatLimit, withAnother } from "./bots.ts";
import { AddPerson } from "./seat-dialogs.tsx";
import { useRoom } from "./use-room.ts";

export function hasRoomForPerson({ party, kind }: Venue): boolean {
  const scene = party.get();
  const { room } = party.host().get();
  const running = isRunning(scene);
  if (!room || !isPlaced(scene) || (running && kind !== "online")) return false;
  // Bots give way to people, and between games so do those who are long away.
  const staying = peopleOf(room).filter(({ present }) => present || running);
  return staying.length + (room.waiting?.length ?? 0) < seatLimit(room);
}

export function Adding({ venue }: { venue: Venue }) {
  const { t, dialog } = usePage();
  const { scene, room, host, settings } = useRoom(venue);
  const bots = botsOf(room, settings);
  return (
    <>
      {scene.hosting && !isRunning(scene) && (
        <Button
          id="add-bot"
          disabled={bots.length >= roomForBots(room)}
          onClick={() => host.wish(seating(withAnother(bots)))}
        >
          <Icon name="plus" />
          {t("lobby.add_bot")}
        </Button>
      )}
      <Button
        id="add-person"
        disabled={!hasRoomForPerson(venue)}
        onClick={() => dialog.set(<AddPerson venue={venue} />)}
      >
        <Icon name="phone" />
        {t("lobby.add_person")}
      </Button>
    </>
  );
}
