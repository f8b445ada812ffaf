"""The sending side of one socket. Sending never waits, so a slow client holds up nobody."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable

from msgspec import json
from starlette.types import Send

from pusoy.errors import PusoyError
from pusoy.games.shown import Reason
from pusoy.room import messages
from pusoy.room.present import Viewer
from pusoy.server.common import metrics

# Refusals that a client should wait out; after any other, connecting again is pointless.
_WORTH_RETRYING = frozenset(
    {"storage_unavailable", "server_full", "server_fault", "too_fast", "too_many_sockets"}
    | {"hello_late", "too_slow", "too_many_joins"}
)


class Connection:
    def __init__(self, outbox_bytes: int, on_close: Callable[[], None]) -> None:
        self.viewer = Viewer(member=0, language="en")
        self._outbox: deque[bytes] = deque()
        self._free_bytes = outbox_bytes
        self._wake_up: asyncio.Future[None] | None = None
        self._on_close: Callable[[], None] | None = on_close

    @property
    def is_closed(self) -> bool:
        return self._on_close is None

    def send(self, message: messages.ServerMessage) -> None:
        if self._on_close is None:
            return
        text = json.encode(message)
        if len(text) > self._free_bytes:
            self.close(PusoyError("too_slow"))
        else:
            self._queue(text)

    def refuse(self, id: str | None, error: PusoyError) -> None:
        metrics.REFUSALS.labels(error.code).inc()
        self.send(messages.Refused(id, Reason.of(error, self.viewer.language)))

    def close(self, error: PusoyError | None = None) -> None:
        """Say why, if there is a reason to give, and send nothing more."""
        on_close, self._on_close = self._on_close, None
        if on_close is None:
            return
        if error:
            metrics.REFUSALS.labels(error.code).inc()
            reason = Reason.of(error, self.viewer.language)
            self._queue(json.encode(messages.Closed(reason, error.code in _WORTH_RETRYING)))
        self._wake()
        on_close()

    async def deliver(self, send: Send) -> None:
        """Hand the outbox to the socket as fast as it takes it, and close that when this is."""
        loop = asyncio.get_running_loop()
        try:
            while self._outbox or self._on_close:
                if self._outbox:
                    text = self._outbox.popleft()
                    self._free_bytes += len(text)
                    await send({"type": "websocket.send", "text": text.decode()})
                else:
                    self._wake_up = loop.create_future()
                    await self._wake_up
            await send({"type": "websocket.close"})
        except (OSError, RuntimeError):  # the client has gone, or uvicorn has closed the socket
            self.close()

    def _queue(self, text: bytes) -> None:
        self._outbox.append(text)
        self._free_bytes -= len(text)
        self._wake()

    def _wake(self) -> None:
        if self._wake_up and not self._wake_up.done():
            self._wake_up.set_result(None)
