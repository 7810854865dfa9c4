"""The --lang option of the commands that speak to players."""

import io
import os
import sys

import click

from ninetynine.engine.spelling import quote
from ninetynine.i18n import FALLBACK, Catalogue, catalogue, known_language, languages


def _read(_context: click.Context, _option: click.Parameter, typed: str | None) -> Catalogue:
    # A console or a pipe that is not UTF-8 should show "?" for a sign that it lacks, not fail.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if typed is None:
        system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
        return catalogue(known_language(system) or FALLBACK)
    for lang in languages():
        t = catalogue(lang)
        names = (t("language.name"), t.locale.english_name or lang)
        if known_language(typed) == lang or typed.strip().lower() in map(str.lower, names):
            return t
    raise click.BadParameter(f"{quote(typed)} is not one of: {', '.join(languages())}.")


language_option = click.option(
    "--lang",
    "t",
    metavar="|".join(languages()),
    callback=_read,
    help="The language. By default the system's.",
)
