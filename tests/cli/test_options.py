import pytest

from pusoy import chinese, dos, games
from pusoy.cli.options import rules_from
from pusoy.options import Choice, spelled
from tests.refusals import refused


@pytest.mark.parametrize("game", games.GAMES)
def test_every_listed_value_can_be_typed(game):
    for name, option in games.entry(game).game.rules_type.OPTIONS.items():
        for value in option.values if isinstance(option, Choice) else ():
            assert (
                getattr(rules_from(game, "standard", [f"{name}={spelled(value)}"]), name) == value
            )


def test_rules_go_on_top_of_the_preset_and_the_last_one_counts():
    changes = ["hand_size=17", "Suit-Order = dchs", "hand_size=9"]
    assert rules_from("dos", "classic", changes) == dos.Rules.preset("quick", suit_order="DCHS")


def test_numbers_and_paytable_figures():
    changes = ["sweep=3", "natural_units.dragon=26", "natural_units.six-pairs=4"]
    expected = chinese.Rules(sweep=3, natural_units={"dragon": 26, "six-pairs": 4})
    assert rules_from("chinese", "standard", changes) == expected


@pytest.mark.parametrize(
    ("game", "change", "code", "mention"),
    [
        ("dos", "lockout", "bad_rule_argument", "lockout"),
        ("dos", "jokers=2", "unknown_option", "jokers"),
        ("dos", "passing.x=lockout", "unknown_option", "passing.x"),
        ("dos", "hand_size=12", "bad_option_value", "13, 9, 17"),
        ("dos", "quads_top=", "bad_option_value", "false, true"),
        ("chinese", "sweep=many", "bad_option_number", "many"),
        ("chinese", "natural_units=3", "bad_paytable", "dragon"),
        ("chinese", "natural_units.royal=3", "bad_paytable", "royal"),
    ],
)
def test_a_bad_rule_is_refused_by_name(game, change, code, mention):
    with refused(code, mention):
        rules_from(game, "standard", [change])
