"""Players that see only their `View`."""

from collections.abc import Callable
from random import Random

from ninetynine.engine.moves import Move
from ninetynine.engine.view import View


def _any_safe_move(view: View, rng: Random) -> Move:
    moves = view.legal_moves()
    return rng.choice([move for move in moves if not view.busts(move)] or moves)


def bot(level: str) -> Callable[[View, Random], Move]:
    return _any_safe_move
