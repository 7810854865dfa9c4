"""After a game: which moves cost the most, judged only on what their player could know."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from ninetynine.bots.coach import Hint, explain
from ninetynine.bots.hard import best_move, win_chances
from ninetynine.engine.game import Game
from ninetynine.engine.record import Record

# Smaller differences are within the network's own error.
_REAL_COST = 0.02
_SHOWN = 3


class Judgement(Struct, frozen=True):
    turn: int  # the move is `game.history[turn]`
    cost: float  # the chance to win that it lost, by the network's estimate, from 0 to 1
    better: Hint


def judge(game: Game, seat: int) -> Iterator[Judgement]:
    """One judgement for each of the seat's moves. It is lazy, so a server can pause in between."""
    for before, turn in zip(Record.of(game).games(), game.history, strict=False):
        if turn.seat == seat:
            view = before.view(seat)
            better = best_move(view)
            best, made = win_chances(view, [better, turn.move])
            cost = 0.0 if better == turn.move else max(0.0, best - made)
            yield Judgement(view.turn, cost, explain(view, better))


def costliest(judgements: Iterable[Judgement]) -> list[Judgement]:
    """Up to three moves that really cost something, in the order they were played."""
    costly = [judgement for judgement in judgements if judgement.cost >= _REAL_COST]
    worst = sorted(costly, key=lambda judgement: -judgement.cost)[:_SHOWN]
    return sorted(worst, key=lambda judgement: judgement.turn)
