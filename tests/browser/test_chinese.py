import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, SIZES, play_deal
from tests.server.live import stacked

HAND = "QH QD 4C 9C 9D JC JH 2D 3S 8S TS QS AS"
OTHER = "2C 2S 3C 4H 5H 6D 7C 7D 8C TH KC KD AH"
DRAGON = "2H 3D 4S 5C 6C 7H 8D 9S TC JD QC KS AC"
TWO = {"players": 2}


def sit(serve, visit, size=SIZES["phone"], hand=HAND, **settings):
    url = serve(dealer=stacked(hand, OTHER))
    return visit(url, size, game="chinese", settings={**TWO, **settings}).start()


def arrange(me, wanted):
    for place, card in enumerate(wanted.split()):
        if (there := me.cards()[place]) != card:
            me.tap([card, there])


def rows(cards):
    return [sorted(cards[:3]), sorted(cards[3:8]), sorted(cards[8:])]


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_a_whole_match_is_chosen_at_home_played_and_played_again(serve, visit, size):
    me = visit(
        serve(), SIZES[size], saved={"settings": {"chinese": {"pace": "instant", "deals": 2}}}
    )
    me.page.get_by_role("radio", name="Pusoy", exact=True).check()
    me.start()
    for then in ("Next deal", "Play again"):
        play_deal(me)
        points = me.screen["reveal"]["points"]
        totals = me.page.locator(".score-grid tfoot td")
        expect(totals).to_have_count(3)
        assert sum(int(text.replace("−", "-")) for text in totals.all_inner_texts()) == points[0]
        me.sees("You made the best choice for this hand.")
        me.press(then)
        me.wait(lambda state: state["phase"] == "playing")
    me.sees("Deal 1 of 2")


@pytest.mark.parametrize("size", SIZES)
def test_cards_swap_by_tap_and_drag_and_rows_are_named_live(serve, visit, size):
    me = sit(serve, visit, SIZES[size])
    arrange(me, HAND)
    for name in ("Pair of queens", "Two pair, jacks and nines", "Flush, ace high"):
        me.sees(name)
    me.drag("4C", onto="QS")
    me.sees("Three queens")
    assert me.cards()[2] == "QS"
    me.press("Undo")
    assert me.cards() == HAND.split()
    me.press("Swap middle, back")
    me.sees("The middle (Flush, ace high) outranks the back (Two pair, jacks and nines).")


def test_a_hand_is_set_by_keyboard_alone(serve, visit):
    me = sit(serve, visit, DESKTOP)
    before = me.cards()
    for key in ("ArrowRight", "Space", "ArrowDown", "Space"):
        me.page.keyboard.press(key)
    assert (me.cards()[0], me.cards()[4]) == (before[4], before[0])
    expect(me.card(before[0])).to_be_focused()
    me.page.keyboard.press("a")
    me.page.locator("button.option").first.press("Enter")
    expect(me.button("Confirm")).to_be_enabled()
    me.page.keyboard.press("c")
    expect(me.page.locator("#outcome")).to_be_focused()


def test_a_mis_set_takes_a_second_step_and_loses_every_row(serve, visit):
    me = sit(serve, visit)
    arrange(me, HAND)
    me.press("Swap middle, back")
    me.sees("outranks the back")
    me.press("Confirm")
    me.press("Fix my rows")
    assert me.screen["submitted"] is None
    me.press("Confirm")
    me.press("Confirm anyway")
    me.sees("Mis-set")
    me.sees("The best setting")
    assert me.screen["reveal"]["points"] == [-3, 3]


def test_a_table_that_refuses_mis_sets_offers_no_way_to_confirm_one(serve, visit):
    me = sit(serve, visit, rules={"mis_set": "refuse"})
    arrange(me, HAND)
    me.press("Swap middle, back")
    me.sees("outranks the back")
    expect(me.button("Confirm")).to_be_disabled()


def test_a_draft_survives_a_reload_and_reaches_a_second_tab(serve, visit):
    me = sit(serve, visit)
    first = me.page
    me.page = me.new_tab(first.url)
    expect(me.card("AS")).to_be_visible()
    arrange(me, HAND)
    me.page = first
    me.sees("Flush, ace high")
    me.reload()
    me.sees("Two pair, jacks and nines")
    assert rows(me.cards()) == rows(HAND.split())


def test_a_natural_is_pointed_out_and_declared(serve, visit):
    me = sit(serve, visit, hand=DRAGON)
    me.sees("You hold a natural: Dragon!")
    expect(me.button("Surrender")).to_have_count(0)
    me.press("Declare Dragon")
    me.touch(me.page.get_by_text("Why each row was won"))
    me.sees("Dragon wins outright.")
    assert me.screen["reveal"]["points"] == [13, -13]


def test_surrender_appears_where_it_is_allowed(serve, visit):
    me = sit(serve, visit, rules={"surrender": 2}, bot_level="easy")
    me.press("Surrender")
    me.sees("pay 2 points to each opponent")
    me.press("Surrender")
    me.sees("Surrendered")
    assert me.screen["reveal"]["points"] == [-2, 2]


def test_the_reveal_goes_front_middle_back(serve, visit):
    me = sit(serve, visit, pace="fast")
    me.page.evaluate("""() => new MutationObserver(() => {
        const row = document.querySelector(".verdicts h2")?.textContent;
        const faces = document.querySelectorAll(".shown-hand:not(.own) [data-card]").length;
        if (row) (window.seen ??= new Set()).add(`${row} ${faces}`);
    }).observe(document.body, {subtree: true, childList: true, characterData: true})""")
    play_deal(me)
    expect(me.page.locator(".score-grid")).to_be_visible()
    assert me.page.evaluate("[...seen]") == ["Front 3", "Middle 8", "Back 13"]


def test_a_double_tap_does_not_get_through_the_second_step(serve, visit):
    me = sit(serve, visit, rules={"surrender": 2})
    me.double_tap(me.button("Surrender"), lambda: me.sees("pay 2 points"))
    expect(me.page.locator("dialog")).to_be_visible()
    assert "act" not in [message["type"] for message in me.sent]


def test_the_order_as_dealt_is_not_flagged_until_it_is_confirmed(serve, visit):
    me = sit(serve, visit, hand="3S 3H 3D 4C 5D 7H 8S 9C JD QH KS AC AD")
    me.sees("Three threes")
    me.sees("Drag one card onto another")
    me.press("Confirm")
    me.sees("The front (Three threes) outranks the middle")
