"""python -m tests.faults.live SCENARIO"""

from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import uvloop

from tests.faults.live.fleet import SCENARIOS, trouble_a_fleet
from tests.faults.live.one_server import kill_one_server


@click.command()
@click.argument("scenario", type=click.Choice(["kill", *SCENARIOS]), default="kill")
@click.option("--tables", default=200, show_default=True)
@click.option("--times", type=int, help="How often each fault strikes.  [default: 100 kills, or 3]")
@click.option("--think-seconds", default=1.0, show_default=True, help="At most, before a move.")
@click.option("--seed", default=0, help="It fixes the choices made, though not their timing.")
@click.option("--plant", type=click.Choice(["answer-first", "play-twice"]), help="With kill.")
def main(scenario, times, seed, plant, **size):
    """Play live tables on real servers, on loopback, while they fail."""
    if scenario == "kill":
        run = partial(kill_one_server, times=times or 100, plant=plant)
    else:
        run = partial(trouble_a_fleet, scenario, times=times or 3)
    with TemporaryDirectory() as folder:
        verdict = uvloop.run(run(Path(folder), Random(seed), **size))

    click.echo(f"{verdict.tables} tables, {verdict.games:,} games, {verdict.moves:,} moves")
    click.echo(", ".join(f"{number:,} {what}" for what, number in verdict.notes.items()))
    for fault, seconds in verdict.recoveries.items():
        click.echo(f"{max(seconds):5.1f} s at worst until every table had moved twice: {fault}")
    for code in verdict.odd_refusals:
        click.echo(f"unexpected refusal: {code}")
    click.echo(
        f"{verdict.lost} lost, {verdict.doubled} doubled, {verdict.wrong} wrong, "
        f"{verdict.stuck} stuck"
    )
    raise SystemExit(not verdict.clean)


main()
