"""Takes rooms' sockets before FastAPI, whose layers every message would otherwise pass through."""

from __future__ import annotations

import asyncio
import contextlib
import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from pusoy.server.api.feature import Services
from pusoy.server.socket.limits import SocketLimits
from pusoy.server.socket.session import Session

SOCKET_PATH = "/api/rooms/{code}/socket"
_SOCKET_PATH = re.compile(SOCKET_PATH.format(code="([^/]+)"))
_CLOSING_SECONDS = 2


class Sockets:
    def __init__(
        self, app: ASGIApp, services: Services, limits: SocketLimits, client_version: str
    ) -> None:
        self._app = app
        self._services = services
        self._limits = limits
        self._client_version = client_version

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _SOCKET_PATH.fullmatch(scope["path"]) if scope["type"] == "websocket" else None
        if path is None:
            return await self._app(scope, receive, send)
        with contextlib.suppress(OSError, RuntimeError):  # the client has gone, or is not reading
            await receive()
            await send({"type": "websocket.accept"})
            session = Session(HTTPConnection(scope), receive, self._services, self._limits)
            delivery = asyncio.create_task(session.connection.deliver(send))
            await session.run(path[1], self._client_version)
            await asyncio.wait_for(delivery, _CLOSING_SECONDS)
        return None
