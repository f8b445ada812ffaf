"""The browser's host in CPython, on a device that keeps everything in memory."""

import asyncio
import json
from collections import deque
from contextlib import closing

from pusoy.errors import PusoyError
from pusoy.offline.host import OfflineHost
from pusoy.server.common.codes import guest_of
from pusoy.server.http.refusals import refusal

ADDRESS = "https://pusoy.test/#"


class MemoryDevice:
    def __init__(self, logs=None, deals=()):
        self.logs = logs or {}
        self.deals = {deal["id"]: deal for deal in deals}
        self.downloads = {}
        """What `install` does, by what is missing."""

    async def read_log(self, code, start):
        return json.dumps(self.logs.get(code, [])[start:])

    async def append_log(self, code, start, events, deal):
        await asyncio.sleep(0)
        if len(log := self.logs.setdefault(code, [])) != start:
            return False
        log += json.loads(events)
        if deal:
            self.deals[json.loads(deal)["id"]] = json.loads(deal)
        return True

    async def add_deals(self, deals):
        self.deals |= {deal["id"]: deal for deal in json.loads(deals)}

    async def read_deal(self, id):
        return json.dumps(self.deals[id]) if id in self.deals else ""

    async def list_deals(self):
        return json.dumps(list(self.deals.values()))

    async def install(self, missing):
        if missing in self.downloads:
            await self.downloads[missing]()
        return missing in self.downloads

    async def has_everything(self):
        return False


class Tab:
    """One page with its engine, as `tests.released.steps` wants a host. It runs when asked."""

    url = ADDRESS

    def __init__(self, device, **options):
        self._host = OfflineHost(device, ADDRESS, **options)
        self._runner = asyncio.Runner()
        self.run = self._runner.run

    def ask(self, token, method, path, body=None, *on_line):
        raw = body if isinstance(body, str) else json.dumps(body)
        asked = self._host.request(method, path, _guest(token), raw.encode(), *on_line)
        return json.loads(self.run(asked))

    def request(self, token, method, path, body):
        """With the status that a server gives. The host has none, as the page needs none."""
        found = self.ask(token, method, path, body)
        if "reason" in found:
            error = PusoyError("not_found")
            error.code = found["reason"]["code"]
            return refusal(error).status_code, found
        is_new_room = method == "POST" and "free_seats" in found["answer"]
        return 201 if is_new_room else 200, found["answer"]

    def connect(self, code):
        return Socket(self, self._host, code)

    def close(self):
        self._runner.close()


def open_tab(device, **options):
    return closing(Tab(device, **options))


class Socket:
    def __init__(self, tab, host, code):
        self._tab, self.inbox = tab, deque()
        self.session = host.connect(code, lambda text: self.inbox.append(json.loads(text)))

    def send(self, message):
        if isinstance(message, dict) and message["type"] == "hello":
            message = {**message, "token": _guest(message["token"])}
        self._tab.run(
            self.session.receive(json.dumps(message) if isinstance(message, dict) else message)
        )

    def next(self):
        async def arrival():
            async with asyncio.timeout(60):
                while not self.inbox:  # noqa: ASYNC110
                    await asyncio.sleep(0.001)

        self._tab.run(arrival())
        return self.inbox.popleft()

    def close(self):
        self._tab.run(self.session.close())


def _guest(token):
    """Under the name that a server stores, so that its logs can be opened here."""
    return guest_of(token) if len(token or "") == 43 else token or ""
