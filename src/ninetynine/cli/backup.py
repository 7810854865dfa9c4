"""`ninetynine backup`."""

from pathlib import Path

import click

from ninetynine.cli.store_option import store_option
from ninetynine.store import sqlite_path
from ninetynine.store.sqlite import back_up


@click.command()
@click.argument("target", type=click.Path(path_type=Path))
@store_option
def backup(target: Path, store: str) -> None:
    """Copy an SQLite store to the new file TARGET, even while it is in use."""
    rooms = back_up(sqlite_path(store), target)
    click.echo(f"Copied {rooms} room{'' if rooms == 1 else 's'}.")
    click.echo(f"To restore: ninetynine serve --store sqlite:///{target}")
