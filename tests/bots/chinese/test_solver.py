import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest

from pusoy import DECK, parse_cards
from pusoy.bots.chinese import arrange, evaluate, warm_up
from pusoy.bots.chinese.frontier import frontier
from pusoy.bots.chinese.grades import GRADES, encode
from pusoy.bots.chinese.kernel import value_rows
from pusoy.bots.chinese.odds import Odds
from pusoy.bots.chinese.opponents import STUDIED, nearest_studied, shipped, traits
from pusoy.bots.chinese.solver import back_first
from pusoy.chinese import DECLARE, SURRENDER, Deal, Rules, Setting
from pusoy.dos import Rules as DosRules
from tests.bots.chinese.brute import ODD_HANDS, RANDOM_HANDS, legal_strengths
from tests.chinese.hands import DRAGON, MIS_SET, TRIPS, WEAK, setting
from tests.refusals import refused

PLAIN = Rules.preset("plain")
ONE_BET = Rules.preset("one-bet")
TOPSY_TURVY = Rules(bonus_units={"full-house": 30, "four-of-a-kind": 9, "straight-flush": 0})
HOUSES = [
    Rules(),
    Rules.preset("two-four"),
    Rules(bonuses="add", sweep=6, overall=1, surrender=5, banker="fixed"),
    TOPSY_TURVY,
    ONE_BET,
    Rules(sweep_doubles=True, middle_doubles=True, row_units={"front": 9, "back": 0}),
]
WHEEL, FULL = "AC 2D 3H 4S 5C", "9C 9S 9H 2H 2S"
SUITS_AND_WHEEL = Rules(ties="suits", wheel="second-highest", sweep=3)


@pytest.mark.parametrize("rules", HOUSES)
def test_no_legal_setting_is_worth_more_than_the_first(rules):
    odds = Odds(shipped(nearest_studied(rules)), rules)
    for hand in RANDOM_HANDS[:2] + ODD_HANDS:
        grades = np.array([[GRADES[row] for row in rows] for rows in legal_strengths(hand)]).T
        units, _ = odds.settings(odds.outlook(np.array([traits(encode(hand))])), grades, 0)
        assert arrange(hand, rules)[0].expected_units == pytest.approx(units.max(), abs=1e-3)


@pytest.mark.parametrize("rules", [*HOUSES, SUITS_AND_WHEEL])
def test_offers_are_legal_ordered_distinct_and_valued_as_evaluate_values_them(rules):
    for hand in RANDOM_HANDS[:20] + ODD_HANDS:
        advice = arrange(hand, rules, count=5)
        assert 1 <= len(advice) <= 5
        for offer in advice:
            assert offer.setting.is_legal
            assert sorted(offer.setting.cards) == sorted(hand)
            again = evaluate(offer.setting, rules)
            assert again.expected_units == pytest.approx(offer.expected_units, abs=1e-5)
            assert again.win_chances == pytest.approx(offer.win_chances, abs=1e-5)
        for better, worse in combinations(advice, 2):
            assert better.expected_units >= worse.expected_units
            rows = zip(better.setting.rows, worse.setting.rows, strict=True)
            assert any(other.strength[:2] > row.strength[:2] for row, other in rows)


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        (Rules(sweep=3, overall=1, surrender=4), TRIPS),
        (Rules(banker="fixed", sweep=3), setting("AH KD 4C / 9C 9D JC JH 2D / TS JS QD KS AS")),
        (Rules(sweep=3), MIS_SET),
        (Rules(sweep_doubles=True, row_units={"back": 3}), WEAK),
        (
            Rules(sweep_doubles=True, wheel="second-highest"),
            setting(f"QH QD 4C / {WHEEL} / {FULL}"),
        ),
    ],
)
def test_forecasts_match_real_deals_against_solved_opponents(rules, rows):
    warm_up()
    rest, shuffler = [card for card in DECK if card not in rows.cards], random.Random(1)
    units = []
    for _ in range(1500):
        deal = Deal.start([rows.cards, shuffler.sample(rest, 13)], rules).apply(0, rows)
        units.append(deal.apply(1, arrange(deal.hands[1], rules, count=1).action).points()[0])
    forecast = evaluate(rows, rules, banker=rules.banker != "off").expected_units
    assert forecast == pytest.approx(fmean(units), abs=4 * np.std(units) / len(units) ** 0.5)


@pytest.mark.parametrize("rules", HOUSES[:-1])
def test_the_kernel_and_numpy_give_the_same_values(rules):
    odds = Odds(shipped(nearest_studied(rules)), rules)
    for hand in RANDOM_HANDS[:30] + ODD_HANDS:
        encoded = np.sort(encode(hand))
        outlook, grades = odds.outlook(np.array([traits(encoded)])), frontier(encoded)[:3]
        compiled = value_rows(outlook.bands, grades, *odds.tables)
        assert all(map(np.array_equal, compiled, odds.rows_with_numpy(outlook, grades, 0)))


def test_an_opponent_cannot_hold_your_cards():
    # With all four aces and three kings in hand, only three of a kind can beat kings in front.
    blocked = setting("KH KD KC / AC AS AH AD 2C / 3S 4S 5S 6S 7S")
    assert evaluate(blocked).win_chances[0] == pytest.approx(1, abs=1e-5)
    with_aces = evaluate(setting("KH KD 3C / AC AS 4H 4D 2C / AH AD 9S 9C 7S"))
    without = evaluate(setting("KH KD 3C / 5C 5S 4H 4D 2C / 6H 6D 9S 9C 7S"))
    assert with_aces.win_chances[0] > without.win_chances[0] + 0.05


def test_bonuses_change_the_setting():
    hand = "9C 9S 9H 9D 2C 2S 2H 2D KC KS 5H 7D JC"
    assert arrange(hand, Rules())[0].setting.rows[1].kind == "four-of-a-kind"
    assert arrange(hand, TOPSY_TURVY)[0].setting.rows[1].kind == "full-house"


def test_one_bet_changes_the_setting():
    changed = [
        hand for hand in RANDOM_HANDS[:60] if arrange(hand, ONE_BET).action != arrange(hand).action
    ]
    assert len(changed) > 6
    for hand in changed:
        usual = evaluate(arrange(hand)[0].setting, ONE_BET).expected_units
        assert usual <= arrange(hand, ONE_BET).expected_units + 1e-6


def test_a_high_wheel_goes_behind_a_lower_straight():
    hand, rules = "AD 2H 3S 4C 5D 7C 8D 9H TS JC KC KS KD", Rules(wheel="second-highest")
    assert str(arrange(hand)[0].setting).endswith("5D 4C 3S 2H AD / JC TS 9H 8D 7C")
    for rows in arrange(hand, rules)[0].setting, back_first(parse_cards(hand), rules):
        assert str(rows).endswith("JC TS 9H 8D 7C / 5D 4C 3S 2H AD")
        assert rows.is_legal


def test_where_suits_settle_ties_the_better_suit_tops_the_straight():
    hand = "TC JD QH KS AC AS 7C 7D 4H 4S 2D 8C 3H"
    for order, ace in ("CDHS", "AS"), ("SHDC", "AC"):
        best = arrange(hand, Rules(ties="suits", suit_order=order))[0]
        assert str(best.setting.back[0]) == ace
        assert best.win_chances[2] > evaluate(best.setting).win_chances[2] + 0.003


def test_ties_are_worth_more_to_the_banker():
    rows, rules = setting("AH KD 4C / 9C 9D JC JH 2D / TS JS QD KS AS"), Rules.preset("banker")
    banking, facing = (evaluate(rows, rules, banker=banker) for banker in (True, False))
    assert banking.expected_units > evaluate(rows).expected_units > facing.expected_units
    assert evaluate(rows, Rules(banker="fixed", banker_ties=False), banker=True) == evaluate(rows)
    assert banking.win_chances[2] > facing.win_chances[2] + 0.01


def test_when_to_declare():
    assert arrange(DRAGON).action == DECLARE
    assert 12.8 < arrange(DRAGON).expected_units <= 13
    assert arrange(DRAGON, PLAIN).declare_units is None
    six_pairs_worth_setting = arrange("AC AS AH AD KC KS KH KD QC QS QH JD JC")
    assert six_pairs_worth_setting.declare_units < 3
    assert six_pairs_worth_setting.action == six_pairs_worth_setting[0].setting


def test_when_to_surrender():
    hopeless = ODD_HANDS[-1]
    assert arrange(hopeless, Rules(surrender=2, sweep=3)).action == SURRENDER
    assert isinstance(arrange(hopeless, Rules(surrender=9)).action, Setting)
    assert isinstance(arrange(TRIPS.cards, Rules(surrender=1)).action, Setting)
    assert arrange(hopeless).surrender_units is None


def test_a_mis_set_is_valued_by_the_tables_rule():
    assert evaluate(MIS_SET, Rules.preset("two-four")).expected_units == pytest.approx(-4, abs=1e-3)
    flat = evaluate(MIS_SET, Rules.preset("plain", mis_set="flat"))
    assert (flat.expected_units, *flat.win_chances) == pytest.approx((-6, 0, 0, 0))
    with refused("mis_set_refused"):
        evaluate(MIS_SET, Rules(mis_set="refuse"))


def test_studied_rules_use_their_own_model_and_others_a_near_one():
    assert [nearest_studied(rules) for rules in STUDIED] == list(STUDIED)
    assert nearest_studied(Rules.preset("banker")) == Rules()
    assert nearest_studied(Rules(sweep=6, surrender=3)) == Rules(sweep=3, surrender=2)
    assert nearest_studied(Rules(surrender=50)) == Rules()
    assert nearest_studied(Rules.preset("one-bet", sweep=2, surrender=3)) == ONE_BET
    assert nearest_studied(Rules.preset("plain", sweep=50, overall=50)) != ONE_BET


def test_threads_and_the_order_of_the_cards_change_nothing():
    jobs = [(hand, Rules(sweep=at % 7)) for at, hand in enumerate(RANDOM_HANDS[:100])]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda job: arrange(job[0][::-1], job[1]), jobs))
    assert together == [arrange(*job) for job in jobs]


def test_bad_requests():
    with refused("wrong_card_count", "13"):
        arrange("2C 3C")
    with refused("bad_option_number", "count"):
        arrange(DRAGON, count=0)
    with refused("no_banker"):
        arrange(DRAGON, banker=True)
    with refused("bad_option_value", "banker"):
        arrange(DRAGON, Rules.preset("banker"), banker=2)
    assert arrange(DRAGON, "plain") == arrange(DRAGON, Rules.preset("plain"))
    with refused("rules_of_other_game"):
        arrange(DRAGON, DosRules())
    with refused("setting_needed"):
        evaluate(str(WEAK))


def test_numpy_loads_on_first_use_and_a_solve_needs_no_compiler():
    code = f"""
import sys
from pusoy.bots.chinese import arrange, chinese_bot
chinese_bot("master")
assert "numpy" not in sys.modules
print(arrange({DRAGON!r})[0])
assert "numba" not in sys.modules
"""
    cold = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True)
    warm_up()
    assert cold.stdout.strip() == str(arrange(DRAGON)[0])
