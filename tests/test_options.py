import copy
import json
import pickle
from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from pusoy import RulesError
from pusoy.options import SWITCH, Choice, HouseRules, Number, Paytable, Units, spelled
from tests.refusals import refused

PAYS = Units({"low": 1, "high": 5})


@dataclass(frozen=True, repr=False, kw_only=True)
class Toy(HouseRules):
    size: int = 1
    wild: bool = False
    stake: int = 0
    pays: Units = PAYS

    OPTIONS: ClassVar = {
        "size": Choice((1, 2)),
        "wild": SWITCH,
        "stake": Number(0, 9),
        "pays": Paytable(Number(0, 99)),
    }
    PRESETS: ClassVar = {"standard": {}, "big": {"size": 2, "stake": 5}}


def test_options_go_on_top_of_a_preset():
    assert Toy.preset() == Toy()
    assert Toy.preset("big", stake=9) == Toy(size=2, stake=9)
    assert repr(Toy.preset("big")) == "Toy(size=2, stake=5)"


@pytest.mark.parametrize(
    ("options", "code", "mention"),
    [
        ({"size": 3}, "bad_option_value", "1, 2"),
        ({"size": True}, "bad_option_value", "size"),
        ({"size": 1.0}, "bad_option_value", "size"),
        ({"size": [1]}, "bad_option_value", "size"),
        ({"wild": 1}, "bad_option_value", "false, true"),
        ({"wild": "false"}, "bad_option_value", "wild"),
        ({"stake": -1}, "bad_option_number", "0 to 9"),
        ({"stake": 10}, "bad_option_number", "10"),
        ({"stake": True}, "bad_option_number", "stake"),
        ({"pays": 3}, "bad_paytable", "low, high"),
        ({"pays": {"middle": 3}}, "bad_paytable", "middle"),
        ({"pays": {"low": 100}}, "bad_option_number", "pays.low"),
        ({"jokers": True}, "unknown_option", "jokers"),
        ({"cls": 1}, "unknown_option", "cls"),
        ({"name": 1}, "unknown_option", "name"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, code, mention):
    for make in (Toy, Toy.preset, lambda **changes: replace(Toy(), **changes)):
        with refused(code, mention, kind=RulesError):
            make(**options)


@pytest.mark.parametrize("name", ["huge", None, ["big"]])
def test_an_unknown_preset_lists_the_real_ones(name):
    with refused("unknown_preset", "standard, big"):
        Toy.preset(name)


@pytest.mark.parametrize("players", [0, 1, 5, "4", 3.0, None])
def test_two_to_four_play(players):
    with refused("bad_player_count"):
        Toy().check_players(players)


def test_a_paytable_keeps_its_other_figures_and_does_not_follow_its_source():
    figures = {"high": 7}
    rules = Toy(pays=figures)
    figures["high"] = 8
    assert rules.pays == {"low": 1, "high": 7}


def test_rules_survive_json_pickling_and_copying():
    rules = Toy(wild=True, stake=9, pays={"low": 0})
    through_json = Toy(**json.loads(json.dumps(rules.to_dict())))
    assert {through_json, pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules)} == {rules}


def test_values_are_spelled_as_in_json():
    assert [spelled(value) for value in (True, False, 13, "CSHD")] == [
        "true",
        "false",
        "13",
        "CSHD",
    ]
