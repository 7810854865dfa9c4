"""Games in a room: the deal, people's moves, bots' moves and hints."""

from random import Random

from msgspec.structs import replace

from ninetynine.bots import bot
from ninetynine.bots.coach import Hint, hint
from ninetynine.engine.game import Game
from ninetynine.engine.moves import Move
from ninetynine.engine.rules import MIN_PLAYERS, Rules
from ninetynine.engine.spelling import quote
from ninetynine.rooms.commands import AskHint, Play
from ninetynine.rooms.lobby import reseat
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.room import Match, Room
from ninetynine.rooms.settings import STAND_IN_LEVEL


class WrongTotal(Refusal):
    """The one refusal that leaves a mark: `room` notes it for the player's accuracy."""

    room: Room


def start(room: Room, number: int, now: int, rng: Random) -> Room:
    last = room.match
    expected = last.number + 1 if last else 1
    if 0 < number < expected:
        raise Refusal("already_started", f"Game {number} has been dealt already.")
    if room.playing:
        raise Refusal("game_in_progress", "This game is not over yet.")
    if number != expected:
        raise Refusal("wrong_game", f"The next game is {expected}, not {quote(number)}.")
    room = reseat(room)
    players = len(room.seats)
    if players < MIN_PLAYERS:
        raise Refusal("not_enough_players", "A game needs two players. Add a bot or a friend.")
    first = (last.game.opening.to_play + 1) % players if last else None
    game = Game.deal(Rules.from_options(room.settings.rules), players, rng, first)
    return replace(
        room,
        seats=tuple(replace(seat, stand_in=False) for seat in room.seats),
        match=Match(number, game, now, sums=((0, 0),) * players if room.settings.say_total else ()),
    )


def play(room: Room, key: bytes, command: Play, now: int, rng: Random) -> Room:
    seat = room.own_seat(key)
    match, move = _match(room, command.game), Move(command.card, command.value, command.target)
    if 0 <= command.turn < len(match.game.history):
        earlier = match.game.history[command.turn]
        if earlier.seat == seat and earlier.move == move:
            raise Refusal("already_played", "That move has been played already.")
    _check_turn(match.game, seat, command.turn)
    game = match.game.play(move, rng)
    if match.sums:
        match = _mark_sum(room, match, seat, command.said, game.history[-1].total)
    return _after_move(room, match, game, now)


def play_by_bot(room: Room, match: Match, seat: int, now: int, rng: Random) -> Room:
    player = bot(room.seats[seat].bot or STAND_IN_LEVEL)
    game = match.game.play(player(match.game.view(seat), rng), rng)
    return _after_move(room, match, game, now)


def hurry(room: Room, number: int) -> Room:
    match = _match(room, number)
    if not room.playing:
        raise Refusal("no_game", "The game is over.")
    seats = zip(room.seats, match.game.lives, strict=True)
    if len(room.people) > 1 and any(left and not seat.bot for seat, left in seats):
        raise Refusal("people_still_playing", "A person is still in the game.")
    return replace(room, match=replace(match, hurry=True))


def hint_for(room: Room, key: bytes, ask: AskHint) -> Hint:
    seat = room.own_seat(key)
    if len(room.people) > 1 and not room.settings.hints:
        raise Refusal("hints_off", "The host has not allowed hints at this table.")
    game = _match(room, ask.game).game
    _check_turn(game, seat, ask.turn)
    return hint(game.view(seat))


def _match(room: Room, number: int) -> Match:
    if room.match is None:
        raise Refusal("no_game", "No game has been dealt.")
    if number != room.match.number:
        raise Refusal("wrong_game", f"This is game {room.match.number}, not {quote(number)}.")
    return room.match


def _check_turn(game: Game, seat: int, turn: int) -> None:
    if game.to_play is None:
        raise Refusal("no_game", "The game is over.")
    if turn != len(game.history):
        raise Refusal("stale_turn", f"This is turn {game.turn}, not {quote(turn)}.")
    if seat != game.to_play:
        raise Refusal("not_your_turn", f"It is the turn of seat {game.to_play}.")


def _mark_sum(room: Room, match: Match, seat: int, said: int | None, total: int) -> Match:
    if said is None:
        raise Refusal("total_required", "At this table a move gives its new total as 'said'.")
    if said != total:
        miss = WrongTotal("wrong_total", f"The new total is not {quote(said)}. Try again.")
        miss.room = replace(room, match=replace(match, missed=True))
        raise miss
    asked, right = match.sums[seat]
    own = (asked + 1, right + (not match.missed))
    return replace(match, sums=(*match.sums[:seat], own, *match.sums[seat + 1 :]))


def _after_move(room: Room, match: Match, game: Game, now: int) -> Room:
    still_hurried = match.hurry and room.seats[game.history[-1].seat].bot is not None
    match = Match(match.number, game, now, match.sums, hurry=still_hurried)
    if game.to_play is not None:
        return replace(room, match=match)
    seats = tuple(
        replace(seat, wins=seat.wins + (number == game.winner), stand_in=False)
        for number, seat in enumerate(room.seats)
    )
    return replace(room, seats=seats, match=replace(match, final_seats=seats))
