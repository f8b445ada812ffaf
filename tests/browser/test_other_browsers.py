"""Firefox and WebKit each play a deal of both games and join a room, by mouse and keyboard."""

import json
import time

import httpx
import pytest

from tests.browser.drivers import firefox, until, webkit
from tests.browser.test_chinese import HAND, OTHER
from tests.server.live import stacked

DOUBLE_TAP_S = 0.5

# The middle of the element, once a click there would reach it.
FIND = """((selector, text) => {
    const found = [...document.querySelectorAll(selector)].find(
        (one) => one.textContent.includes(text) && !one.matches("[aria-disabled]"));
    found?.scrollIntoView({block: "nearest"});
    const box = found?.getBoundingClientRect();
    const spot = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    const isMoving = document.getAnimations().some((one) => one.playState === "running");
    return box && !isMoving && found.contains(document.elementFromPoint(...spot)) && spot;
})"""
NOTE_FAULTS = """(window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"]
    .forEach((type) => addEventListener(type, (event) =>
        faults.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`))))"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        self.evaluate = driver.evaluate

    def open(self, url, **saved):
        """Go there, having had no script error on the page before."""
        assert not self.evaluate("window.faults")
        if saved:
            self.driver.open(url)
            for name, value in {"keepOffline": False, **saved}.items():
                self.evaluate(f"localStorage['pusoy.{name}'] = {json.dumps(json.dumps(value))}")
        self.driver.open(url)
        self.evaluate(NOTE_FAULTS)

    def click(self, selector, text=""):
        find = f"{FIND}({json.dumps(selector)}, {json.dumps(text)})"
        x, y = until(lambda: self.evaluate(find), f"{selector} {text}")
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": steps})

    def press(self, text, selector="button"):
        time.sleep(DOUBLE_TAP_S)
        self.click(selector, text)
        time.sleep(DOUBLE_TAP_S)

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keyboard", "actions": steps})

    def sees(self, text):
        until(lambda: text in self.evaluate("document.body.innerText"), text)

    def cards(self):
        return self.evaluate("[...document.querySelectorAll('.slot')].map(s => s.dataset.slot)")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_both_games_are_played_and_a_room_is_joined(serve, launch, tmp_path_factory):
    table = {"players": 2, "bot_level": "easy", "pace": "instant"}
    with launch(tmp_path_factory.mktemp("home")) as driver:
        me = Visitor(driver)
        me.open(serve(dealer=stacked("3C 3S 2D", "4C 5S 6H")), settings={"dos": table})
        me.press("Play", ".huge")
        me.click("[data-slot='3C']")
        me.click("[data-slot='3S']")
        me.sees("Pair of threes")
        me.press("Play", ".actions button")
        me.sees("Lead anything you like.")
        me.click("[data-slot='2D']")
        me.type("\ue007")  # Enter
        me.sees("You win the deal!")

        url = serve(dealer=stacked(HAND, OTHER))
        me.open(url, game="chinese", settings={"chinese": table})
        me.press("Play", ".huge")
        first, *_, last = until(me.cards, "the cards")
        me.click(f"[data-slot='{first}']")
        me.click(f"[data-slot='{last}']")
        until(lambda: me.cards()[0] == last, "the swap")
        me.press("Auto-arrange")
        me.press("", "button.option")
        me.press("Confirm")
        me.sees("You made the best choice for this hand.")

        with httpx.Client(base_url=url + "/api", trust_env=False) as ana:
            ana.headers["Authorization"] = "Bearer " + ana.post("/guests", json={}).json()["token"]
            room = ana.post("/rooms", json={"name": "Ana", "settings": {"game": "dos"}}).json()
        me.open(f"{url}/r/{room['code']}")
        me.click("input[type=text]")
        me.type("Ben")
        me.press("Take a seat")
        seated = "document.querySelector('.lobby-seats')?.innerText ?? ''"
        until(lambda: {"Ana", "Ben"} <= set(me.evaluate(seated).split()), "a seat")
        assert me.evaluate("faults") == []
