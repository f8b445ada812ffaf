import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, play_deal
from tests.browser.test_dos import EASY, FULL
from tests.server.live import stacked

# Keeping the 2♦ for last throws the deal away: the bot goes out on the 4♣.
BLUNDER = stacked("3C 3S 4C 2D", "9H")


def test_hints_explain_and_cycle_plans_group_and_the_tracker_counts(serve, visit):
    me = visit(serve(dealer=FULL), DESKTOP, settings=EASY).start()
    offered = []
    for start in (re.compile("Best: |Quick guess: "), "Or: "):  # master may still be loading
        me.press("Hint")
        expect(me.page.locator(".prompt strong")).to_contain_text(start)
        expect(me.page.locator(".prompt p span")).to_have_text(re.compile(r"\w"))
        offered.append(sorted(me.selected()))
    assert offered[0] != offered[1]
    assert all(cards in [sorted(play["cards"]) for play in me.screen["plays"]] for cards in offered)

    me.press("Plan")
    me.sees("Plan 1 of")
    plan = next(one for one in reversed(me.received) if "plans" in one.get("advice", {}))
    groups = [play["cards"] for play in plan["advice"]["plans"][0]["plays"]]
    assert me.cards() == [card for group in groups for card in group]
    five = next(group for group in groups if len(group) == 5)
    me.tap(five[2:3])
    assert me.selected() == five
    me.tap(five[2:3])
    assert me.selected() == five[2:3]

    expect(me.page.get_by_label("2 of clubs, 2 of spades, 2 of hearts")).to_be_visible()
    expect(me.page.locator(".tracker-grid .mine")).to_have_count(13)
    me.check_accessibility()


def test_a_review_finds_the_mistake_and_the_position_can_be_tried_again(serve, visit):
    url = serve(dealer=BLUNDER)
    me = visit(url, settings={**EASY, "players": 2}).start()
    for cards in ("3C 3S", "4C"):
        me.wait(lambda state: state["deal"]["decision"])
        me.tap(cards)
        me.press("Play")
        expect(me.card(cards[:2])).to_have_count(0)
    me.sees("Maya wins the deal")
    me.follow("Review")
    expect(me.page.locator(".graph")).to_be_visible(timeout=240_000)  # may wait for the compiler
    me.touch(me.page.locator(".note-button"))
    both = me.page.get_by_role("table", name="Side by side")
    expect(
        both.get_by_role("cell").filter(has_text="You are caught with one card.")
    ).to_be_visible()
    expect(both.get_by_role("cell").last).to_contain_text("You go out first.")
    in_sight = me.page.locator(".review-hand").get_by_label("4 of clubs, 2 of diamonds")
    expect(in_sight).to_be_in_viewport(ratio=1)
    expect(me.page.locator(".note-button")).to_be_in_viewport(ratio=1)
    note = me.page.locator(".viewer .decision-note")
    expect(note).to_contain_text("Mistake")
    expect(note.get_by_label("2 of diamonds")).to_be_visible()
    me.check_accessibility()
    link = me.page.get_by_label("Link", exact=True).input_value()

    me.press("Try again from here")
    me.sees("Practice")
    for card in ("2D", "4C"):
        me.sees("Lead anything you like.")
        me.tap(card)
        me.press("Play")
        expect(me.card(card)).to_have_count(0)
    me.sees("You win the deal!")

    friend = visit(link, DESKTOP)
    faces = friend.page.locator(".replay-table li [data-card]")
    expect(faces).to_have_count(3)  # the link opens at the mistake
    friend.press("To the start")
    expect(faces).to_have_count(5)
    friend.press("One step on")
    expect(faces).to_have_count(3)
    friend.page.get_by_label("Show").select_option(label="Only Maya's cards")
    expect(faces).to_have_count(1)
    friend.press("To the end")
    friend.sees("Went out with: Single 9♥")


def test_a_hint_says_why_not_the_selected_cards(serve, visit):
    me = visit(serve(dealer=BLUNDER), settings={**EASY, "players": 2}).start()
    me.tap("3C 3S")
    me.press("Play")
    me.sees("Lead anything you like.")
    place = me.button("Play").bounding_box()
    me.tap("4C")
    assert me.button("Play").bounding_box() == place
    me.press("Why not?")
    me.sees("After 2♦, nobody can stop you going out.")
    me.check_accessibility()
    me.page.go_back()
    expect(me.page.get_by_role("dialog")).to_have_count(0)
    assert me.selected() == ["4C"]
    me.press("Why not?")
    me.press("Take the coach's")
    expect(me.page.locator(".prompt strong")).to_contain_text("2♦")
    assert me.selected() == ["2D"]
    assert sum(one["type"] == "hint" for one in me.sent) == 1


def test_after_a_hint_the_coach_says_why_not_a_pass(serve, visit):
    url = serve(dealer=stacked("3C 4C 2D", "9H 5S 6S"))
    me = visit(url, settings={**EASY, "players": 2}).start()
    me.tap("3C")
    me.press("Play")
    me.sees("Beat the table, or pass.")
    me.press("Hint")
    expect(me.page.locator(".prompt strong")).to_contain_text("2♦")
    me.tap("2D")
    me.press("Or pass?")
    me.sees("Passing lets the others back in.")
    me.press("Keep mine")
    expect(me.button("Hint")).to_be_enabled()


def test_a_pusoy_deal_is_reviewed_downloaded_and_opened_again(serve, visit, tmp_path):
    url = serve()
    me = visit(url, game="chinese").start()
    play_deal(me)
    points = me.screen["reveal"]["points"][0]
    me.page.goto(url + "/history")
    me.follow("Maya, Kalabaw, Agila")
    me.press("Review Guest's play")
    me.sees("This setting: ")
    assert int(me.page.locator(".stats dd").last.inner_text().replace("−", "-")) == points
    me.check_accessibility()
    with me.page.expect_download() as download:
        me.press("Download the record")
    record = download.value.path().read_text("utf-8")

    me.page.goto(url + "/history")
    (tmp_path / "bad.txt").write_text("a shopping list")
    (tmp_path / "notepad.txt").write_text(record, "utf-16", newline="\r\n")
    me.page.get_by_label("Open a game record").last.set_input_files(tmp_path / "bad.txt")
    expect(me.page.locator(".problem:not(:empty)")).to_be_visible()
    me.page.get_by_label("Open a game record").last.set_input_files(tmp_path / "notepad.txt")
    expect(me.page.locator(".shown-hand [data-card]")).to_have_count(52)


def test_a_real_hand_is_typed_or_tapped_in_and_analysed(serve, visit):
    me = visit(serve() + "/analyse")
    field = me.page.get_by_label("Your cards")
    field.fill("3c 3c")
    me.sees("The 3♣ appears twice.")
    expect(me.button("2 of spades")).to_be_disabled()
    field.fill("3c,4♦ 5s 6h 7c 9s 9d kc ks kh jd ah")
    me.sees("12 of 13 cards")
    me.press("2 of spades")
    expect(me.page.locator(".option").first).to_contain_text("5 plays")
    me.page.get_by_role("radio", name="Pusoy", exact=True).check()
    expect(me.page.locator(".option").first).to_contain_text("per opponent")
    me.check_accessibility()


def test_the_score_keeper_settles_a_deal_and_keeps_a_tally(serve, visit):
    me = visit(serve() + "/score")
    me.page.get_by_role("radio", name="2", exact=True).check()
    hands = (
        ("6C 6S 6H", "4C 4S 4H 9C 9S", "KC KS KH 8C 8S"),
        ("QC QS 7H", "JC JS JH 2C 2S", "5C 5S 5H 5D"),
    )
    for number, rows in enumerate(hands):
        for name, cards in zip(("Front", "Middle", "Back"), rows, strict=True):
            me.page.get_by_role("textbox", name=name).nth(number).fill(cards)
    me.press("Settle the deal")
    me.sees("Player 2's back: Expected 5 cards, but found 4.")
    me.press("Tap in cards")
    expect(me.button("6 of clubs")).to_be_disabled()
    for card in ("ace of clubs", "7 of hearts", "7 of hearts"):  # a card put back keeps its row
        me.press(card)
    me.press("Done")
    me.press("Settle the deal")
    expect(me.page.locator(".score-grid tbody td")).to_have_text(
        ["+3 bonus", "−2 bonus", "−4 bonus"]
    )
    me.touch(me.page.get_by_text("Why each row was won"))
    me.sees("Three of a kind in front: a bonus of 3.")
    me.check_accessibility()
    me.press("Add to the tally and start the next deal")
    me.reload()
    expect(me.page.locator(".stats dd")).to_have_text(["−3", "+3"])


def test_the_pusoy_dos_lesson_leads_a_newcomer_to_a_win(serve, visit):
    me = visit(serve() + "/learn/dos")
    me.check_accessibility()
    me.press("Play the guided game")
    me.tap("4C")
    me.sees("For now, only the blue")
    expect(me.button("Play")).to_be_disabled()
    me.tap("4C")
    while (
        me.wait(lambda state: state["deal"]["decision"] or state["phase"] == "over")["phase"]
        != "over"
    ):
        decision = me.state["deal"]["decision"]
        expect(me.page.locator(".lesson-prompt")).to_be_visible()
        marked = me.cards(".marked")
        me.tap(marked)
        me.press("Play" if marked else "Pass")
        me.wait(lambda state, decision=decision: state["deal"]["decision"] != decision)
    me.sees("You win the deal!")
    me.press("Play a real game")
    me.sees("Deal 1 of 5")


def test_the_pusoy_lesson_builds_the_rows_in_turn(serve, visit):
    me = visit(serve() + "/learn/chinese")
    me.press("Play the guided game")
    for says, row in (("five spades", slice(8, 13)), ("two pair", slice(3, 8))):
        me.sees(says)
        expect(me.button("Confirm")).to_be_disabled()
        wanted = "4S 6S 9S JS AS" if row.start == 8 else "8D 8H 5C 5D 2H"
        for card in set(wanted.split()) - set(me.cards()[row]):
            assert card in me.cards(".marked")
            me.tap([card, next(one for one in me.cards()[row] if one not in wanted)])
    for says in ("The front has only three cards.", "No row may beat the one behind it."):
        me.sees(says)
        me.press("Next")
    me.press("Confirm")
    me.press("Skip")
    me.sees("You win the deal!")


@pytest.mark.parametrize("locale", ["fil-PH", "tl"])
def test_filipino_follows_the_browser_and_can_be_switched_in_mid_deal(serve, visit, locale):
    me = visit(serve(dealer=FULL), locale=locale)
    expect(me.page.locator("html")).to_have_attribute("lang", "fil")
    me.touch(me.page.locator(".huge"))
    me.tap("4C")
    refusal = me.page.locator(".prompt p span")
    expect(refusal).to_contain_text("3♣")
    assert "first play" not in refusal.inner_text()
    me.page.keyboard.press("m")
    me.page.get_by_role("radio", name="English").check()
    me.press("Close")
    expect(refusal).to_have_text("The first play must include the 3♣.")
