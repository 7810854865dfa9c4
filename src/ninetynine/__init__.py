"""99 (निन्यानवे), the counting card game."""

from ninetynine.engine.errors import IllegalMove, InvalidRecord, InvalidRules
from ninetynine.engine.game import Game
from ninetynine.engine.moves import Move, Turn
from ninetynine.engine.record import Record
from ninetynine.engine.rules import Rules
from ninetynine.engine.view import View

__all__ = [
    "Game",
    "IllegalMove",
    "InvalidRecord",
    "InvalidRules",
    "Move",
    "Record",
    "Rules",
    "Turn",
    "View",
]
