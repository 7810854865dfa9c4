"""The teacher's pages. The script makes a class and draws its board; the sheet is printed here."""

import asyncio

from aiohttp import web

from ninetynine.engine.errors import CodedError
from ninetynine.engine.presets import PRESETS
from ninetynine.engine.rules import Rules
from ninetynine.i18n import Catalogue, catalogue, rule_words
from ninetynine.rooms.classes import MAX_TABLES, USUAL_TABLES
from ninetynine.rooms.codes import clean_code
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.room import Room
from ninetynine.web.edge.addresses import reachable
from ninetynine.web.pages.forms import number_in, read_form
from ninetynine.web.pages.language import language_of
from ninetynine.web.pages.render import redirect, render
from ninetynine.web.pages.rule_link import LinkedRules, linked_rules, rules_panel
from ninetynine.web.rooms import create_room, load_room

TABLE_COUNTS = range(1, MAX_TABLES + 1)
_ALWAYS_PRINTED = ("lives", "bust_at", "after_bust")


async def class_page(request: web.Request) -> web.Response:
    return render(
        request,
        "class.html",
        usual_tables=USUAL_TABLES,
        max_tables=MAX_TABLES,
        presets=[LinkedRules({"preset": name}).resolved for name in PRESETS],
        **rules_panel(request, default={"preset": "classroom"}),
    )


async def board_page(request: web.Request) -> web.Response:
    """The same for every class: only the page's script has the key."""
    return render(request, "board.html")


async def make_tables(request: web.Request) -> web.Response:
    """Plain rooms with no class, as release 0.1.0's form asks for them.

    The sheet has an address of its own, so that reloading it makes no more rooms.
    """
    form, linked = await read_form(request), linked_rules(request)
    settings = {"rules": linked.options, "say_total": "say_total" in form}
    count = number_in(form, "tables", TABLE_COUNTS, USUAL_TABLES)
    codes = [await create_room(request, settings) for _ in range(count)]
    query = f"{linked.query}&" if linked.query else "?"
    return redirect(request, f"{language_of(request)}/tables{query}rooms={'-'.join(codes)}")


async def sheet_page(request: web.Request) -> web.Response:
    typed = request.query.get("rooms", "").split("-")
    if len(typed) not in TABLE_COUNTS:
        raise Refusal("bad_settings", f"A sheet has at most {TABLE_COUNTS[-1]} tables.")
    rooms: dict[str, Room] = {}
    codes = [await _if_open(request, code, rooms) for code in typed]
    room = next(iter(rooms.values()), None)
    if room is None:
        raise Refusal("no_such_room", "All of these tables have closed.")
    # A plain room's host may have changed its rules, so there the address says what to print.
    rules = room.settings.resolved_rules if room.class_id else linked_rules(request).rules
    return render(
        request,
        "tables.html",
        codes=codes,
        in_class=bool(room.class_id),
        say_total=room.settings.say_total,
        rule_lines=_rule_lines(catalogue(language_of(request)), rules),
        reachable=reachable(request),
    )


def _rule_lines(t: Catalogue, rules: Rules) -> list[str]:
    """What a pupil needs in order to play, and all else that differs from the standard game."""
    special = {line.key for line in rule_words.legend(t, rules)}
    differences = rule_words.differences(t, rules)
    lines = rule_words.table_text(t, rules)
    cards = {
        key: t(
            "rules.card",
            name=rule_words.card_name(t, key),
            text=rule_words.effect_text(t, effect, rules),
        )
        for key, effect in rules.cards.items()
    }
    needed = {*special, *_ALWAYS_PRINTED}
    return [line for key, line in (cards | lines).items() if key in needed or line in differences]


async def _if_open(request: web.Request, typed: str, rooms: dict[str, Room]) -> str | None:
    """The room's code. Each is loaded into `rooms` once, however often a sheet names it."""
    try:
        if (code := clean_code(typed)) not in rooms:
            await asyncio.sleep(0)  # Tables play on between the rooms of a sheet.
            rooms[code] = await load_room(request, code)
        return code
    except CodedError as error:
        if error.code != "no_such_room":
            raise
        return None
