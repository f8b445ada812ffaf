import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIZES, play_deal
from tests.server.live import live_server, stacked

HAND = "3C 4C 4S 5H 6D 7S 9C 9S 9H JD KH AS 2D"
FULL = stacked(
    HAND,
    "3S 3H 4H 5C 6C 7C 8C TC JC QC KC AC 2C",
    "3D 4D 5S 6S 7H 8S 8H TS JS QS KS AH 2S",
    "5D 6H 7D 8D 9D TH TD JH QH QD KD AD 2H",
)
EASY = {"bot_level": "easy"}


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_a_whole_match_is_played_by_its_cards_and_can_be_played_again(serve, visit, size):
    me = visit(serve(), SIZES[size])
    me.page.get_by_label("Length").select_option(label="2 deals")
    me.start()
    play_deal(me)
    first = [score["points"] for score in me.screen["scores"]]
    expect(me.page.locator(".scores li")).to_have_count(4)
    shown = me.page.locator(".scores .points").all_inner_texts()
    assert sorted(int(text.replace("−", "-")) for text in shown) == sorted(first)

    me.press("Next deal")
    me.sees("Deal 2 of 2")
    play_deal(me)
    second = [score["points"] for score in me.screen["scores"]]
    assert me.state["match"]["points"] == [a + b for a, b in zip(first, second, strict=True)]
    expect(me.page.locator("#outcome")).to_contain_text("atch")

    me.press("Play again")
    me.sees("Deal 1 of 2")
    expect(me.page.locator("[data-slot]")).to_have_count(13)
    play_deal(me, decisions=1)
    assert me.state["match"]["points"] == [0, 0, 0, 0]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("hand_size", [13, 17])
def test_a_tap_selects_that_card_and_no_neighbour(serve, visit, size, hand_size):
    me = visit(serve(), SIZES[size], settings={"players": 3, "rules": {"hand_size": hand_size}})
    cards = me.start().cards()
    assert len(cards) == hand_size
    for card in cards:
        face = me.card(card).locator(".card").bounding_box()
        on_its_index = face["x"] + face["width"] * 0.22, face["y"] + face["height"] * 0.3
        (me.page.touchscreen.tap if me.touches else me.page.mouse.click)(*on_its_index)
        assert me.selected() == [card]
        assert face["x"] >= 0
        assert face["x"] + face["width"] <= SIZES[size]["width"]
        assert face["y"] + face["height"] <= SIZES[size]["height"]
        me.page.keyboard.press("Escape")


def test_a_selection_is_named_or_its_refusal_is_shown(serve, visit):
    me = visit(serve(dealer=FULL), settings=EASY).start()
    me.sees("Open with the 3 of clubs.")
    expect(me.button("Pass")).to_be_disabled()
    me.tap("9C 9S 9H 4C")
    me.sees("No play has 4 cards.")
    me.tap("4S")
    me.sees("Full house, nines")
    me.sees("The first play must include the 3♣.")
    expect(me.button("Play")).to_be_disabled()
    me.page.keyboard.press("Escape")
    me.tap("3C 4C 5H 6D 7S")
    me.sees("Straight, 7♠ high")
    expect(me.button("Play")).to_be_enabled()


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_the_hand_sorts_and_keeps_a_dragged_order_through_a_reload(serve, visit, size):
    me = visit(serve(dealer=FULL), SIZES[size]).start()
    me.press("By suit")
    assert " ".join(me.cards()) == "3C 4C 9C 4S 7S 9S AS 5H 9H KH 6D JD 2D"
    me.press("By rank")
    assert " ".join(me.cards()) == HAND
    me.drag("2D", onto="4C")
    dragged = "3C 2D 4C 4S 5H 6D 7S 9C 9S 9H JD KH AS"
    assert (" ".join(me.cards()), me.selected()) == (dragged, [])
    me.reload()
    expect(me.card("3C")).to_be_visible()
    assert " ".join(me.cards()) == dragged


def test_a_deal_is_played_by_keyboard_alone_and_spoken(serve, visit):
    me = visit(
        serve(dealer=stacked("3C 3S 2D", "4C 5S 6H")),
        DESKTOP,
        settings={"players": 2, "bot_level": "easy"},
    )
    me.button("Play").focus()
    me.page.keyboard.press("Enter")
    me.sees("Open with the 3 of clubs.")
    expect(me.card("3C")).to_be_focused()
    me.page.keyboard.press("Shift+ArrowRight")
    expect(me.card("3C")).to_be_focused()
    assert me.cards() == ["3S", "3C", "2D"]
    for key in ("Space", "ArrowLeft", "Space", "Enter"):
        me.page.keyboard.press(key)
    me.sees("Lead anything you like.")
    spoken = me.page.locator(".visually-hidden[role=log]")
    expect(spoken).to_contain_text("You: Pair of threes (3 of clubs, 3 of spades). Last card!")
    expect(spoken).to_contain_text("Maya: pass.")
    expect(me.card("2D")).to_be_focused()
    for key in ("Enter", "Enter"):
        me.page.keyboard.press(key)
    expect(me.page.get_by_role("heading", name="You win the deal!")).to_be_focused()
    me.page.keyboard.press("n")
    me.sees("Deal 2 of 5")


def test_the_table_shows_who_is_locked_out_and_who_has_one_card(serve, visit):
    dealer = stacked("3C 3S 9C 9S KD", "4C 5S 6H", "5C 5H 7D", "6C 7S 8H")
    me = visit(
        serve(dealer=dealer),
        settings={**EASY, "rules": {"passing": "lockout", "suit_order": "CDHS"}},
    ).start()
    me.tap("3C 3S")
    me.press("Play")
    expect(me.page.locator(".caption")).to_have_text("KalabawPair of fives")
    expect(me.page.get_by_role("region", name="Maya")).to_contain_text("Locked out")
    expect(me.page.get_by_role("region", name="Kalabaw")).to_contain_text("Last card!")
    expect(
        me.page.get_by_label("Suits from low to high: clubs, diamonds, hearts, spades")
    ).to_be_visible()
    me.press("This table's rules")
    me.sees("Once you pass, you are skipped until the table clears.")


def test_auto_pass_passes_only_when_nothing_can_be_played(serve, visit):
    dealer = stacked("3C 4C 9C", "2D 5S 6H")
    me = visit(serve(dealer=dealer), settings={**EASY, "players": 2}).start()
    me.press("Menu")
    me.page.get_by_label("Auto-pass").check()
    me.page.get_by_label("Four-colour cards").check()
    me.press("Close")
    expect(me.card("3C").locator(".card")).to_have_css("color", "rgb(13, 122, 53)")
    for card in ("3C", "9C"):  # the bot answers 5S, then 2D, and goes out on 6H after our pass
        me.wait(lambda state: state["deal"]["decision"])
        me.tap(card)
        me.press("Play")
        expect(me.card(card)).to_have_count(0)
    me.sees("Maya wins the deal")
    assert [turn["move"]["label"] for turn in me.screen["history"] if turn["seat"] == 0][
        -1
    ] == "Pass"


def test_matira_matibay_knocks_a_player_out_who_then_watches(serve, visit):
    dealer = stacked("4C 5C 6C 7S", "3C", "8C 9S")
    me = visit(serve(dealer=dealer), settings={**EASY, "players": 3})
    me.page.get_by_label("Match").select_option(label="Matira Matibay")
    me.press("Play")
    for played in (1, 2, 3):
        me.wait(lambda state, played=played: state["match"]["played"] == played)
        me.sees("Loses a life" if played < 3 else "You are out of lives")
        me.press("Next deal" if played < 3 else "Watch on")
    me.wait(lambda state: state["match"]["played"] == 4)
    assert (me.state["match"]["lives"][0], me.screen["hand"]) == (0, [])
    expect(me.page.locator(".standings .me")).to_contain_text("Out")
    me.press("Skip to the end")
    me.wait(lambda state: state["phase"] == "over")
    me.press("Play again")
    me.wait(lambda state: state["match"]["lives"][0] > 0)


def test_a_setting_that_cannot_work_is_named(serve, visit):
    me = visit(serve())
    me.touch(me.page.get_by_text("House rules", exact=False).last)
    me.touch(me.page.get_by_text("How many cards each?"))
    me.page.get_by_label("Cards each").select_option(label="17 cards")
    me.sees("One deck can't give 4 players 17 cards each.")
    me.page.get_by_role("radio", name="3", exact=True).check()
    assert len(me.start().cards()) == 17


def test_a_game_survives_a_reload_and_a_restart_of_the_server(tmp_path, visit):
    with live_server(tmp_path / "pusoy.db", dealer=FULL) as url:
        me = visit(url, PHONE, settings=EASY).start()
        play_deal(me, decisions=1)
        me.wait(lambda state: state["deal"]["decision"])
        held = me.screen["hand"]
        me.page.goto(url)
        me.follow("Continue your Pusoy Dos game")
        expect(me.page.locator("[data-slot]")).to_have_count(len(held))
    me.sees("Reconnecting")
    with live_server(tmp_path / "pusoy.db", port=int(url.rpartition(":")[2])):
        expect(me.page.get_by_text("Reconnecting")).to_be_hidden()
        assert me.cards() == held
        play_deal(me)
        assert me.state["match"]["played"] == 1


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_are_dealt_with_motion_unless_it_is_reduced(serve, visit, motion, moves):
    me = visit(serve(dealer=FULL), reduced_motion=motion)
    me.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...args) {
            window.moved = true;
            return animate.apply(this, args);
        };
    }""")
    me.start()
    assert me.page.evaluate("window.moved === true") is moves


def test_enter_plays_a_hint_and_the_focus_stays_in_the_hand(serve, visit):
    me = visit(serve(dealer=FULL), DESKTOP, settings=EASY).start()
    me.press("Hint")
    expect(me.page.locator(".prompt strong")).to_contain_text(re.compile("Best: |Quick guess: "))
    hinted = me.selected()
    me.page.keyboard.press("Enter")
    expect(me.page.locator("[data-slot]")).to_have_count(13 - len(hinted))
    expect(me.page.locator("[data-slot]:focus")).to_have_count(1)


def test_back_closes_a_modal_and_every_unfinished_game_can_be_continued(serve, visit):
    me = visit(serve(dealer=FULL)).start()
    me.press("Menu")
    me.page.wait_for_function("() => history.state.modal")
    me.page.go_back()
    expect(me.page.locator("dialog")).to_have_count(0)
    expect(me.card("3C")).to_be_visible()
    for games in (1, 2):
        me.press("Menu")
        me.follow("Home")
        expect(me.page.get_by_role("link", name="Continue")).to_have_count(games)
        me.start()
