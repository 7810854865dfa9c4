"""Damage can leave a stored room with the right types and impossible contents."""

from itertools import chain

from msgspec.structs import asdict

from ninetynine.engine.cards import DECK
from ninetynine.engine.rules import MAX_PLAYERS
from ninetynine.rooms.room import Match, Room, Seat
from ninetynine.rooms.settings import Settings

_MAX_TIME = 2**53
_DECK = list(DECK)


def is_sound(room: Room) -> bool:
    """False, or a `ValueError`, for a room that could not be shown or played on."""
    Settings().changed(asdict(room.settings))
    return (
        0 <= room.touched < _MAX_TIME
        and len(room.seats) <= MAX_PLAYERS
        and all((seat.key is None) != (seat.bot is None) for seat in room.seats)
        and all(seat.id is not None for seat in room.people)
        and (room.match is None or _match_is_sound(room.match, room.seats))
    )


def _match_is_sound(match: Match, seats: tuple[Seat, ...]) -> bool:
    game = match.game
    players = len(match.final_seats if game.over else seats)
    held = [game.rules.hand_size if left > 0 else 0 for left in game.lives]
    return (
        players == len(game.lives) == len(game.opening.lives)
        and len(match.sums) in (0, players)
        and [len(hand) for hand in game.hands] == held
        and sorted(chain(*game.hands, game.played, game.pile, game.buried)) == _DECK
        and game.direction in (1, -1)
        and min(game.lives, default=-1) >= 0
        and (
            game.to_play is None
            or (0 <= game.to_play < players and 0 < held[game.to_play] < sum(held))
        )
    )
