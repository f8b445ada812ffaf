import pytest

from pusoy import PusoyError
from pusoy.chinese import SURRENDER, RowResult, Rules, itemise, natural, score
from tests.chinese.hands import (
    DRAGON,
    LAST,
    MIS_SET,
    OTHER_DRAGON,
    QUADS,
    SIX_PAIRS,
    TRIPS,
    WEAK,
    setting,
)

TWINS = (
    setting("2C 3C 7C / 9C TC JH QS KC / 4H 5H 6H 7H 8H"),
    setting("2D 3D 7D / 9D TD JS QC KD / 4S 5S 6S 7S 8S"),
)
BESIDE_DRAGON = setting("QC KD AH / 2H 2S 4C 4D 6H / 8C 8D TH TS 6S")
MIS_SET_BESIDE_DRAGON = setting("2H 2S 4C / QC KD AH 4D 6H / 8C 8D TH TS 6S")


@pytest.mark.parametrize(("bonuses", "units"), [("replace", -3), ("add", -4), ("off", -1)])
def test_the_published_example(bonuses, units):
    assert score([TRIPS, QUADS], Rules(bonuses=bonuses)) == (units, -units)


def test_every_row_is_itemised_from_either_side():
    (pair,) = itemise([TRIPS, QUADS], Rules(bonuses="add", overall=1, sweep=3))
    assert pair.rows == (
        RowResult("front", 0, 1, 3, "three-of-a-kind"),
        RowResult("middle", 1, -1, -2, "full-house"),
        RowResult("back", 1, -1, -4, "four-of-a-kind"),
    )
    assert (pair.basis, pair.overall, pair.sweep, pair.units) == ("rows", -1, 0, -5)
    assert pair.seen_by(1).units == 5
    assert pair.seen_by(1).seen_by(0) == pair == pair.seen_by(0)


@pytest.mark.parametrize(
    ("options", "units"),
    [
        ({}, 3 + 2 + 1),  # a full house at the back earns no bonus
        ({"sweep": 3, "overall": 1}, 10),
        ({"bonus_units": {"full-house": 9}}, 3 + 9 + 1),
        ({"bonus_units": {"three-of-a-kind": 0}}, 1 + 2 + 1),
        ({"bonuses": "off", "overall": 1}, 4),
    ],
)
def test_winning_every_row(options, units):
    assert score([TRIPS, WEAK], Rules(**options)) == (units, -units)


def test_ties_pay_nothing_and_spoil_a_sweep():
    rules = Rules(sweep=3, overall=1)
    assert score(TWINS, rules) == (0, 0)
    better = setting("2D 3D AD / 9D TD JS QC KD / 4S 5S 6S 7S 8S")
    assert score([TWINS[0], better], rules) == (-2, 2)


@pytest.mark.parametrize("banker", [0, 1])
def test_the_banker_wins_ties_with_their_bonuses(banker):
    (pair,) = itemise(TWINS, Rules(banker="fixed", sweep=3), banker=banker)
    assert pair.seen_by(banker).units == 1 + 1 + 5 + 3
    assert all(row.banker_tie and row.winner == banker for row in pair.rows)


def test_four_seats_with_a_banker_make_three_comparisons():
    table = [TRIPS, QUADS, WEAK, LAST]
    assert len(itemise(table)) == 6
    pairs = itemise(table, Rules.preset("banker"), banker=2)
    assert [(pair.seat, pair.opponent) for pair in pairs] == [(0, 2), (1, 2), (2, 3)]
    assert score(table, Rules.preset("banker"), banker=2) == (6, 7, -16, 3)


def test_a_mis_set_loses_every_row_with_the_winners_extras():
    (pair,) = itemise([MIS_SET, QUADS], Rules(sweep=3, overall=1))
    assert (pair.basis, pair.units) == ("mis-set", -(1 + 2 + 4 + 3 + 1))
    assert score([MIS_SET, LAST]) == (-3, 3)  # although its front is the higher


def test_a_flat_penalty_replaces_everything_else():
    assert score([MIS_SET, QUADS, LAST], Rules(mis_set="flat", sweep=3))[0] == -12
    assert score([QUADS, MIS_SET], Rules(mis_set="flat", mis_set_units=4)) == (4, -4)


@pytest.mark.parametrize("options", [{}, {"mis_set": "flat"}, {"banker": "fixed"}])
def test_two_mis_sets_pay_each_other_nothing(options):
    other = setting("6C 6S 6H / KC KS KH 8C 8S / 4C 4S 4H 9C 9S")
    assert score([MIS_SET, other], Rules(**options)) == (0, 0)


@pytest.mark.parametrize("other", [BESIDE_DRAGON, MIS_SET_BESIDE_DRAGON, natural(SIX_PAIRS)])
def test_a_natural_collects_its_full_value_and_no_more(other):
    (pair,) = itemise([other, natural(DRAGON)], Rules(sweep=3, overall=1, mis_set="flat"))
    assert (pair.natural, pair.natural_kind, pair.rows, pair.units) == (-13, "dragon", (), -13)


def test_dragons_tie_unless_one_is_the_bankers():
    dragons = [natural(DRAGON), natural(OTHER_DRAGON)]
    assert score(dragons) == (0, 0)
    (pair,) = itemise(dragons, Rules(banker="fixed"), banker=1)
    assert (pair.units, pair.banker_tie) == (-13, True)


def test_a_surrender_pays_those_who_stay_whatever_they_hold():
    table = [SURRENDER, SURRENDER, natural(DRAGON), MIS_SET_BESIDE_DRAGON]
    assert score(table, Rules(surrender=2)) == (-4, -4, 4 + 13, 4 - 13)
    assert score(table, Rules(surrender=2, banker="fixed"), banker=2) == (-2, -2, 17, -13)


@pytest.mark.parametrize(
    ("table", "options", "banker", "code"),
    [
        ([TRIPS], {}, None, "bad_player_count"),
        ([TRIPS, TRIPS], {}, None, "repeated_card"),
        ([TRIPS, "QC QS 7H"], {}, None, "not_a_setting"),
        ([TRIPS, SURRENDER], {}, None, "surrender_not_allowed"),
        ([TRIPS, MIS_SET], {"mis_set": "refuse"}, None, "mis_set_refused"),
        ([BESIDE_DRAGON, natural(DRAGON)], {"naturals": False}, None, "natural_not_counted"),
        ([TRIPS, QUADS], {}, 0, "no_banker"),
        ([TRIPS, QUADS], {"banker": "fixed"}, 2, "bad_option_number"),
    ],
)
def test_refusals(table, options, banker, code):
    with pytest.raises(PusoyError) as refusal:
        score(table, Rules(**options), banker=banker)
    assert refusal.value.code == code
    assert str(refusal.value).endswith(".")
