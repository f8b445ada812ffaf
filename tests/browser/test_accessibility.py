"""axe-core, contrast included, on the screens that the other browser tests do not put to it."""

import pytest

from tests.browser.player import SIZES, play_deal
from tests.server.live import stacked


@pytest.mark.parametrize(("size", "scheme"), [("phone", "dark"), ("desktop", "light")])
def test_no_screen_has_a_serious_finding(serve, visit, size, scheme):
    url = serve(dealer=stacked("3C 7S 9H", "4C 5S", "4S 6C JH QD"))
    me = visit(url, SIZES[size], color_scheme=scheme, settings={"players": 3, "timer": 600})
    me.touch(me.page.locator("summary").first)
    me.check_accessibility()
    friend = visit(me.create_room("Ana"), SIZES[size])
    friend.sees("Ana invites you")
    friend.check_accessibility()
    friend.join("Ben").press("Good luck!")
    me.check_accessibility()
    me.press("Start")
    friend.wait(lambda state: state["deal"])
    play_deal(me, friend, decisions=2)
    me.check_accessibility()
    me.press("Menu")
    me.check_accessibility()
    me.press("Close")
    play_deal(me, friend)
    me.sees("Next deal")
    me.check_accessibility()

    me = visit(serve(), SIZES[size], color_scheme=scheme, game="chinese").start()
    me.check_accessibility()
    play_deal(me)
    me.sees("Next deal")
    me.check_accessibility()
