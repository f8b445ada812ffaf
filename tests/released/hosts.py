"""A real server as the host of a transcript. Another host needs its `url` and two methods too."""

import gzip
from contextlib import contextmanager

from pusoy import parse_cards
from tests.server.clients import Socket, http
from tests.server.live import ROOMY, UNHURRIED, live_server


class ServerHost:
    def __init__(self, url):
        self.url = url

    def request(self, token, method, path, body):
        """The status and the body: JSON, or else text."""
        content = {"content" if isinstance(body, str) else "json": body}
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = http.request(method, self.url + path, headers=headers, **content)
        is_json = answer.headers["content-type"] == "application/json"
        return answer.status_code, answer.json() if is_json else answer.text

    def connect(self, code):
        """Something with `send(message)`, `next()` and `close()`."""
        return Socket(self.url, code)


@contextmanager
def server_host(database, deals, stored=None):
    """A server that deals `deals` in order, starting from the gzipped database `stored`."""
    if stored:
        database.write_bytes(gzip.decompress(stored.read_bytes()))
    deals = iter(deals)

    def dealer(players, hand_size):
        return tuple(parse_cards(hand)[:hand_size] for hand in next(deals)[:players])

    with live_server(database, limits=ROOMY, waits=UNHURRIED, dealer=dealer) as url:
        try:
            yield ServerHost(url)
        finally:
            while Socket.opened:
                Socket.opened.pop().close()
