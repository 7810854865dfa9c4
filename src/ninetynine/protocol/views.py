"""A room as one client may see it. Every field is listed: nothing is copied and then deleted."""

from ninetynine.bots.coach import Hint
from ninetynine.engine.moves import Move, Turn
from ninetynine.engine.rules import Rules
from ninetynine.engine.view import View
from ninetynine.protocol.frames import (
    ClaimInfo,
    Countdown,
    GameFrame,
    HintFrame,
    MoveInfo,
    Result,
    RoomFrame,
    SeatInfo,
    Sums,
    TurnInfo,
)
from ninetynine.protocol.rule_sheet import rule_sheet
from ninetynine.rooms.room import Match, Room, Seat

MAX_RECENT = 12


def room_frame(room: Room, key: bytes, build: str) -> RoomFrame:
    you, host = room.seat_of(key), room.seat_with_id(room.host)
    is_host = you is not None and you == host
    match = room.match
    rules = match.game.rules if match and room.playing else Rules.from_options(room.settings.rules)
    return RoomFrame(
        you=you,
        host=host,
        seats=seat_infos(room.seats),
        settings=room.settings,
        rules=rule_sheet(rules),
        spectators=room.spectators,
        build=build,
        claims=tuple(ClaimInfo(c.number, c.id) for c in room.claims if is_host or c.key == key),
    )


def game_frame(
    match: Match, seat: int | None, recent: tuple[TurnInfo, ...], countdown: Countdown | None
) -> GameFrame:
    """`seat` is None for a spectator."""
    game = match.game
    to_play = game.to_play
    return GameFrame(
        game=match.number,
        turn=len(game.history),
        to_play=to_play,
        total=game.total,
        direction=game.direction,
        lives=game.lives,
        over=to_play is None,
        winner=game.winner if to_play is None else None,
        hand=() if seat is None else game.hands[seat],
        moves=_moves(match, game.view(seat)) if seat is not None and seat == to_play else (),
        recent=recent,
        countdown=countdown,
        result=_result(match, seat) if to_play is None else None,
    )


def recent_turns(match: Match, since: int) -> tuple[TurnInfo, ...]:
    """The turns from `since` on: at least the last, and at most `MAX_RECENT`."""
    history = match.game.history
    end = len(history)
    first = max(0, end - MAX_RECENT, min(since, end - 1))
    return tuple([turn_info(number, history[number]) for number in range(first, end)])


def turn_info(number: int, turn: Turn) -> TurnInfo:
    return TurnInfo(
        turn=number,
        seat=turn.seat,
        card=turn.card,
        total=turn.total,
        bust=turn.bust,
        value=turn.value,
        target=turn.target,
        effect=turn.effect,
        lives=turn.lives if turn.bust else None,
        shuffled=turn.shuffled,
    )


def hint_frame(game: int, turn: int, hint: Hint) -> HintFrame:
    return HintFrame(game, turn, bare_move(hint.move), hint.reason, dict(hint.facts))


def bare_move(move: Move) -> MoveInfo:
    return MoveInfo(move.card, move.value, move.target)


def seat_infos(seats: tuple[Seat, ...]) -> tuple[SeatInfo, ...]:
    return tuple(
        SeatInfo(seat.name, seat.bot, seat.away_since is None, seat.id, seat.wins, seat.stand_in)
        for seat in seats
    )


def _moves(match: Match, view: View) -> tuple[MoveInfo, ...]:
    if match.sums:
        return tuple(map(bare_move, view.legal_moves()))
    rules, moves = view.rules, []
    for move in view.legal_moves():
        total = rules.total_after(view.total, move.card, move.value)
        moves.append(MoveInfo(move.card, move.value, move.target, total, total >= rules.bust_at))
    return tuple(moves)


def _result(match: Match, seat: int | None) -> Result:
    sums = Sums(*match.sums[seat]) if match.sums and seat is not None else None
    return Result(seat, seat_infos(match.final_seats), sums)
