"""Room codes: nine random digits."""

import re
from random import Random

from ninetynine.engine.spelling import plain
from ninetynine.rooms.refusal import Refusal

_MAX_TYPED = 2000
_IN_LINK = re.compile(r"/r/([0-9]{9})(?![0-9])")
_DIGITS = re.compile(r"[0-9](?:[\s.,_-]*[0-9])*")


def new_code(rng: Random) -> str:
    # No leading zero, which a spreadsheet or a number field would drop.
    return str(rng.randrange(10**8, 10**9))


def clean_code(typed: str) -> str:
    """The code in whatever was typed or pasted: any digits, spaces, dashes, or a whole link."""
    text = plain(typed[:_MAX_TYPED])
    if link := _IN_LINK.search(text):
        return link[1]
    for run in _DIGITS.findall(text):
        if len(code := re.sub("[^0-9]", "", run)) == 9:
            return code
    raise Refusal("no_such_room", "A room's code is nine digits.")


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "No room has this code. It may have expired.")
