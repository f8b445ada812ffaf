import subprocess
import sys

import pytest

from pusoy.dos import Deal, Rules
from pusoy.options import spelled
from pusoy.text import catalogue
from tests.refusals import refused

VALUES = {
    "passing": ["reenter", "lockout"],
    "straights": ["low-ace", "rank-order", "both", "no-twos", "high-two"],
    "flushes": ["suit-first", "top-card", "all-ranks", "off"],
    "quads_top": [False, True],
    "bomb_twos": [False, True],
    "bomb_all": [False, True],
    "triples": [True, False],
    "four_cards": ["off", "quads", "two-pair"],
    "hand_size": [13, 9, 17],
    "spare_card": [False, True],
    "direction": ["clockwise", "counter-clockwise"],
    "ending": ["first-out", "places", "places-free-lead"],
    "opener": ["lowest-card", "winner"],
    "last_card_rule": [False, True],
    "penalty": ["per-card", "double-ten", "tiered", "flat", "custom"],
    "twos_held": [False, True],
    "twos_finish": [False, True],
}
CLASSIC = {"passing": "lockout", "straights": "rank-order"}
PRESETS = {
    "standard": {},
    "classic": CLASSIC,
    "quick": CLASSIC | {"hand_size": 9},
    "bomba": CLASSIC | {"quads_top": True},
    "places": {"ending": "places"},
    "hong-kong": {
        "suit_order": "DCHS",
        "straights": "rank-order",
        "flushes": "top-card",
        "penalty": "tiered",
    },
}


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_changes_only_what_it_says(name):
    defaults = {"suit_order": "CSHD"} | {option: values[0] for option, values in VALUES.items()}
    defaults["penalty_from"] = {"double": 8, "triple": 10, "quadruple": 13}
    assert Rules.preset(name).to_dict() == defaults | PRESETS[name]


@pytest.mark.parametrize("name", VALUES)
def test_an_option_takes_its_values_and_explains_each(name):
    assert list(Rules.OPTIONS[name].values) == VALUES[name]
    for value in VALUES[name]:
        assert getattr(Rules.preset("hong-kong", **{name: value}), name) == value
        assert f"dos.option.{name}.{spelled(value)}.help" in catalogue("en")
    with refused("bad_option_value", name, "other"):
        Rules(**{name: "other"})


@pytest.mark.parametrize("order", ["CSH", "CCHD", "CSHDD", "CSHX", ""])
def test_a_suit_order_names_each_suit_once(order):
    with refused("bad_option_value", "suit_order"):
        Rules(suit_order=order)


@pytest.mark.parametrize(
    ("hand_size", "players"), [(13, 2), (13, 3), (13, 4), (9, 2), (9, 3), (9, 4), (17, 2), (17, 3)]
)
def test_everyone_is_dealt_the_hand_size(hand_size, players):
    deal = Deal.shuffled(Rules(hand_size=hand_size), players, seed=1)
    assert [len(hand) for hand in deal.hands] == [hand_size] * players


def test_four_cannot_hold_seventeen_cards():
    with refused("deck_too_small", "17"):
        Deal.shuffled(Rules(hand_size=17), players=4)


def test_the_rules_load_neither_numba_nor_the_server():
    program = "import sys, pusoy.dos; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "pusoy.dos.deal" in loaded
    assert not {"numba", "numpy", "fastapi", "sqlalchemy", "pusoy.server"} & set(loaded)
