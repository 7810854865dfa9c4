"""The strongest level."""

from collections.abc import Sequence
from random import Random

from ninetynine.bots.deck import BIT, deck_of
from ninetynine.bots.patience import impatient_move
from ninetynine.bots.styles import moves_of
from ninetynine.engine.moves import Move
from ninetynine.engine.view import View


def hard(view: View, rng: Random) -> Move:
    return impatient_move(view) or best_move(view)


def best_move(view: View) -> Move:
    moves = moves_of(view)
    chances = win_chances(view, moves)
    return moves[chances.index(max(chances))]


def win_chances(view: View, moves: Sequence[Move]) -> list[float]:
    """A rough estimate: the share of all lives, where a rescue is worth a third of one."""
    rescues, lives = deck_of(view.rules).rescues, view.lives[view.you]
    return [
        (lives - view.busts(m) - bool(BIT[m.card] & rescues) / 3 + view.total_after(m) / 9999)
        / sum(view.lives)
        for m in moves
    ]
