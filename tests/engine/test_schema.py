import json
import tomllib
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator

from ninetynine.engine.schema import rules_schema
from tests.support.random_rules import random_options, random_rules

SAMPLES = Path(__file__).parent / "samples"
PUBLISHED = json.loads((Path(__file__).parents[2] / "docs/rules.schema.json").read_bytes())
validator = Draft202012Validator(PUBLISHED)


def test_the_published_schema_is_current():
    assert rules_schema() == PUBLISHED, "run: ninetynine rules --schema > docs/rules.schema.json"
    Draft202012Validator.check_schema(PUBLISHED)


def test_the_sample_files_fit_it():
    validator.validate(json.loads((SAMPLES / "family.json").read_bytes()))
    validator.validate(tomllib.loads((SAMPLES / "family.toml").read_text("utf-8")))


def test_random_options_fit_it_as_written_and_as_printed():
    for seed in range(100):
        validator.validate(random_options(Random(seed)))
        validator.validate(random_rules(Random(seed)).options())


@pytest.mark.parametrize(
    "options",
    [{"livs": 3}, {"lives": 10}, {"king": "x"}, {"cards": {"Z": 1}}, {"cards": {"J": "0 jump"}}],
)
def test_mistakes_do_not(options):
    assert not validator.is_valid(options)
