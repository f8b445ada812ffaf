import json

import pytest
from msgspec.json import encode

from pusoy import games
from pusoy.chinese import DECLARE, SURRENDER, Deal, Rules, Setting, itemise, natural, score
from pusoy.games.chinese.reveal import show_reveal
from tests.coach.deals import played
from tests.refusals import refused

ENTRY = games.entry("chinese")
MINE = Setting("6C 6S 6H", "4C 4S 4H 9C 9S", "KC KS KH 8C 8S")
THEIRS = Setting("QC QS 7H", "JC JS JH 2C 2S", "5C 5S 5H 5D AC")
WEAK = Setting("2H 3H 7C", "3C 3S 7S TC QH", "AS AD TS 8H 9H")
MIS_SET = Setting(WEAK.front, WEAK.back, WEAK.middle)
ALSO_MIS_SET = Setting(MINE.front, MINE.back, MINE.middle)
DRAGON = natural("2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH")
OTHER_DRAGON = natural("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AS")
CLOSE = (
    Setting("QH QD 9C", "2C 3D 4H 5S 6C", "9D TH JS QC KD"),
    Setting("8C 8D 4S", "2D 3C 4D 5H 6D", "9H TS JD QS KH"),
)
KICKERS = (
    Setting("QH QD 9C", "2C 2D 2H 5S 6C", "KC KD KH 3C 4C"),
    Setting("QC QS 8D", "7C 7D 7H 5H 6D", "AC AD AH 3D 4D"),
)


def drawn(view):
    return json.loads(encode(ENTRY.table.screens("en").draw(view)))


def start(**rules):
    return Deal.start([MINE.cards, WEAK.cards], Rules(**rules))


def test_a_screen_hides_every_other_hand_until_all_have_set():
    deal = start().apply(0, MINE)
    assert drawn(deal.view(0))["submitted"]["kind"] == "set"
    for seat in (1, None):
        screen = drawn(deal.view(seat))
        assert (screen["ready"], screen["reveal"], screen["best"]) == ([True, False], None, None)
        assert not any(f'"{card}"' in json.dumps(screen) for card in MINE.cards)


def test_the_end_compares_a_seats_setting_with_the_best():
    deal = start().apply(0, MINE).apply(1, MIS_SET)
    best = drawn(deal.view(1))["best"]
    setting = Setting(*(row["cards"] for row in best["hand"]["rows"]))
    assert (best["hand"]["kind"], best["expected"] > best["own_expected"]) == ("set", True)
    assert best["points"] == score([MINE, setting])[1]
    assert drawn(deal.view(None))["best"] is None


def test_a_surrendered_hand_stays_hidden():
    deal = start(surrender=2).apply(0, SURRENDER).apply(1, WEAK)
    sent = json.dumps(drawn(deal.view(1)))
    assert not any(f'"{card}"' in sent for card in MINE.cards)


@pytest.mark.parametrize(("rule", "code"), [("lose-all", None), ("refuse", "mis_set_refused")])
def test_a_preview_names_the_rows_at_fault(rule, code):
    shown = ENTRY.table.preview(start(mis_set=rule).view(1), MIS_SET, "en")
    assert (shown.hand["kind"], shown.out_of_order) == ("mis-set", ["middle", "back"])
    assert shown.hand["note"] == "The middle (Pair of aces) outranks the back (Pair of threes)."
    assert (shown.refusal and shown.refusal.code) == code


def test_a_preview_refuses_what_the_hand_cannot_do():
    codes = [ENTRY.table.preview(start().view(1), it, "en").refusal.code for it in (DECLARE, MINE)]
    assert codes == ["no_natural", "card_not_held"]


def test_a_timeout_takes_a_legal_draft_or_else_the_solvers_choice():
    view = start(surrender=1).view(1)
    assert ENTRY.table.on_timeout(view, WEAK) == WEAK
    assert ENTRY.table.on_timeout(view, MIS_SET) == ENTRY.table.on_timeout(view, None)
    assert ENTRY.table.on_timeout(view, None).is_legal
    assert ENTRY.table.on_timeout(Deal.start([DRAGON.cards, MINE.cards]).view(0), None) == DECLARE


def test_a_draft_is_any_setting_of_the_hand():
    ENTRY.table.check_draft(start().view(1), MIS_SET)
    for draft, code in (MINE, "card_not_held"), (DECLARE, "draft_is_a_setting"):
        with refused(code):
            ENTRY.table.check_draft(start().view(1), draft)


@pytest.mark.parametrize(
    ("hands", "rules", "name", "units", "why"),
    [
        ((MINE, THEIRS), {}, "front", 3, "beats Pair of queens. Three of a kind in front: a bonus"),
        ((MINE, THEIRS), {"bonuses": "off"}, "back", -1, "kings over eights loses to Four fives."),
        (KICKERS, {}, "front", 1, "Pair of queens on both sides. The nine beats the eight."),
        (CLOSE, {}, "back", 0, "on both sides: a tie."),
        (CLOSE, {"banker": "fixed"}, "back", 1, "the banker wins ties."),
        ((MINE, WEAK), {"sweep": 3}, "sweep", 3, "All three rows"),
        ((MINE, THEIRS), {"overall": 1}, "overall", -1, "more rows"),
        ((MIS_SET, MINE), {}, "back", -1, "A mis-set hand loses every row."),
        ((MINE, MIS_SET), {}, "back", 1, "Won against a mis-set hand."),
        ((MIS_SET, MINE), {"mis_set": "flat"}, "mis-set", -6, "a fixed penalty"),
        ((MIS_SET, ALSO_MIS_SET), {}, "mis-set", 0, "Both hands are mis-set"),
        ((SURRENDER, MINE), {"surrender": 2}, "surrender", -2, "pays whoever stays in"),
        ((SURRENDER, SURRENDER), {"surrender": 2}, "surrender", 0, "Both surrendered"),
        ((MINE, DRAGON), {}, "natural", -13, "Dragon wins outright."),
        ((DRAGON, OTHER_DRAGON), {}, "natural", 0, "Equal naturals"),
        ((DRAGON, OTHER_DRAGON), {"banker": "fixed"}, "natural", 13, "the banker wins ties."),
    ],
)
def test_the_reveal_says_why_each_item_is_paid(hands, rules, name, units, why):
    account = show_reveal(hands, itemise(hands, Rules(**rules)), "en")["accounts"][0]
    [item] = [item for item in account["items"] if item["name"] == name]
    assert (item["units"], why in item["why"]) == (units, True), item["why"]
    assert sum(item["units"] for item in account["items"]) == account["units"]


@pytest.mark.parametrize(("banker", "accounts"), [("off", 12), ("fixed", 6)])
def test_the_reveal_adds_up_from_both_sides(banker, accounts):
    deal = played("chinese", banker=banker, sweep=3, overall=1).final
    reveal = drawn(deal.view(None))["reveal"]
    assert (tuple(reveal["points"]), len(reveal["accounts"])) == (deal.points(), accounts)
    units = {(one["seat"], one["opponent"]): one["units"] for one in reveal["accounts"]}
    assert all(paid == -units[other, seat] for (seat, other), paid in units.items())
