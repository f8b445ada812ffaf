import json

import pytest

from pusoy import dos, games
from tests.cli.command import pusoy


def test_the_sheet_is_of_the_table_asked_for():
    out = pusoy("rules", "--preset", "classic", "--rule", "hand_size=9").out
    assert out.startswith("Pusoy Dos, Classic, hand_size=9\n")
    assert "Cards each * Everyone gets 9 cards." in " ".join(out.split())
    assert "skipped until the table clears" in out
    assert "\x1b" not in out


def test_a_paytable_shows_its_figures():
    out = pusoy("rules", "--game", "chinese", "--rule", "natural_units.dragon=26").out
    assert "Dragon: 26" in out


def test_the_json_gives_rules_that_the_library_takes_back():
    table = json.loads(pusoy("rules", "--preset", "bomba", "--json").out)
    assert dos.Rules(**table["rules"]) == dos.Rules.preset("bomba")
    changed = {line["name"] for line in table["sheet"] if not line["is_default"]}
    assert changed == {"passing", "straights", "quads_top"}


@pytest.mark.parametrize("game", games.GAMES)
def test_the_choices_name_every_preset_and_option(game):
    rules = games.entry(game).game.rules_type
    out = pusoy("rules", "--game", game, "--choices").out
    assert all(f"  {name} " in out for name in rules.PRESETS)
    assert all(f"--rule {name}" in out for name in rules.OPTIONS)
    form = json.loads(pusoy("rules", "--game", game, "--choices", "--json").out)
    assert [option["name"] for option in form["options"]] == list(rules.OPTIONS)


def test_names_may_be_written_as_they_are_printed():
    assert pusoy("rules", "--game", "Pusoy") == pusoy("rules", "--game", "chinese")
    assert pusoy("rules", "--preset", "Hong Kong").out.startswith("Pusoy Dos, Hong Kong")


def test_a_match_format_is_explained():
    assert "Three lives each" in pusoy("rules", "--format", "matira-matibay").out
    assert pusoy("rules", "--game", "chinese", "--format", "best-of-3").status == 1
