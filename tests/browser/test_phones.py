"""What phones do that a desktop does not."""

import re

from playwright.sync_api import expect

from tests.browser.player import play_deal
from tests.browser.test_dos import EASY, FULL
from tests.server.live import stacked

SPIES = """
window.buzzes = 0;
window.locks = [];
navigator.vibrate = () => document.hidden || buzzes++;
navigator.wakeLock.request = async () => {
    const lock = {released: false, release: async () => (lock.released = true)};
    locks.push(lock);
    return lock;
};
undefined
"""


def test_a_turn_buzzes_and_the_screen_stays_on_until_the_deal_ends(serve, visit):
    me = visit(serve(dealer=stacked("3C 2D", "4C 5S")), settings={**EASY, "players": 2})
    me.page.evaluate(SPIES)
    me.start()
    me.page.wait_for_function("() => buzzes === 1 && locks.length === 1 && !locks[0].released")
    me.page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    me.page.wait_for_function("() => locks.length === 2")
    me.press("Menu")
    me.page.get_by_label("Vibration").uncheck()
    me.press("Close")
    play_deal(me)
    me.page.wait_for_function("() => locks[1].released")
    assert me.page.evaluate("buzzes") == 1


def test_cards_keep_their_size_in_a_browser_without_dvh(serve, visit):
    def forget_dvh(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("dvh", "unknown"))

    me = visit(serve(dealer=FULL)).start()
    card = me.card("3C").locator(".card")
    width = card.evaluate("card => getComputedStyle(card).width")
    me.page.route(re.compile(r"\.css$"), forget_dvh)
    me.reload()
    expect(card).to_have_css("width", width)
