"""Rule notation, rule files and records."""

import json

from ninetynine import Record, Rules
from ninetynine.engine.effects import parse_effect
from ninetynine.engine.rule_file import parse_options
from ninetynine.rooms.lobby import new_room
from ninetynine.rooms.settings import Settings
from tests.fuzz import junk
from tests.fuzz.samples import NOW, assert_usable
from tests.support.random_rules import random_game, random_options, random_rules


def test_an_effect_is_refused_or_reads_back_from_its_clean_spelling(rng, rounds):
    forms = ["+1/+11", "0 reverse", "=0", "max pick", "-10, skip", "+१०"]
    with junk.Tally({"bad_effect"}) as tally:
        for _ in rounds(4000):
            written = junk.changed(rng, rng.choice(forms))
            with tally.trying(written):
                effect = parse_effect(written)
                assert parse_effect(str(effect)) == effect
                assert all(abs(amount) < 100 for amount in effect.amounts) or effect.kind == "set"


def test_options_are_refused_or_spell_the_same_rules_when_written_out(rng, rounds):
    with junk.Tally() as tally:
        for _ in rounds(1500):
            options = junk.changed(rng, random_options(rng))
            with tally.trying(options):
                rules = Rules.from_options(options)
                assert Rules.from_options(rules.options()) == rules


def test_a_rule_file_is_refused_or_makes_a_usable_room(rng, rounds):
    with junk.Tally() as tally:
        for _ in rounds(2000):
            options = random_options(rng)
            text = rng.choice([as_toml(options), json.dumps(options, indent=1)])
            if rng.random() < 0.7:
                encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
                data = junk.changed_text(rng, text).encode(encoding, "surrogatepass")
            else:
                data = junk.changed_bytes(rng, text.encode(rng.choice(["utf-8", "utf-16"])))
            with tally.trying(data):
                assert_usable(new_room(Settings().changed({"rules": parse_options(data)}), NOW))


def test_a_record_is_refused_or_replays_with_52_different_cards(rng, rounds):
    games = [list(random_game(random_rules(rng), rng))[:60][-1] for _ in range(10)]
    records = [json.loads(Record.of(game, ["आशा", "Ravi"]).to_json()) for game in games]
    with junk.Tally({"bad_record", "newer_format"}) as tally:
        for _ in rounds(2000):
            data = junk.changed_json(rng, rng.choice(records))
            with tally.trying(data):
                game = Record.from_json(data).replay()
                cards = [*sum(game.hands, ()), *game.played, *game.pile, *game.buried]
                assert len(cards) == len(set(cards)) == 52
                assert Record.from_json(Record.of(game).to_json()).replay() == game


def as_toml(options):
    def lines(table):
        return [f"{key} = {json.dumps(value)}" for key, value in table.items() if key != "cards"]

    return "\n".join([*lines(options), "[cards]", *lines(options["cards"])])
