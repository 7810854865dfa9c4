// How a table on the device changes. Each step is pure, and refuses with the server's codes.

import type { ClientMessage, Configure, Play, RuleSheet, Sit } from "../protocol.ts";
import { CAST, levelOf } from "./cast.ts";
import { viewOf, winnerOf } from "./game.ts";
import { type Move, sameMove } from "./moves.ts";
import { maxPlayers } from "./rules.ts";
import { dealSeeded, playSeeded } from "./seeded.ts";
import {
  type Match,
  peopleAt,
  reseat,
  running,
  type Seat,
  type Setup,
  seatOf,
  type Table,
} from "./table.ts";
import { legalMoves, made } from "./view.ts";

export type SheetOf = (options: Setup["options"]) => RuleSheet | undefined;

/** The next table, a refusal, or both: a wrong total is refused and yet remembered. */
export interface Outcome {
  table?: Table;
  refusal?: string;
}

const MAX_NAME_LETTERS = 24;
const MAX_NAME_LENGTH = 200;

/** Whoever holds the phone may do all that a host may. */
export function step(
  table: Table,
  token: string,
  message: ClientMessage,
  sheetOf: SheetOf,
): Outcome {
  const own = seatOf(table.seats, token);
  if (message.type === "sit") return sit(table, token, message);
  if (message.type === "configure") return configure(table, message, sheetOf);
  if (own === null) return { refusal: "not_seated" };
  switch (message.type) {
    case "start":
      return start(table, message.game);
    case "play":
      return playByPerson(table, own, message);
    case "leave":
      return vacate(table, table.seats[own].id);
    case "remove":
      return vacate(table, message.id);
    case "clear_wins":
      return { table: { ...table, seats: table.seats.map((seat) => ({ ...seat, wins: 0 })) } };
    case "here":
    case "hurry":
    case "react":
      return {};
    case "hint":
      return { refusal: whyNotNow(table, own, message) };
    default:
      return { refusal: "bad_message" };
  }
}

export function afterMove(table: Table, { missed: _, ...match }: Match, move: Move): Table {
  const game = playSeeded(match.deal, match.game, move);
  if (game.to_play !== null) return { ...table, match: { ...match, game } };
  const seats = table.seats.map((seat, at) =>
    at === winnerOf(game) ? { ...seat, wins: seat.wins + 1 } : seat,
  );
  return { ...table, seats, match: { ...match, game, finalSeats: seats } };
}

function sit(table: Table, token: string, { name: typed, face }: Sit): Outcome {
  const people = peopleAt(table);
  const own = people.find((seat) => seat.token === token);
  const wanted = typed.normalize().trim().replace(/\s+/g, " ");
  if (!/[^\s\p{C}\p{M}]/u.test(wanted)) return { refusal: "bad_name" };
  if (isTooLong(wanted)) return { refusal: "name_too_long" };
  const taken = people.filter((seat) => seat !== own).map((seat) => seat.name.toLowerCase());
  let name = wanted;
  for (let number = 2; taken.includes(name.toLowerCase()); number++) name = `${wanted} (${number})`;

  if (own) return { table: replaceSeat(table, own, { ...own, name, face: face ?? own.face }) };
  if (people.length >= maxPlayers(table.rules)) return { refusal: "room_full" };
  if (running(table)) return { refusal: "game_in_progress" };
  const id = table.lastId + 1;
  const person = { name, wins: 0, id, token, face: face ?? undefined };
  return { table: reseat({ ...table, lastId: id }, [...people, person]) };
}

function isTooLong(name: string): boolean {
  const { length } = [...name];
  // Counting letters is slow on a cheap phone, and Firefox before 125 cannot do it.
  const count = length > MAX_NAME_LETTERS && Intl.Segmenter;
  const letters = count ? [...new Intl.Segmenter().segment(name)].length : 0;
  return letters > MAX_NAME_LETTERS || length > MAX_NAME_LENGTH;
}

/** The person goes. During a game a bot plays their hand on. */
function vacate(table: Table, id: number | undefined): Outcome {
  const seat = peopleAt(table).find((person) => person.id === id);
  if (!seat) return { refusal: "no_such_person" };
  const left = replaceSeat(table, seat, { ...seat, token: undefined, plays: "medium" });
  return { table: running(table) ? left : reseat(left) };
}

const replaceSeat = (table: Table, old: Seat, fresh: Seat): Table => ({
  ...table,
  seats: table.seats.map((seat) => (seat === old ? fresh : seat)),
});

function configure(table: Table, wish: Configure, sheetOf: SheetOf): Outcome {
  const { bot_delay_ms = table.bot_delay_ms, hints = table.hints } = wish;
  const { rules: options = table.options, say_total = table.say_total } = wish;
  const rules = wish.rules ? sheetOf(options) : table.rules;
  const bots = botsWished(table, wish);
  if (!rules) return { refusal: "needs_network" };
  if (!bots) return { refusal: "bad_settings" };
  const changed = { ...table, options, rules, bots, say_total, bot_delay_ms, hints };
  const fixed = (each: Table) => JSON.stringify([each.rules, each.bots, !each.say_total]);
  if (fixed(changed) === fixed(table)) return { table: changed };
  if (running(table)) return { refusal: "game_in_progress" };
  if (peopleAt(table).length > maxPlayers(rules)) return { refusal: "too_many_cards" };
  return { table: reseat(changed) };
}

/** A bot whose level stays keeps its number and its manner. */
function botsWished({ bots }: Table, wish: Configure): Setup["bots"] | undefined {
  const levels = wish.bots ?? bots.map(({ plays }) => levelOf(plays));
  const unclaimed = new Set(bots);
  const staying = levels.map((level, at) =>
    bots.find(
      (bot) =>
        levelOf(bot.plays) === level &&
        bot.number === (wish.bot_numbers?.[at] ?? bot.number) &&
        unclaimed.delete(bot),
    ),
  );
  const free = CAST.map((_, at) => at + 1).filter((n) => !staying.some((bot) => bot?.number === n));
  const numbers = wish.bot_numbers ?? staying.map((bot) => bot?.number ?? free.shift() ?? 0);
  const known = numbers.every((number) => CAST[number - 1]);
  if (!known || new Set(numbers).size !== levels.length) return;
  return levels.map((level, at) => {
    const character = CAST[numbers[at] - 1];
    const plays = character.level === level ? character.plays : level;
    return staying[at] ?? { number: numbers[at], plays };
  });
}

function start(before: Table, number: number): Outcome {
  const last = before.match;
  const expected = (last?.number ?? 0) + 1;
  if (number < expected) return { refusal: "already_started" };
  if (running(before)) return { refusal: "game_in_progress" };
  if (number !== expected) return { refusal: "wrong_game" };
  const table = reseat(before);
  const { seats, rules, options, seed, sameDeal, say_total } = table;
  if (seats.length < 2) return { refusal: "not_enough_players" };
  // A person leads the first game, so that the first card waits for no bot.
  const first = last && !sameDeal ? (Number(last.game.opening.to_play) + 1) % seats.length : 0;
  const deal = [seed, sameDeal ? 1 : number] as const;
  const game = dealSeeded(deal, rules, seats.length, first);
  const sums = say_total ? seats.map(() => ({ asked: 0, right: 0 })) : undefined;
  return { table: { ...table, match: { number, deal, game, options, sums } } };
}

function playByPerson(table: Table, seat: number, wish: Play): Outcome {
  const { match } = table;
  const earlier = match?.number === wish.game ? match.game.history[wish.turn] : undefined;
  if (earlier?.seat === seat && sameMove(earlier, wish)) return { refusal: "already_played" };
  const refusal = whyNotNow(table, seat, wish);
  if (refusal || !match) return { refusal };

  const view = viewOf(match.game);
  const move = legalMoves(view).find((legal) => sameMove(legal, wish));
  if (!move) {
    return { refusal: view.hand.includes(wish.card) ? "bad_move_value" : "card_not_in_hand" };
  }
  if (match.sums && wish.said !== made(view, move)) {
    if (wish.said == null) return { refusal: "total_required" };
    return { refusal: "wrong_total", table: { ...table, match: { ...match, missed: true } } };
  }
  const sums = match.sums?.map((own, at) =>
    at === seat ? { asked: own.asked + 1, right: own.right + (match.missed ? 0 : 1) } : own,
  );
  return { table: afterMove(table, { ...match, sums }, move) };
}

function whyNotNow({ match }: Table, seat: number, at: { game: number; turn: number }) {
  if (match && match.number !== at.game) return "wrong_game";
  if (!match || match.finalSeats) return "no_game";
  if (match.game.history.length !== at.turn) return "stale_turn";
  return match.game.to_play === seat ? undefined : "not_your_turn";
}
