"""Known answers for suits, the wheel, row units, doubling and the banker's options."""

import pickle

import pytest

from pusoy.chinese import Deal, Rules, itemise, natural, score
from pusoy.chinese.labels import label
from pusoy.envs import ChineseEnv
from pusoy.games.chinese.reveal import show_reveal
from pusoy.games.chinese.table import ChineseTable
from pusoy.record import Record, dumps, loads
from tests.chinese.hands import DRAGON, LAST, MIS_SET, OTHER_DRAGON, QUADS, TRIPS, WEAK, setting
from tests.refusals import refused

SWEEP = (
    setting("KC KS 4D / TC TS 8C 8S 2D / AH KH 9H 6H 3H"),
    setting("QC QS 7H / 9C 9S 5C 5S 3D / 2C 3C 4S 5H 6D"),
)
CLOSE = (
    setting("QS QC 4D / AC 2D 3H 4S 5C / 9C 9S 9H 2H 2S"),
    setting("QH QD 4C / 7D 8D 9D TC JS / KC KS KH 3D 3C"),
)
WHEEL_BEHIND = setting("7C 8D JH / 2C 3D 4H 5S 6C / AD 2H 3S 4C 5D")
WHEEL_BETWEEN = setting("7C 8D JH / AD 2H 3S 4C 5D / 2C 3D 4H 5S 6C")
HIGH_WHEEL = Rules(wheel="second-highest")


@pytest.mark.parametrize(
    ("hands", "rules", "units"),
    [
        (SWEEP, Rules(), 3),
        (SWEEP, Rules(sweep_doubles=True), 6),
        (SWEEP, Rules(sweep_doubles=True, sweep=3), 9),
        (SWEEP, Rules.preset("one-bet"), 2),
        (SWEEP, Rules(row_units={"middle": 2, "back": 0}), 3),
        (CLOSE, Rules(), -2),
        (CLOSE, Rules(ties="suits"), -1),
        (CLOSE, Rules(ties="suits", suit_order="CSHD"), -3),
        (CLOSE, Rules(suit_order="CSHD"), -2),
        (CLOSE, HIGH_WHEEL, 0),
        (CLOSE, Rules.preset("one-bet"), -1),
        (CLOSE, Rules.preset("one-bet", wheel="second-highest"), 0),
        (CLOSE, Rules(sweep_doubles=True), -2),
        ((TRIPS, QUADS), Rules(row_units={"front": 9}), -3),
        ((TRIPS, QUADS), Rules(row_units={"front": 9}, bonuses="add"), 4),
        ((TRIPS, WEAK), Rules(sweep_doubles=True, overall=1), 13),
        ((TRIPS, MIS_SET), Rules(sweep_doubles=True), 12),
        ((TRIPS, MIS_SET), Rules(sweep_doubles=True, mis_set="flat"), 6),
    ],
)
def test_known_scores(hands, rules, units):
    assert score(hands, rules) == (units, -units)
    assert score(hands[::-1], rules) == (-units, units)
    assert itemise(hands, rules)[0].seen_by(1).units == -units


def test_only_the_two_highest_kinds_double_in_the_middle():
    big = setting("2C 3C 4H / 5C 5S 5H 5D AC / 9S TS JS QS KS")
    small = setting("2D 3D 4D / 7C 8D 9H JD QH / TC TH 3S 6D AH")
    rules = Rules(middle_doubles=True)
    assert [row.bonus for row in itemise([big, small], rules)[0].rows] == [0, 8, 5]
    assert score([TRIPS, QUADS], rules) == (-3, 3)


@pytest.mark.parametrize(
    ("mine", "theirs", "wheel", "winning"),
    [
        ("KS KC 5C 5D 2C", "KH KD 5S 5H 2S", "lowest", "KS"),
        ("7S 7C AC KC 2C", "7H 7D AS KS 2S", "lowest", "7S"),
        ("5C 6C 7C 8D 9H", "5S 6S 7S 8S 9D", "lowest", "9H"),
        ("AC 2C 5S 3S 4S", "AS 2S 5H 3H 4H", "lowest", "5S"),
        ("AS 2S 5H 3H 4H", "AC 2C 5S 3S 4S", "second-highest", "AS"),
        ("KH 9H 7H 5H 2H", "KD 9D 7D 5D 2D", "lowest", "KH"),
    ],
)
def test_the_card_whose_suit_settles_a_tie(mine, theirs, wheel, winning):
    hands = (
        setting(f"3C 4C 6H / {mine} / TC TS TH TD JC"),
        setting(f"3D 4D 6D / {theirs} / QC QS QH QD JS"),
    )
    rules = Rules(ties="suits", wheel=wheel, banker="fixed")
    front, middle, _ = itemise(hands, rules, banker=1)[0].rows
    assert (front.winner, middle.winner, middle.banker_tie) == (0, 0, False)
    assert str(middle.suit_card) == winning


def test_suits_make_no_setting_illegal_and_separate_no_naturals():
    twins = setting("2C 3D 7H / 9D TH JS QC KS / 9C TD JH QS KC")
    other = setting("4C 4S AC / 5C 5S 5H 4H 4D / 6C 6S 6H 6D 5D")
    assert itemise([twins, other], Rules(ties="suits", mis_set="refuse"))[0].basis == "rows"
    assert score([natural(DRAGON), natural(OTHER_DRAGON)], Rules(ties="suits")) == (0, 0)


def test_the_wheel_decides_what_is_legal():
    assert (WHEEL_BEHIND.is_legal, WHEEL_BEHIND.under(HIGH_WHEEL).is_legal) == (False, True)
    assert (WHEEL_BETWEEN.is_legal, WHEEL_BETWEEN.under(HIGH_WHEEL).is_legal) == (True, False)
    assert not WHEEL_BEHIND.under(HIGH_WHEEL).under("standard").is_legal
    assert setting("2C 7D 8H / AD 2H 3S 4C 5D / TC JD QH KS AC").under(HIGH_WHEEL).is_legal
    assert setting("2C 7D 8H / 9C TC JD QH KS / AD 2H 3S 4C 5D").under(HIGH_WHEEL).is_legal
    ranked = WHEEL_BEHIND.under(HIGH_WHEEL)
    assert {ranked} == {WHEEL_BEHIND}
    assert pickle.loads(pickle.dumps(ranked)).is_legal
    assert str(label(ranked.rows[2])) == "Straight, A-2-3-4-5"


def test_every_way_in_follows_the_wheel():
    rules = Rules(wheel="second-highest", mis_set="refuse")
    other = setting("9C 9S 9H / TC TS TH QC QS / KC KS KH AC AS")
    deal = Deal.start([WHEEL_BEHIND.cards, other.cards], rules)
    view, table = deal.view(0), ChineseTable()
    with refused("mis_set_refused", "A-2-3-4-5"):
        deal.apply(0, WHEEL_BETWEEN)
    assert table.preview(view, WHEEL_BEHIND, "en").hand["kind"] == "set"
    assert table.preview(view, WHEEL_BETWEEN, "fil").out_of_order == ["middle", "back"]
    assert table.on_timeout(view, WHEEL_BEHIND) == WHEEL_BEHIND
    assert table.on_timeout(view, WHEEL_BETWEEN) != WHEEL_BETWEEN
    env = ChineseEnv(rules, 2)
    env.reset(options={"hands": deal.hands})
    mask = env.observe("player_0")["action_mask"]
    assert (mask[env.action_of(WHEEL_BEHIND)], mask[env.action_of(WHEEL_BETWEEN)]) == (1, 0)
    end = deal.apply(0, WHEEL_BEHIND).apply(1, other)
    assert end.comparisons()[0].basis == "rows"
    assert loads(dumps(Record.from_deal(end)))[0].final == end


def test_who_meets_the_banker_and_who_takes_ties():
    table = [TRIPS, QUADS, WEAK, LAST]
    assert score(table, Rules(banker="fixed", banker_only=False)) == score(table)
    assert len(itemise(table, Rules(banker_only=False))) == 6
    assert score(CLOSE, Rules(banker="fixed", banker_only=False)) == (-1, 1)
    assert score(CLOSE, Rules(banker="fixed", banker_ties=False)) == (-2, 2)
    dragons = [natural(DRAGON), natural(OTHER_DRAGON)]
    assert score(dragons, Rules(banker="fixed", ties="suits")) == (13, -13)
    assert score(dragons, Rules(banker="fixed", banker_ties=False)) == (0, 0)


def test_the_reveal_says_why():
    def items(hands, rules):
        account = show_reveal(hands, itemise(hands, rules), "en")["accounts"][1]
        assert sum(item["units"] for item in account["items"]) == account["units"]
        return {item["name"]: item for item in account["items"]}

    assert "Q♠ wins by suit" in items(CLOSE, Rules(ties="suits"))["front"]["why"]
    assert items(SWEEP, Rules(sweep_doubles=True))["doubled"]["units"] == -3
    one_bet = items(CLOSE, Rules.preset("one-bet"))
    assert [(one_bet[row]["won"], one_bet[row]["units"]) for row in ("front", "back")] == [
        (None, 0), (True, 0),
    ]  # fmt: skip
