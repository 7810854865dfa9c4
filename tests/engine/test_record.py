import json
from random import Random

import pytest

from ninetynine import InvalidRecord, Record, Rules
from tests.support.random_rules import random_game

GAMES = list(random_game(Rules.of(preset="classic"), Random(4)))
WRITTEN = Record.of(GAMES[-1], names=["आशा"]).to_json()


def changed(**fields):
    return json.dumps(json.loads(WRITTEN) | fields)


def test_a_record_gives_back_every_position_and_the_names():
    record = Record.from_json(WRITTEN)
    assert list(record.games()) == GAMES
    assert (record.format, record.names) == (1, ("आशा",))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_survives_being_saved_again_by_an_editor(encoding):
    assert Record.from_json(WRITTEN.encode(encoding)) == Record.from_json(WRITTEN)


def test_a_newer_format_is_refused_as_such():
    with pytest.raises(InvalidRecord) as refused:
        Record.from_json(changed(format=2, moves="of a kind that is yet to come"))
    assert refused.value.code == "newer_format"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("", "not a game record"),
        (WRITTEN[:-20], "not a game record"),
        (b"\xff\x00\x81", "not a game record"),
        (" " * 2_000_000, "1 MB"),
        (changed(draws=[]), "Turn 0 does not replay"),
        (changed(moves=[{"card": "ZZ"}]), "Turn 0 does not replay"),
        (changed(rules={"lives": 0}), "The opening does not replay"),
    ],
    ids=["empty", "cut", "binary", "huge", "no draws", "bad move", "bad rules"],
)
def test_a_damaged_record_says_where(data, reason):
    with pytest.raises(InvalidRecord, match=reason):
        Record.from_json(data).replay()
