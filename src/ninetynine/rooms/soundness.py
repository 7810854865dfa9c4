"""Damage can leave a stored room with the right types and impossible contents."""

from functools import lru_cache
from itertools import chain

import msgspec
from msgspec.structs import asdict

from ninetynine.engine.cards import DECK
from ninetynine.engine.game import MAX_TURNS, Game
from ninetynine.engine.rules import MAX_PLAYERS
from ninetynine.rooms.room import Match, Room, Seat
from ninetynine.rooms.settings import Settings

# Far beyond any real time or count, and far enough below 2**64 that sums can still be stored.
_MAX_NUMBER = 2**53
_DECK = list(DECK)


def is_sound(room: Room) -> bool:
    """False, or a `ValueError`, for a room that could not be shown or played on."""
    _check_settings(msgspec.msgpack.encode(room.settings))
    return (
        _in_range(room.touched, room.awake_since, room.last_id)
        and len(room.seats) <= MAX_PLAYERS
        and all(map(_seat_is_sound, room.seats))
        and (room.host is None or room.seat_with_id(room.host) is not None)
        and _in_range(*[lease.until for lease in room.leases])
        and (room.match is None or _match_is_sound(room.match, room.seats))
    )


@lru_cache(maxsize=256)
def _check_settings(encoded: bytes) -> None:
    """Cached, since on a shared store each process checks each version of a room."""
    Settings().changed(asdict(msgspec.msgpack.decode(encoded, type=Settings)))


def _seat_is_sound(seat: Seat) -> bool:
    if seat.key is None:
        return seat.bot is not None and seat.away_since is None and _in_range(seat.wins)
    return seat.bot is None and seat.id is not None and _in_range(seat.wins, seat.away_since or 0)


def _match_is_sound(match: Match, seats: tuple[Seat, ...]) -> bool:
    game = match.game
    players = len(match.final_seats if game.over else seats)
    return (
        players == len(game.lives) == len(game.opening.lives)
        and len(match.sums) in (0, players)
        and _in_range(match.number, match.turn_since, game.opening.to_play, *chain(*match.sums))
        and _game_is_sound(game)
    )


def _game_is_sound(game: Game) -> bool:
    rules, players = game.rules, len(game.lives)
    held = [rules.hand_size if left > 0 else 0 for left in game.lives]
    return (
        2 <= players <= rules.max_players
        and [len(hand) for hand in game.hands] == held
        and sorted(chain(*game.hands, game.played, game.pile, game.buried)) == _DECK
        and game.direction in (1, -1)
        and 0 <= min(game.lives) <= max(game.lives) <= rules.lives
        and -100 * MAX_TURNS < game.total < rules.bust_at
        and (
            game.to_play is None
            or (0 <= game.to_play < players and 0 < held[game.to_play] < sum(held))
        )
    )


def _in_range(*numbers: int) -> bool:
    return not numbers or 0 <= min(numbers) <= max(numbers) < _MAX_NUMBER
