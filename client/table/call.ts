// The one thing that most needs the player's attention, apart from the game itself.

import type { SeatInfo } from "../protocol.ts";
import type { State } from "../session/reduce.ts";
import { isHost, isPlaced, isRunning, isSeated, type Scene } from "../session/scene.ts";

export type Call =
  | { kind: "blocked" | "reconnecting" | "waiting" | "move_waiting" | "claim" | "deserted" }
  | { kind: "trouble"; code: string }
  | { kind: "nudged" | "counted_away" | "nudge" | "nudge_sent"; seat: SeatInfo }
  | { kind: "host_away" | "one_more" | "host_asked"; seat: SeatInfo };

/** The person on another phone whom the room is waiting for. */
export function awaitedOf(scene: Scene, states: State[]): SeatInfo | undefined {
  const { room, game } = scene;
  const seat = (isRunning(scene) ? game?.to_play : room?.host) ?? -1;
  const person = room?.seats[seat];
  const here = states.some((state) => state.room?.you === seat);
  return person?.present && !person.bot && !here && states.some(isPlaced) ? person : undefined;
}

/** The seat that has asked for another game, once this one is over. */
function askingSeat({ game, reaction }: Scene): number | null {
  return game?.over && reaction?.reaction === "one_more" ? reaction.seat : null;
}

/** Whoever has asked the host, at this phone, for another game. */
export function askerOf(scene: Scene): SeatInfo | undefined {
  const { room, hosting, local } = scene;
  const seat = askingSeat(scene);
  return hosting && seat !== null && !local.includes(seat) ? room?.seats[seat] : undefined;
}

/** Whoever at this phone has been nudged, or is counted as away for not answering. */
export function ownSeatCalled({ room }: State): SeatInfo | undefined {
  const seat = room?.seats[room.you ?? -1];
  return seat?.nudged || seat?.present === false ? seat : undefined;
}

/** Whether a touch of this phone should tell the room that this person is here. */
export function owesHere(state: State, states: State[]): boolean {
  // Alone on a phone, someone who gave way is at the door, and chooses there.
  const leftOut = state.room?.former?.why === "gave_way" && states.some(isPlaced);
  const said = state.wishes.some(({ message }) => message.type === "here");
  return (leftOut || Boolean(ownSeatCalled(state))) && !said;
}

export function callOf(scene: Scene, states: State[], waitedLong: boolean): Call | null {
  const troubled = states.find(({ trouble }) => trouble);
  if (troubled?.trouble) return { kind: "trouble", code: troubled.trouble };
  if (scene.link === "blocked") return { kind: "blocked" };
  const late = states.flatMap(({ wishes }) => wishes).filter((wish) => wish.late);
  if (late.some(({ message }) => message.type === "play")) return { kind: "move_waiting" };
  if (scene.link === "network") return { kind: "reconnecting" };
  if (late.length && scene.greeted) return { kind: "waiting" };

  const called = states.map(ownSeatCalled).find(Boolean);
  if (called) return { kind: called.present ? "nudged" : "counted_away", seat: called };
  if (states.some((state) => isHost(state) && state.room?.claims?.length)) return { kind: "claim" };
  if (scene.room?.deserted) return { kind: "deserted" };
  const asker = askerOf(scene);
  if (asker) return { kind: "one_more", seat: asker };
  const host = scene.room?.seats[scene.room.host ?? -1];
  if (scene.game?.over && host?.present === false && states.some(isSeated))
    return { kind: "host_away", seat: host };
  const seat = awaitedOf(scene, states);
  if (seat?.nudged) return { kind: "nudge_sent", seat };
  if (seat && waitedLong) return { kind: "nudge", seat };
  return seat && askingSeat(scene) !== null ? { kind: "host_asked", seat } : null;
}
