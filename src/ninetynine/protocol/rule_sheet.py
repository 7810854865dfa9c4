"""The rules laid out for a page, which holds none of its own."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from ninetynine.engine.effects import Effect
from ninetynine.engine.rules import Rules


class RuleSheet(Struct, frozen=True):
    hand_size: int
    lives: int
    bust_at: int
    after_bust: Literal["reset", "redeal", "keep"]
    floor: bool
    cards: dict[str, Effect]  # each rank ("A", "10"), and single cards that differ ("AS", "10H")
    changed: tuple[str, ...]  # the keys above, and in `cards`, that differ from the standard game


@lru_cache(maxsize=256)
def rule_sheet(rules: Rules) -> RuleSheet:
    standard = Rules.of()
    numbers = {name: value for name, value in rules.options().items() if name != "cards"}
    changed = [key for key, effect in rules.cards.items() if effect != standard.cards.get(key)]
    changed += [name for name, value in numbers.items() if value != getattr(standard, name)]
    return RuleSheet(**numbers, cards=dict(rules.cards), changed=tuple(changed))
