// What the page knows, and what follows from it. Nothing here touches the page.

/** @import { GameFrame, MoveInfo, Play, RoomFrame, SeatInfo, TurnInfo } from "../protocol.js" */

export const TURNS_KEPT = 3;

export const state = {
  room: /** @type {RoomFrame | null} */ (null),
  game: /** @type {GameFrame | null} */ (null),
  // The last few turns of this game.
  turns: /** @type {TurnInfo[]} */ ([]),
  // A move that is sent and not yet seen in a game frame.
  pending: /** @type {Play | null} */ (null),
  // Why the last move was refused.
  refusal: "",
  hinted: /** @type {MoveInfo | null} */ (null),
  // Whether the first greeting is over, so that no game frame means no game.
  greeted: false,
  // The name to sit down with as soon as the table allows it.
  sitting: /** @type {string | null} */ (null),
  watching: false,
  // Whether a finished game has been put aside for the lobby.
  inLobby: false,
  gone: false,
};

/** @type {Set<() => void>} */
const drawers = new Set();

/**
 * Draws now and after every change.
 * @param {() => void} draw
 * @returns {() => void} stops it
 */
export function keepDrawn(draw) {
  drawers.add(draw);
  draw();
  return () => drawers.delete(draw);
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const draw of drawers) draw();
}

/** @returns {"loading" | "gone" | "join" | "lobby" | "table"} */
export function screen() {
  if (state.gone) return "gone";
  if (!state.room || !state.greeted) return "loading";
  if (!isSeated() && !state.watching) return "join";
  return state.game && !state.inLobby ? "table" : "lobby";
}

export function isSeated() {
  return state.room?.you != null;
}

export function isHost() {
  return isSeated() && state.room?.you === state.room?.host;
}

export function isRunning() {
  return state.game !== null && !state.game.over;
}

/**
 * The players of the game on the table: the room's seats may change once it is over.
 * @returns {SeatInfo[]}
 */
export function players() {
  return state.game?.result?.seats ?? state.room?.seats ?? [];
}

/** My seat in the game on the table. */
export function mySeat() {
  return (state.game?.result ?? state.room)?.you ?? null;
}

export function isMyTurn() {
  return isRunning() && state.game?.to_play === mySeat();
}

export function canPlay() {
  return isMyTurn() && !state.pending;
}

/**
 * Who follows the player to move, unless their card says otherwise.
 * @param {GameFrame} game
 */
export function nextSeat({ to_play, direction, lives }) {
  if (to_play === null) return null;
  const order = lives.map((_, step) => to_play + (step + 1) * direction + lives.length);
  return order.map((seat) => seat % lives.length).find((seat) => lives[seat]) ?? null;
}
