"""Python is the reference, and client/game must agree with it.

The games are new on every run. A failure names its seed, and TWIN_SEED=... plays them again.
"""

import os
import secrets
from itertools import zip_longest
from random import Random

import msgspec
import pytest

from ninetynine import Record, Rules
from ninetynine.engine.cards import RANK_KEYS
from ninetynine.engine.game import MAX_TURNS
from ninetynine.engine.presets import PRESETS
from scripts.twin import bundle, run
from tests.support.random_rules import random_options
from tests.twin.reference import case_of, fresh_case, position, setup_of

SEED = os.environ.get("TWIN_SEED") or secrets.token_hex(4)
TOLERANCE = 0.001 + 1e-9  # a cost is rounded to three places, and may round the other way


@pytest.fixture(scope="module")
def twin():
    return bundle("tests/twin/twin.ts")


def ask(twin, questions):
    print(f"TWIN_SEED={SEED}")  # pytest shows it if the test fails
    return list(map(msgspec.json.decode, run(twin, msgspec.json.encode(questions)).splitlines()))


def differences(python, twin, place):
    if python == twin:
        return
    if isinstance(python, dict) and isinstance(twin, dict):
        for key in python | twin:
            yield from differences(python.get(key, ...), twin.get(key, ...), f"{place}.{key}")
    elif isinstance(python, list) and isinstance(twin, list):
        for at, pair in enumerate(zip_longest(python, twin, fillvalue=...)):
            yield from differences(*pair, f"{place}[{at}]")
    elif not (
        isinstance(python, float)
        and isinstance(twin, int | float)
        and abs(python - twin) <= TOLERANCE
    ):
        yield f"{place}: Python has {str(python)[:300]}, the twin {str(twin)[:300]}"


def first_difference(cases, twin):
    answers = ask(twin, [case.question for case in cases])
    return next(differences([case.answer for case in cases], answers, "games"), None)


def fresh_cases(seed, moves):
    cases = []
    while moves > 0:
        cases.append(fresh_case(f"{seed} {len(cases)}"))
        moves -= len(cases[-1].question["record"]["moves"])
    return cases


@pytest.mark.parametrize("moves", [2000, pytest.param(50_000, marks=pytest.mark.slow)])
def test_the_twin_agrees_on_fresh_games(twin, moves):
    cases = fresh_cases(f"{SEED} {moves}", moves)
    assert first_difference(cases, twin) is None
    reviews = sum("review" in case.answer for case in cases)
    assert reviews >= len(cases) * 0.8 - 2, "Too many were passed over as ties"


@pytest.mark.slow
def test_the_twin_loses_patience_and_gives_up_on_a_game_when_python_does(twin):
    options = {"cards": dict.fromkeys(RANK_KEYS, "+60/-1"), "lives": 3, "after_bust": "keep"}

    def stall(view):
        """Two lives go early, and the total then swings between 0 and 60."""
        return (max if view.turn < 3 or not view.total else min)(
            view.legal_moves(), key=view.total_after
        )

    case = case_of(options, 6, stall, Random(SEED), coached=False)
    assert len(case.question["record"]["moves"]) == MAX_TURNS
    assert first_difference([case], twin) is None


@pytest.fixture(scope="module")
def sample():
    return [fresh_case(f"planted {number}") for number in range(7)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "caught_at"),
    [
        ('effect === "reverse" ? -direction : direction', "direction", "frame"),
        ("rescuesHeld(view) >= 3", "rescuesHeld(view) >= 2", "favourites"),
        ("FADING = 0.75", "FADING = 0.7", "chances"),
        ("CLOSE = 10", "CLOSE = 1", "reasons"),
        ("SHOWN = 3", "SHOWN = 2", "costliest"),
    ],
)
def test_a_planted_difference_is_caught(twin, sample, right, wrong, caught_at):
    assert twin.count(right) == 1
    assert caught_at in first_difference(sample, twin.replace(right, wrong))


def test_a_record_made_by_the_twin_replays_in_the_library(twin):
    rng = Random(SEED)
    rule_sets = [{"preset": name} for name in PRESETS] + [random_options(rng) for _ in range(20)]
    questions = [
        {
            "setup": setup_of(options, bots, seed=rng.getrandbits(32)),
        }
        for options in rule_sets
        for bots in [["easy"] * rng.randrange(1, Rules.of(**options).max_players)]
    ]
    for answer in ask(twin, questions):
        game = Record.from_json(answer["record"]).replay()
        ending = (game.over, position(game), list(game.lives))
        assert ending == (True, answer["position"], answer["lives"])
