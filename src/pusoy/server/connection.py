"""The sending side of one socket: a bounded outbox, so that a slow client holds up nobody."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from pusoy.catalog.base import Reason
from pusoy.errors import PusoyError
from pusoy.server import messages, metrics

# Refusals that a client should wait out; after any other, connecting again is pointless.
_PASSING_TROUBLE = frozenset(
    {"storage_unavailable", "server_full", "server_fault", "too_fast", "too_many_sockets"}
    | {"hello_late", "too_slow", "too_many_joins"}
)


class Connection:
    def __init__(self, outbox_bytes: int) -> None:
        self.language = "en"
        self.member = 0
        self.closing = asyncio.Event()
        self._outbox: deque[str] = deque()
        self._room_left = outbox_bytes
        self._has_mail = asyncio.Event()

    def send(self, message: messages.ServerMessage) -> None:
        self.send_json(message.model_dump_json())

    def send_json(self, text: str) -> None:
        if self.closing.is_set():
            return
        if len(text) > self._room_left:
            self._outbox.clear()
            self.close(PusoyError("too_slow"))
        else:
            self._post(text)

    def refuse(self, id: str | None, error: PusoyError) -> None:
        metrics.REFUSALS.labels(error.code).inc()
        self.send(messages.Refused(id=id, reason=Reason.of(error, self.language)))

    def close(self, error: PusoyError) -> None:
        """Say why, and send nothing more."""
        if not self.closing.is_set():
            metrics.REFUSALS.labels(error.code).inc()
            reason, retry = Reason.of(error, self.language), error.code in _PASSING_TROUBLE
            self._post(messages.Closed(reason=reason, retry=retry).model_dump_json())
            self.closing.set()

    async def deliver(self, write: Callable[[str], Awaitable[None]]) -> None:
        """Write messages as they come, until the last one after `close`."""
        while self._outbox or not self.closing.is_set():
            await self._has_mail.wait()
            while self._outbox:
                text = self._outbox.popleft()
                self._room_left += len(text)
                await write(text)
            self._has_mail.clear()

    def _post(self, text: str) -> None:
        self._room_left -= len(text)
        self._outbox.append(text)
        self._has_mail.set()
