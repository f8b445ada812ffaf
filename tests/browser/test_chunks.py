"""Code that is fetched on demand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import play_deal
from tests.browser.test_client import first_files

CODE = re.compile(r"\.(js|css)$")
FAILED = "The signal was lost, or Pusoy has just been updated."


@pytest.mark.parametrize("game", ["dos", "chinese"])
def test_a_deal_needs_only_the_files_that_count_towards_the_limit(serve, visit, game):
    counted = {file.name for file in first_files("en")}
    me = visit(serve(), game=game, settings={"players": 2})
    me.page.route(
        CODE,
        lambda route: (
            route.continue_() if route.request.url.split("/")[-1] in counted else route.abort()
        ),
    )
    me.reload()
    play_deal(me.start())
    expect(me.page.get_by_role("link", name=re.compile("Re(play|view)")).first).to_be_visible()
    expect(me.page.get_by_text(FAILED)).to_have_count(0)


def test_a_page_that_did_not_come_says_so_and_opens_when_the_signal_is_back(serve, visit):
    me = visit(serve())
    expect(me.button("Play")).to_be_visible()
    me.context.set_offline(True)
    me.follow("Learn")
    me.sees(FAILED)
    me.check_accessibility()
    me.press("Try again")  # which must not reload into the browser's own error page
    me.sees(FAILED)
    me.context.set_offline(False)
    me.sees("Empty your hand first")


def test_a_part_that_an_upgrade_removed_is_had_by_reloading(serve, visit):
    me = visit(serve())
    me.page.route("**/guide-*.js", lambda route: route.fulfill(status=404))
    me.follow("Learn")
    me.sees(FAILED)
    me.page.unroute("**/guide-*.js")
    me.press("Try again")
    me.sees("Empty your hand first")


def test_words_that_did_not_come_are_asked_for_again(serve, visit):
    me = visit(serve(), saved={"language": "fil"})
    me.page.route("**/fil-*.js", lambda route: route.abort())
    me.reload()
    me.sees("Hindi maabot ang server")
    me.page.unroute("**/fil-*.js")
    expect(me.button("English")).to_be_visible()
