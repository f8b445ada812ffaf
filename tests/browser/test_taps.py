"""A second tap never does a second thing, and the keyboard does what it says."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, SIZES, play_deal
from tests.browser.test_chinese import sit
from tests.browser.test_dos import EASY, FULL
from tests.server.live import stacked

# The bot opens with its three, and has a card to lead after each pass.
PASSING = stacked("4C 5S 6H", "3C 8S TH QD AS 2H")


def sent(me, kind):
    me.page.evaluate("new Promise(requestAnimationFrame)")  # for the last frame to be reported
    return sum(message["type"] == kind for message in me.sent)


def next_turn(me):
    """Waits, when called, until the player may pass again."""
    first = me.wait(lambda state: state["deal"]["decision"])["deal"]["decision"]

    def wait():
        me.wait(lambda state: state["deal"]["decision"] not in (None, first))
        expect(me.button("Pass")).to_be_enabled()

    return wait


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_pass_passes_one_turn(serve, visit, size):
    me = visit(serve(dealer=PASSING), SIZES[size], settings={**EASY, "players": 2}).start()
    me.double_tap(me.button("Pass"), next_turn(me))
    assert sent(me, "act") == 1

    for passes, key in ((2, "p"), (3, "Enter")):
        wait = next_turn(me)
        me.button("Pass").focus()
        me.page.keyboard.press(key)
        wait()
        me.hurry()
        me.page.keyboard.press(key)
        me.hurry(1000)
        assert sent(me, "act") == passes


def test_auto_arrange_only_opens_the_options_and_a_choice_puts_a_picked_card_down(serve, visit):
    me = sit(serve, visit)
    me.tap("QH")
    options = me.page.locator("button.option")
    me.double_tap(me.button("Auto-arrange"), options.first.wait_for)
    assert sent(me, "draft") == 0
    me.double_tap(options.first, lambda: expect(options).to_have_count(0))
    assert (sent(me, "draft"), me.selected()) == (1, [])
    me.tap("QH")
    me.press("By suit")
    assert me.selected() == []


def test_start_starts_once(serve, visit):
    me = visit(serve(), game="chinese", settings={"rules": {"surrender": 2}})
    me.create_room("Ana")
    me.double_tap(me.button("Start"), me.page.locator(".board").wait_for)
    assert (sent(me, "start"), sent(me, "act")) == (1, 0)
    expect(me.page.locator("dialog, .toast p")).to_have_count(0)


def test_coming_back_confirms_nothing(serve, visit):
    def away_until_back(socket):
        server, states = socket.connect_to_server(), []

        def to_page(message):
            states.extend([message] * ('"away":false' in message))
            socket.send(message.replace('"away":false', '"away":true'))

        def to_server(message):
            commands.append(json.loads(message)["type"])
            socket.send(states[-1]) if commands[-1] == "back" else server.send(message)

        server.on_message(to_page)
        socket.on_message(to_server)

    me, commands = sit(serve, visit), []
    me.page.route_web_socket("**/socket", away_until_back)
    me.reload()
    me.double_tap(me.button("I'm back"), lambda: expect(me.button("Confirm")).to_be_enabled())
    assert (me.page.locator("dialog").count(), "act" in commands) == (0, False)


def press_thrice_before_the_answer(me, name, route):
    held = []
    me.page.route(route, lambda asked: held.append(asked))
    for _ in range(3):
        me.press(name)
    assert len(held) == 1
    me.page.unroute(route)
    me.sees("Practice")


def test_a_slow_answer_opens_one_room_however_often_it_is_asked_for(serve, visit):
    url = serve(dealer=stacked("3C", "4C"))
    me = visit(url, settings={**EASY, "players": 2}).start()
    play_deal(me)
    me.page.goto(f"{url}/replay/{me.state['deal']['replay']}")
    press_thrice_before_the_answer(me, "Try again from here", "**/retry*")
    me.page.goto(f"{url}/learn/dos")
    press_thrice_before_the_answer(me, "Play the guided game", "**/lessons/*")


def test_the_score_keeper_takes_back_one_deal(serve, visit):
    me = visit(serve() + "/score")
    me.page.get_by_role("radio", name="2", exact=True).check()
    rows = ("6C 6S 6H", "4C 4S 4H 9C 9S", "KC KS KH 8C 8S")
    rows += ("QC QS 7H", "JC JS JH 2C 2S", "5C 5S 5H 5D AC")
    for _ in range(3):
        for number, cards in enumerate(rows):
            name = ("Front", "Middle", "Back")[number % 3]
            me.page.get_by_role("textbox", name=name).nth(number // 3).fill(cards)
        me.press("Settle the deal")
        me.press("Add to the tally and start the next deal")
    me.double_tap(me.page.get_by_role("button", name="Take back"))
    expect(me.page.locator(".stats dd")).to_have_text(["−6", "+6"])


def test_cards_and_a_replay_keep_up_with_quick_fingers(serve, visit):
    me = visit(serve(dealer=stacked("3C 3S 4H", "5C 6S")), settings={**EASY, "players": 2}).start()
    me.tap("4H")
    me.hurry(40)
    me.tap("4H 3C 3S")
    assert me.selected() == ["3C", "3S"]
    me.press("Play")
    expect(me.card("3C")).to_have_count(0)
    me.hurry(1000)
    play_deal(me)

    me.page.goto(f"http://{me.host}/replay/{me.state['deal']['replay']}")
    me.hurry(40)
    for _ in range(2):
        me.press("One step on")
    expect(me.page.get_by_role("slider")).to_have_value("2")


def test_enter_plays_the_selection_whichever_card_has_the_focus(serve, visit):
    me = visit(serve(dealer=FULL), DESKTOP, settings=EASY).start()
    me.tap("3C")
    for key in ("ArrowRight", "Enter"):
        me.page.keyboard.press(key)
    expect(me.card("3C")).to_have_count(0)
    assert (len(me.cards()), me.selected()) == (12, [])


def test_shortcuts_work_while_a_radio_button_has_the_focus(serve, visit):
    me = visit(serve(), DESKTOP, game="chinese").start()
    play_deal(me)
    radios = me.page.get_by_role("radio")
    radios.first.focus()
    me.page.keyboard.press("ArrowRight")
    expect(radios.nth(1)).to_be_checked()
    me.page.keyboard.press("n")
    me.sees("Deal 2 of")
