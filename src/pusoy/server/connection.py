"""The sending side of one socket. It never waits, so a slow client holds up nobody."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from pusoy.errors import PusoyError
from pusoy.games.shown import Reason
from pusoy.server import messages, metrics

# Refusals that a client should wait out; after any other, connecting again is pointless.
_PASSING_TROUBLE = frozenset(
    {"storage_unavailable", "server_full", "server_fault", "too_fast", "too_many_sockets"}
    | {"hello_late", "too_slow", "too_many_joins"}
)


class Connection:
    """Writes straight to the transport, whose buffer is the outbox. uvicorn does all the rest.

    Sending through ASGI has to be awaited, which would take a task and a queue for each socket.
    """

    def __init__(
        self, transport: asyncio.Transport, outbox_bytes: int, on_close: Callable[[], None]
    ) -> None:
        self.language = "en"
        self.member = 0
        self._transport = transport
        self._held = b""
        self._outbox_bytes = outbox_bytes
        self._on_close: Callable[[], None] | None = on_close

    @property
    def is_closed(self) -> bool:
        return self._on_close is None

    def send(self, message: messages.ServerMessage) -> None:
        self.send_json(message.model_dump_json().encode())

    def acknowledge(self, id: str, *, with_next: bool = False) -> None:
        """`with_next` saves a system call where another message is sure to follow at once."""
        if with_next:
            self._held += _framed(messages.ack(id))
        else:
            self.send_json(messages.ack(id))

    def send_json(self, text: bytes) -> None:
        if self._on_close is None or self._transport.is_closing():
            self.close()
        elif self._transport.get_write_buffer_size() + len(text) > self._outbox_bytes:
            self.close(PusoyError("too_slow"))
        else:
            self._write(text)

    def refuse(self, id: str | None, error: PusoyError) -> None:
        metrics.REFUSALS.labels(error.code).inc()
        self.send(messages.Refused(id=id, reason=Reason.of(error, self.language)))

    def close(self, error: PusoyError | None = None) -> None:
        """Say why, if there is a reason to give, and send nothing more."""
        on_close, self._on_close = self._on_close, None
        if on_close is None:
            return
        if error and not self._transport.is_closing():
            metrics.REFUSALS.labels(error.code).inc()
            reason, retry = Reason.of(error, self.language), error.code in _PASSING_TROUBLE
            farewell = messages.Closed(reason=reason, retry=retry)
            self._write(farewell.model_dump_json().encode())
        on_close()

    def _write(self, text: bytes) -> None:
        held, self._held = self._held, b""
        self._transport.write(held + _framed(text))


def _framed(text: bytes) -> bytes:
    """One whole, unmasked text frame (RFC 6455, 5.2). No extension is ever agreed to."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 1 << 16:
        return b"\x81\x7e" + size.to_bytes(2) + text
    return b"\x81\x7f" + size.to_bytes(8) + text
