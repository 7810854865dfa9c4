"""The move that `hard` would make, and a true reason for it.

The network gives no reasons. The coach names the most telling fact about its move, and
checks that fact against the view, so it holds under any house rules.
"""

from typing import TypeAlias

from msgspec import Struct

from ninetynine.bots.deck import ALL_CARDS, BIT, bits, count, deck_of
from ninetynine.bots.hard import best_move
from ninetynine.engine.cards import rule_key
from ninetynine.engine.moves import Move, next_seat
from ninetynine.engine.view import View

Facts: TypeAlias = dict[str, int | str]

_CLOSE = 10  # a total with less room than this is a threat


class Hint(Struct, frozen=True):
    move: Move
    reason: str  # the catalogue has its sentence under "coach.<reason>"
    facts: Facts  # the sentence's placeholders


def hint(view: View) -> Hint:
    return explain(view, best_move(view))


def explain(view: View, move: Move) -> Hint:
    """`move` is safe, unless no move is."""
    safe = [other for other in view.legal_moves() if not view.busts(other)]
    if not safe:
        return Hint(move, "no_safe_move", {})
    if len(safe) == 1:
        return Hint(move, "only_safe_move", {})
    reason, facts = _threat(view, move) or _thrift(view, move, safe) or _plain_fact(view, move)
    return Hint(move, reason, facts)


def _threat(view: View, move: Move) -> tuple[str, Facts] | None:
    """What the move does to the player who must answer it."""
    deck, total, seat = deck_of(view.rules), view.total_after(move), _answering_seat(view, move)
    room = deck.top - total
    if seat == view.you or room >= _CLOSE:
        return None
    unseen = _unseen(view)
    answers = count(unseen & (deck.rescues | deck.fits[room]))
    if not answers:
        return "no_answer", {"seat": seat, "total": total}
    if room == 0 and _bust_last_time(view, seat):
        return "just_bust", {"seat": seat, "total": total}
    if 3 * answers <= count(unseen):
        return "few_answers", {"seat": seat, "total": total, "count": answers}
    return None


def _thrift(view: View, move: Move, safe: list[Move]) -> tuple[str, Facts] | None:
    """What the move does for the hand."""
    deck, total = deck_of(view.rules), view.total_after(move)
    rescues = [card for card in view.hand if BIT[card] & deck.rescues]
    if move.card in rescues:
        if all(other.card in rescues for other in safe):
            return "rescue_needed", {"total": total}
        if len(rescues) > 1:
            return "spare_rescue", {"count": len(rescues) - 1, "top": deck.top}
        return None
    # "Keep your 5" would puzzle someone who is told to play another 5.
    if kept := [card for card in rescues if card[0] != move.card[0]]:
        rank = rule_key(kept[0][0])
        if tops := count(_unseen(view) & deck.tops):
            return "keep_against_top", {"rank": rank, "count": tops, "top": deck.top}
        return "keep_rescue", {"rank": rank, "top": deck.top}
    effects = view.rules.effects
    needs = [min(effects[card].amounts) for card in view.hand if card not in rescues]
    if min(needs) < min(effects[move.card].amounts) == max(needs):
        return "shed_big", {}
    return None


def _plain_fact(view: View, move: Move) -> tuple[str, Facts]:
    total, seat = view.total_after(move), _answering_seat(view, move)
    if seat == view.you:
        return "play_again", {"total": total}
    if seat != next_seat(view.you, view.direction, view.lives):
        return "turn_to", {"seat": seat, "total": total}
    if total < view.total:
        return "make_room", {"total": total}
    return "best_chance", {"total": total}


def _answering_seat(view: View, move: Move) -> int:
    effect = view.rules.effects[move.card].turn
    if move.target is not None:
        return move.target
    direction = -view.direction if effect == "reverse" else view.direction
    seat = next_seat(view.you, direction, view.lives)
    return next_seat(seat, direction, view.lives) if effect == "skip" else seat


def _unseen(view: View) -> int:
    return ALL_CARDS & ~bits(view.hand) & ~bits(view.played)


def _bust_last_time(view: View, seat: int) -> bool:
    """Whether the seat bust on its last turn, and still has that hand but for one card."""
    if view.rules.after_bust == "redeal":
        return False
    recent = reversed(view.history[-2 * len(view.lives) :])
    return next((turn.bust for turn in recent if turn.seat == seat), False)
