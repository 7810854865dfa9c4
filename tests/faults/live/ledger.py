"""The checker. It knows the standard rules and the protocol, and none of the product's code."""

from collections import defaultdict

_CHOICES = {"A": (1, 11), "T": (10, -10)}


class Ledger:
    """All that the people at one table sent and were shown. A place is a game and a turn."""

    def __init__(self, people):
        self.people = people  # They hold the first seats.
        self.latest = (0, 0)
        self.faults = {"lost": set(), "doubled": set(), "wrong": set()}  # of places
        self.turns = {}
        self.audited = 0
        self._sent = defaultdict(set)
        self._states = {}
        self._hands = {}
        self._excused = set()

    def sent(self, seat, play):
        self._sent[play["game"], play["turn"], seat].add((play["card"], play.get("value")))

    def excuse(self, seat):
        """This person was cut off for so long that a stand-in may rightly have played."""
        self._excused.add((self.latest[0], seat))

    def shown(self, seat, frame, at_least):
        """`at_least` is a place that had been acknowledged before this frame was asked for."""
        place = (frame["game"], frame["turn"])
        if place < at_least:
            self.went_back(place, at_least)
        self.latest = max(self.latest, place)
        state = (frame["total"], frame["direction"], frame["lives"], frame["to_play"])
        agrees = self._states.setdefault(place, state) == state
        agrees &= self._hands.setdefault((*place, seat), frame["hand"]) == frame["hand"]
        if not agrees:
            self.faults["lost"].add((frame["game"], max(0, frame["turn"] - 1)))
        for turn in frame["recent"]:
            self._note((frame["game"], turn["turn"]), turn["seat"], turn["card"], turn.get("value"))

    def went_back(self, place, acknowledged):
        self.faults["lost"].update(each for each in self.turns if place <= each < acknowledged)
        self.faults["lost"].update([] if acknowledged[1] else [acknowledged])  # a deal

    def audit(self, game, record):
        """Replay a finished game's record, and compare each step with what was acknowledged."""
        opening, draws = record["opening"], iter(record["draws"])
        hands, lives = [list(hand) for hand in opening["hands"]], list(opening["lives"])
        total, direction, seat = 0, 1, opening["to_play"]
        for turn, move in enumerate([*record["moves"], None]):
            place, state = (game, turn), (total, direction, lives, seat)
            if self._states.get(place, state) != state or any(
                sorted(self._hands.get((*place, each), hand)) != sorted(hand)
                for each, hand in enumerate(hands)
            ):
                self.faults["wrong"].add(place)
            if move is None:
                break
            card, value = move["card"], move.get("value")
            if (
                seat is None
                or card not in hands[seat]
                or value not in _CHOICES.get(card[0], [None])
            ):
                self.faults["wrong"].add(place)
                return
            self._note(place, seat, card, value)
            hands[seat].remove(card)
            total = _total_after(total, card[0], value)
            direction *= -1 if card[0] == "9" else 1
            if total > 99:
                total, lives[seat] = 0, lives[seat] - 1
            hands[seat] = [*hands[seat], next(draws)] if lives[seat] else []
            seat = _next_seat(seat, direction, lives)
        if seat is not None:
            self.faults["wrong"].add(place)
        self.faults["lost"].update(each for each in self.turns if place <= each < (game + 1, 0))
        self.audited += 1

    def _note(self, place, seat, card, value):
        if self.turns.setdefault(place, (seat, card, value)) != (seat, card, value):
            self.faults["lost"].add(place)
        is_theirs = (card, value) in self._sent.get((*place, seat), ())
        if seat < self.people and not is_theirs and (place[0], seat) not in self._excused:
            self.faults["doubled"].add(place)


def _total_after(total, rank, value):
    if rank == "K":
        return 99
    return max(0, total + (value or (10 if rank in "JQ" else int(rank))))


def _next_seat(seat, direction, lives):
    around = [(seat + direction * step) % len(lives) for step in range(1, len(lives) + 1)]
    living = [each for each in around if lives[each]]
    return living[0] if len(living) > 1 else None
