"""How uvicorn is to speak HTTP and WebSocket.

It has no setting that drops a client which never finishes a request, or never reads. So this one
module uses attributes that it does not document; its version has an upper bound, and
``tests/server/test_limits.py`` fails if they change.
"""

from __future__ import annotations

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from pusoy.room.inputs import MESSAGE_BYTES

SOCKET_OPTIONS: dict[str, Any] = {
    # Between the two limits a message gets a reason; past this one, only a close.
    "ws_max_size": 4 * MESSAGE_BYTES,
    "ws_per_message_deflate": False,
    "ws_ping_interval": 20,
    "ws_ping_timeout": 15,
}
_LAST_READ_SECONDS = 2


class SocketProtocol(WebSocketsSansIOProtocol):
    """Closing a transport waits until its peer has read what is left, which one may never do."""

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.loop.call_later(_LAST_READ_SECONDS, self.transport.abort)


def http_with_timeout(seconds: float) -> type[H11Protocol]:
    """uvicorn would wait for ever on a client that connects and never finishes a request."""

    class Protocol(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self.loop.call_later(seconds, self._close_if_idle, None)

        def _close_if_idle(self, last_request: object) -> None:
            if self not in self.connections:  # closed, or now a WebSocket
                return
            if self.cycle is last_request and (not self.cycle or self.cycle.response_complete):
                self.transport.close()
            else:
                self.loop.call_later(seconds, self._close_if_idle, self.cycle)

    return Protocol
