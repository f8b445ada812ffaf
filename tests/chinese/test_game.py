import json
import subprocess
import sys

import pytest

from pusoy import PusoyError, Result, parse_cards
from pusoy.chinese import DECLARE, SURRENDER, Deal, Rules, natural
from pusoy.chinese.game import GAME
from tests.chinese.hands import (
    DRAGON,
    LAST,
    MIS_SET,
    NO_NATURAL,
    OTHER_DRAGON,
    QUADS,
    SIX_PAIRS,
    TRIPS,
    WEAK,
    setting,
)

TABLE = [TRIPS, QUADS, WEAK, LAST]
HANDS = [rows.cards for rows in TABLE]
WEAK_JSON = GAME.dump_action(WEAK)


def test_seats_act_in_any_order_and_all_is_shown_at_the_end():
    deal = GAME.start(HANDS, Rules())
    for seat in (2, 0, 3, 1):
        assert GAME.result(deal) is None
        before = GAME.pending(deal)
        deal = GAME.apply(deal, seat, TABLE[seat])
        assert GAME.pending(deal) == {other: id_ for other, id_ in before.items() if other != seat}
    assert GAME.result(deal) == Result((9, 17, -16, -10), (1,))
    view = GAME.view(deal, None)
    assert (view.revealed, view.points) == (tuple(TABLE), (9, 17, -16, -10))
    assert len(view.comparisons) == 6


def test_nobody_wins_a_deal_in_which_nothing_is_paid():
    deal = Deal.start([DRAGON, OTHER_DRAGON]).apply(0, DECLARE).apply(1, DECLARE)
    assert GAME.result(deal) == Result((0, 0), ())


@pytest.mark.parametrize(
    ("banker", "seats"), [("off", [None] * 4), ("fixed", [0] * 4), ("rotating", [0, 1, 2, 0])]
)
def test_who_banks(banker, seats):
    assert [GAME.start(HANDS[:3], Rules(banker=banker), n).banker for n in range(4)] == seats


@pytest.mark.parametrize("watcher", [0, None])
def test_a_view_is_the_same_whatever_the_others_hold_and_do(watcher):
    rules = Rules(surrender=2)
    rows = setting("2C 3D 4H / 5S 6C 7D 8H 9S / TC JD QH KS AC")
    deals = [
        *(
            Deal.start([NO_NATURAL, DRAGON], rules).apply(1, action)
            for action in (rows, DECLARE, SURRENDER)
        ),
        Deal.start([NO_NATURAL, OTHER_DRAGON], rules).apply(1, DECLARE),
    ]
    (view,) = {deal.view(watcher) for deal in deals}
    assert view.ready == (False, True)


def test_a_surrendered_hand_is_never_shown():
    deal = Deal.start([DRAGON, SIX_PAIRS], Rules(surrender=2)).apply(0, DECLARE).apply(1, SURRENDER)
    assert deal.view(0).revealed == (natural(DRAGON), SURRENDER)
    assert not any(repr(card) in repr(deal.view(0)) for card in parse_cards(SIX_PAIRS))


def test_a_natural_counts_only_if_declared():
    deal = Deal.start([DRAGON, SIX_PAIRS])
    assert deal.view(0).natural.kind == "dragon"
    deal = deal.apply(0, setting("2C 3D 4H / 5S 6C 7D 8H 9S / TC JD QH KS AC"))
    assert deal.apply(1, DECLARE).points() == (-3, 3)


@pytest.mark.parametrize("action", [WEAK, MIS_SET, DECLARE, SURRENDER])
def test_actions_survive_json(action):
    assert GAME.parse_action(json.loads(json.dumps(GAME.dump_action(action)))) == action


@pytest.mark.parametrize(
    ("data", "options", "code"),
    [
        (None, {}, "bad_chinese_action"),
        ({"type": "set"}, {}, "bad_chinese_action"),
        ({"type": "declare", "kind": "dragon"}, {}, "bad_chinese_action"),
        ({**WEAK_JSON, "seat": 1}, {}, "bad_chinese_action"),
        ({**WEAK_JSON, "front": "2D 3C 4D"}, {}, "bad_chinese_action"),
        ({**WEAK_JSON, "front": ["2D", "3C", 4]}, {}, "unknown_card"),
        ({**WEAK_JSON, "front": ["2D", "3C"]}, {}, "wrong_row_size"),
        ({**WEAK_JSON, "front": ["2D", "3C", "AH"]}, {}, "repeated_card"),
        ({**WEAK_JSON, "front": ["2D", "3C", "5D"]}, {}, "card_not_held"),
        (GAME.dump_action(MIS_SET), {"mis_set": "refuse"}, "mis_set_refused"),
        ({"type": "declare"}, {}, "no_natural"),
        ({"type": "declare"}, {"naturals": False}, "naturals_off"),
        ({"type": "surrender"}, {}, "surrender_not_allowed"),
    ],
)
def test_each_refusal_has_its_own_reason(data, options, code):
    with pytest.raises(PusoyError) as refusal:
        GAME.apply(GAME.start(HANDS, Rules(**options)), 2, GAME.parse_action(data))
    assert refusal.value.code == code
    assert str(refusal.value).endswith(".")


@pytest.mark.parametrize(
    ("attempt", "code"),
    [
        (lambda: Deal.start(HANDS).apply(2, MIS_SET).apply(2, WEAK), "already_submitted"),
        (lambda: Deal.start(HANDS).apply(4, WEAK), "bad_option_number"),
        (lambda: Deal.start(HANDS).apply(None, WEAK), "no_hand_to_set"),
        (lambda: Deal.start(HANDS).apply(2, None), "not_an_action"),
        (lambda: Deal.start(HANDS).points(), "deal_not_over"),
        (lambda: Deal.start([DRAGON, DRAGON]), "repeated_card"),
        (lambda: Deal.start([DRAGON, "2H 2S"]), "wrong_card_count"),
        (lambda: Deal.shuffled(players=5), "bad_player_count"),
        (
            lambda: Deal.start([SIX_PAIRS, DRAGON], Rules(natural_units={"six-pairs": 0})).apply(
                0, DECLARE
            ),
            "natural_not_counted",
        ),
    ],
)
def test_misuse_of_a_deal(attempt, code):
    with pytest.raises(PusoyError) as refusal:
        attempt()
    assert refusal.value.code == code
    assert str(refusal.value).endswith(".")


def test_the_rules_load_nothing_heavy():
    code = "import sys, pusoy.chinese.game; sys.exit(bool({'numpy', 'numba'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
