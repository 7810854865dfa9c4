"""The benchmark still plays real games. Its timings are not judged here."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
from bench.tables.measure import Case, measure
result = measure({case}, seconds=0.5)
print(result["moves"], result["bytes"], result["redis_commands"])
"""


@pytest.mark.parametrize(
    ("case", "uses_redis"),
    [
        ("Case('floor', 4, 0.05)", False),
        ("Case('sqlite', 4, 0.05, sleeping_rooms=10, solo_tables=2)", False),
        ("Case('redis', 4, 0.05, processes=2)", True),
    ],
)
def test_every_move_that_is_due_is_played_and_reaches_four_seats(case, uses_redis):
    command = [sys.executable, "-c", PROGRAM.format(case=case)]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    moves, size, commands = map(float, printed.split()[-3:])
    assert moves == 40
    assert size > 4 * 200
    assert (commands > 0.9) == uses_redis
