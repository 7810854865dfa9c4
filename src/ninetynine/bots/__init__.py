"""Players that see only their `View`."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from ninetynine.engine.moves import Move
from ninetynine.engine.spelling import quote, suggest, word
from ninetynine.engine.view import View

__all__ = ["LEVELS", "Bot", "bot"]

Bot: TypeAlias = Callable[[View, Random], Move]

LEVELS = ("easy", "medium", "hard")


def bot(level: str) -> Bot:
    """The player of that level. The first call for "hard" loads NumPy and the networks."""
    match word(level) if isinstance(level, str) else level:
        case "easy":
            from ninetynine.bots.levels import easy

            return easy
        case "medium":
            from ninetynine.bots.levels import medium

            return medium
        case "hard":
            from ninetynine.bots.hard import hard

            return hard
    raise ValueError(f"{quote(level)} is not a level of bot. {suggest(level, LEVELS)}")
