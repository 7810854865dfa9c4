import json

import pytest
from click.testing import CliRunner

from ninetynine import Rules
from ninetynine.cli import main
from ninetynine.engine.presets import PRESETS
from ninetynine.engine.schema import rules_schema


def run(*args, lang="C"):
    return CliRunner(env={"LC_ALL": lang, "COLUMNS": "120"}).invoke(
        main, ["rules", *map(str, args)]
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_json_prints_options_that_load_back_to_the_same_rules(preset, tmp_path):
    path = tmp_path / "printed.json"
    path.write_text(run(preset, "--json").stdout)
    assert Rules.load(path) == Rules.of(preset=preset)
    assert run(path, "--json").stdout == path.read_text()


def test_rules_are_printed_in_full_as_notation_and_as_words():
    lines = [" ".join(line.split()) for line in run("Taiwan").stdout.splitlines()]
    assert "lives 1 Everyone has 1 life." in lines
    assert "7 +7 Add 7." in lines
    assert "AS =0 The total becomes 0." in lines


def test_the_language_is_the_systems_unless_one_is_named():
    assert "जानें" in run(lang="hi_IN.UTF-8").stdout
    assert "जानें" in run("--lang", "Hindi").stdout
    assert "2 lives" in run("--lang", "en", lang="hi_IN.UTF-8").stdout


def test_schema_prints_the_json_schema():
    assert json.loads(run("--schema").stdout) == rules_schema()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["clasic"], "Did you mean 'classic'?"),
        (["nowhere.toml"], "nowhere.toml: The file cannot be read"),
        (["x" * 5000], "neither a preset nor a file"),
        (["--lang", "xx"], "'xx' is not one of"),
    ],
    ids=["preset", "file", "long", "language"],
)
def test_bad_input_names_its_cause(args, cause):
    result = run(*args)
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code != 0
    assert cause in result.stderr
