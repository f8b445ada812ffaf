"""A real server on a free loopback port, in a thread of the test's own process."""

import threading
from contextlib import contextmanager

from pusoy.cards import parse_cards
from pusoy.server.config import Config
from pusoy.server.serve import Server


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


def stacked(*hands):
    """A dealer that always deals these hands."""
    return lambda players, hand_size: tuple(parse_cards(hand) for hand in hands[:players])
