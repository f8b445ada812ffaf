import itertools
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from pusoy.server.http.site import write_site
from tests.browser.drivers import FLAGS, find_chromium
from tests.browser.file_host import file_host
from tests.browser.offline import APP, NO_PAUSES
from tests.browser.player import PHONE, Player
from tests.server.live import ROOMY, live_server

# One setting serves every test, and on a busy machine Python is slow to start in a browser.
expect.set_options(timeout=60_000)

NO_CHROMIUM = (
    "The browser tests were skipped, because Chromium was not found. Install it "
    "(sudo apt install chromium, or .venv/bin/playwright install chromium), "
    "or set PUSOY_CHROMIUM to its path."
)


# For a module, not the session: Playwright's event loop would be in the way of other tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = find_chromium(playwright.chromium, may_be_shell=True)
        if found is None:
            pytest.skip(NO_CHROMIUM)
        launched = playwright.chromium.launch(executable_path=Path(found), args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def serve(tmp_path):
    """Starts a server. Keywords are those of `Config`."""
    files = (tmp_path / f"{number}.db" for number in itertools.count())
    with ExitStack() as stack:
        yield lambda **config: stack.enter_context(
            live_server(next(files), **{"limits": ROOMY, **config})
        )


@pytest.fixture
def visit(browser, serve):
    """Opens an address in a new browser. A script error or a foreign request fails the test."""
    players = []

    def open_(url, size=PHONE, **options):
        players.append(Player(browser, url, size, **options))
        return players[-1]

    yield open_
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def host(tmp_path):
    """Serves a site under /games/pusoy/."""
    write_site(tmp_path / "host/games/pusoy")
    with file_host(tmp_path / "host") as host:
        host.site = f"{host.url}/games/pusoy/"
        yield host


@pytest.fixture
def visit_with(visit):
    """Opens an address once a script has been added that runs before the page's own."""

    def open_(url, script=NO_PAUSES, **options):
        me = visit("about:blank", **{**APP, **options})
        me.context.add_init_script(script)
        me.host = httpx.URL(url).netloc.decode()
        me.page.goto(url)
        return me

    return open_
