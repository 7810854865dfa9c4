"""python -m tests.faults.simulation --steps 1000000"""

from collections import Counter

import click

from tests.faults.simulation.referee import Broken
from tests.faults.simulation.world import simulate


@click.command()
@click.option("--steps", default=1_000_000, help="Run one world after another until this many.")
@click.option("--seed", default=0, help="Of the first world. With --steps 1, the only one.")
def main(steps, seed):
    """Simulate rooms on nodes that crash, over a store that fails, in virtual time."""
    counts = Counter()
    while counts["steps"] < steps and counts["worlds that broke a promise"] < 10:
        try:
            counts += simulate(seed + counts["worlds"])
        except Broken as broken:
            click.echo(broken)
            counts["worlds that broke a promise"] += 1
        counts["worlds"] += 1
    for what, number in sorted(counts.items()):
        click.echo(f"{number:>10,} {what}")
    raise SystemExit(bool(counts["worlds that broke a promise"]))


main()
