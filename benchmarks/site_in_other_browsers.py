"""A static site in Firefox and WebKit, which takes too long for every check.

Run it with ``pytest benchmarks/site_in_other_browsers.py``.
"""

import time
from pathlib import Path
from typing import Any

import pytest

from pusoy.server.http.site import write_site
from tests.browser.drivers import firefox, until, webkit
from tests.browser.file_host import file_host
from tests.browser.test_other_browsers import DOUBLE_TAP_S, Visitor

# One press by someone who always takes the hint. True once the deal is over.
PLAY_ON = """(() => {
    const buttons = [...document.querySelectorAll("main button:not([aria-disabled], .slot)")];
    const isHinted = /(Best|Quick guess): /.test(document.querySelector(".prompt")?.innerText);
    const named = (text) => buttons.find((one) => one.innerText.trim() === text);
    (named("Play") ?? named(isHinted ? "Pass" : "Hint") ?? named("Pass"))?.click();
    return document.body.innerText.includes("Next deal");
})()"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_both_games_are_played_on_a_static_site(
    launch: Any, tmp_path: Path, tmp_path_factory: Any
) -> None:
    write_site(tmp_path / "pusoy")
    table = {"players": 2, "bot_level": "easy", "pace": "instant"}
    with file_host(tmp_path) as host, launch(tmp_path_factory.mktemp("home")) as driver:
        me = Visitor(driver)
        tables = {"dos": {**table, "rules": {"hand_size": 9}}, "chinese": table}
        me.open(f"{host.url}/pusoy/", keepOffline=True, settings=tables)
        me.press("Play", ".huge")
        until(me.cards, "the cards")
        until(lambda: time.sleep(DOUBLE_TAP_S) or me.evaluate(PLAY_ON), "the end of the deal")

        me.evaluate("history.back()")
        me.press("", "input[aria-label=Pusoy]")
        me.press("Play", ".huge")
        me.press("Auto-arrange")
        me.press("", "button.option")
        me.press("Confirm")
        me.sees("Next deal")
        me.evaluate("history.back()")
        me.sees("Ready to play without a signal.")

        host.is_down = True
        me.open(f"{host.url}/pusoy/?again#/history")
        me.sees("Win rate")
        assert me.evaluate("faults") == []
