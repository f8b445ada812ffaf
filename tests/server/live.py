"""A real server on a free loopback port, in a thread of the test's own process."""

import asyncio
import threading
from contextlib import contextmanager

from pusoy.cards import parse_cards
from pusoy.server.config import Config, Limits, Rate, Waits
from pusoy.server.database import open_database
from pusoy.server.serve import Server
from pusoy.server.store import Store

_PLENTY = Rate(10**6, 10**6)
ROOMY = Limits(
    messages=_PLENTY,
    chat=_PLENTY,
    hints=_PLENTY,
    requests_per_address=_PLENTY,
    rooms_per_address=_PLENTY,
    guesses_per_address=_PLENTY,
    joins_per_address=_PLENTY,
)
"""For tests that play faster than any person."""
UNHURRIED = Waits(
    absence=1e6, restart_extra=1e6, abandoned_room=1e10, quick_match=1e6, next_deal=1e6
)
"""For tests in which nothing may happen because time has passed."""


@contextmanager
def live_server(database, port=0, **config):
    """Yields the server's address. Keywords are those of `Config`."""
    started = threading.Event()
    server = Server(Config(str(database), **config), port, lambda _: started.set())
    thread = threading.Thread(target=server.run_until_stopped, daemon=True)
    thread.start()
    try:
        assert started.wait(60), "the server did not start"
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.should_exit = True
        thread.join(30)


def with_store(database, work):
    """Await `work(store)`, and give its result."""

    async def run():
        store = Store(open_database(str(database)))
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


def read_deal(database, id):
    return with_store(database, lambda store: store.read_deal(id)).record


def stacked(*hands):
    """A dealer that always deals these hands."""
    return lambda players, hand_size: tuple(parse_cards(hand) for hand in hands[:players])
