"""Inputs that are nearly right, since those get furthest into a parser."""

import json
from collections import Counter
from contextlib import contextmanager

from ninetynine.engine.errors import CodedError
from ninetynine.live.client import encode

PIECES = [
    *"019AaKT +-/=.,_:;#%&?\"'`\\<>[]{}()\t\r\n\0\x1a\x7f\x85\xa0",
    *"९٩９²½Ⅸ①−–“İßﷺ♠\u0301\u093f\u094d\u200b\u200d\u202e\u2028\u3164\ufe0f\ufeff\uffff\U000e0041",
    *(
        "\ud800",
        "\udcff",
        "\U0010ffff",
        "👨‍👩‍👧",
        "🇮🇳",
        "आशा",
        "क्‍ष",
        "<script>",
        "{0}",
        "%s",
        "%00",
    ),
    *("max", "reverse", "skip", "pick", "true", "null", "nan", "1e999", "0x10", "../", "/r/"),
    *("cards", "lives", "classic", "easy", "[cards]\n", "9" * 30, "9" * 5000, "\\u0000", "\\ud800"),
]
NUMBERS = [0, 1, -1, 2, 3, 5, 6, 7, 10, -10, 11, 52, 99, 100, 255, 5000, 2**31, 2**53, 2**63 - 1]
NUMBERS += [-(2**63), 2**64 - 1]
_ODD = [None, True, False, 1.0, 0.5, -0.0, 1e308, float("inf"), float("nan"), 2**64, 10**400]


def text(rng):
    pieces = rng.choices(PIECES, k=rng.choice([0, 1, 1, 2, 4, 12]))
    return "".join(pieces)[:6000] * rng.choice([1] * 12 + [2, 30])


def value(rng, depth=2):
    match rng.randrange(6 if depth else 4):
        case 0 | 1:
            return text(rng)
        case 2:
            return rng.choice(NUMBERS)
        case 3:
            return rng.choice(_ODD)
        case 4:
            return [value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return {text(rng): value(rng, depth - 1) for _ in range(rng.randrange(3))}


def changed(rng, original):
    """A copy of a JSON-like value with one part dropped, added, repeated or replaced."""
    if isinstance(original, dict) and original and rng.random() < 0.95:
        copy, key = dict(original), rng.choice(list(original))
        match rng.randrange(10):
            case 0:
                del copy[key]
            case 1:
                copy[changed_text(rng, key)] = copy[key] if rng.random() < 0.5 else copy.pop(key)
            case _:
                copy[key] = changed(rng, copy[key])
        return copy
    if isinstance(original, list) and original and rng.random() < 0.95:
        at, other = rng.randrange(len(original)), rng.choice(original)
        parts = rng.choice([[], [other], [other, other], *[[changed(rng, original[at])]] * 4])
        return [*original[:at], *parts, *original[at + 1 :]]
    if isinstance(original, str) and rng.random() < 0.7:
        return changed_text(rng, original)
    if isinstance(original, int | None) and rng.random() < 0.7:
        return rng.choice([*NUMBERS, None, not original])
    return value(rng)


def changed_text(rng, original):
    at = rng.randint(0, len(original))
    middle = rng.choice([rng.choice(PIECES), rng.choice(PIECES), text(rng), original, ""])
    return original[:at] + middle + original[at + rng.choice([0, 0, 1, 3]) :]


def changed_bytes(rng, original):
    at = rng.randint(0, len(original))
    flipped = bytes(byte ^ 1 << rng.randrange(8) for byte in original[at : at + 1])
    nest = rng.choice([b"[", b'{"a":', b"\x91"]) * rng.choice([50, 3000])
    middle = rng.choice([flipped, flipped, flipped, rng.randbytes(1), utf8(text(rng)), nest, b""])
    return original[:at] + middle + original[at + rng.choice([1, 1, 1, 1, 0, 9, 10**6]) :]


def utf8(string):
    return string.encode("utf-8", "surrogatepass")


def changed_json(rng, original):
    if rng.random() < 0.25:
        return changed_bytes(rng, json.dumps(original).encode())
    return utf8(json.dumps(changed(rng, original), ensure_ascii=rng.random() < 0.5))


class Tally:
    """Counts outcomes, so that a test which only ever reaches one of them fails."""

    def __init__(self, codes=None):
        self.outcomes = Counter()
        self._codes = codes

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if not failure:
            assert 0 < self.outcomes["accepted"] < self.outcomes.total(), self.outcomes

    @contextmanager
    def trying(self, given):
        """The block may be refused, clearly. Any other exception gets the input as a note."""
        try:
            try:
                yield
                self.outcomes["accepted"] += 1
            except CodedError as refusal:
                assert self._codes is None or refusal.code in self._codes, refusal.code
                assert 10 < len(encode(refusal.message)) < 2000, refusal.message
                self.outcomes[refusal.code] += 1
        except Exception as error:
            error.add_note(f"Given: {given!r:.3000}")
            raise
