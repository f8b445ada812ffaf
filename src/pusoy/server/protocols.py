"""How uvicorn is to speak HTTP and WebSocket."""

from __future__ import annotations

import asyncio
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from pusoy.server.config import MESSAGE_BYTES

SOCKET_OPTIONS: dict[str, Any] = {
    # Between the two limits a message gets a reason; past this one, only a close.
    "ws_max_size": 4 * MESSAGE_BYTES,
    "ws_per_message_deflate": False,
    "ws_ping_interval": 20,
    "ws_ping_timeout": 15,
}


class Socket(WebSocketsSansIOProtocol):
    """Lets the application reach each socket's transport."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, "transport": transport}

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # closing would wait for the silent client to read what is left


def transport_of(scope: Scope) -> asyncio.Transport:
    transport: asyncio.Transport = scope["state"]["transport"]
    return transport


def impatient_http(seconds: float) -> type[H11Protocol]:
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
