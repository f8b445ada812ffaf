"""What the tests of play with no server share."""

from pathlib import Path

from playwright.sync_api import expect

READY = "Ready to play without a signal."
QUICK = {"players": 2, "bot_level": "easy", "rules": {"hand_size": 9}}
TABLES = {"dos": {**QUICK, "pace": "instant"}, "chinese": {"players": 2, "pace": "instant"}}
APP = {"service_workers": "allow", "saved": {"settings": TABLES}}
SAVES = Path(__file__).parents[1] / "fixtures" / "browser"

# The pauses before downloads that nobody is waiting for.
NO_PAUSES = """{
    const wait = setTimeout;
    setTimeout = (work, ms, ...rest) => wait(work, [3000, 8000].includes(ms) ? 0 : ms, ...rest);
}"""


def history_rows(me):
    me.follow("History")
    me.sees("Recent deals")
    return me.page.locator("a.row")


def go_home(me):
    me.page.go_back()
    expect(me.page.locator("main.home")).to_be_visible()
