"""What every request passes first: the Host and Origin checks, and the security headers."""

from __future__ import annotations

import logging
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pusoy.errors import PusoyError
from pusoy.server.common.config import Config
from pusoy.server.common.faults import report
from pusoy.server.common.network import is_loopback
from pusoy.server.http.lingering import lingering
from pusoy.server.http.refusals import refusal

log = logging.getLogger(__name__)

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}

_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)


class Guards:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        self._loopback_only = is_loopback(config.host)
        self._body_seconds = config.waits.request
        self._public_url = config.public_url
        self._public_name = urlsplit(config.public_url or "").hostname

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        objection = self._objection(Headers(scope=scope), scope["path"])
        if scope["type"] == "websocket":
            if objection:
                return await send({"type": "websocket.close", "code": 1008})
            return await self._app(scope, receive, send)
        app = refusal(objection) if objection else self._app
        try:
            await app(scope, *lingering(scope, receive, send_with_headers, self._body_seconds))
        except Exception as error:  # uvicorn would log its message
            report(log, "A request failed", error)
        return None

    def _objection(self, headers: Headers, path: str) -> PusoyError | None:
        host = headers.get("host", "")
        try:
            address = urlsplit(f"//{host}")
            name, _ = address.hostname, address.port
        except ValueError:
            name = None
        if not name or not _HOST.fullmatch(host):
            return PusoyError("bad_host")
        # Another site can point its own name at 127.0.0.1 to reach a server meant to be private.
        if self._loopback_only and not is_loopback(name) and name != self._public_name:
            if self._public_url:
                return PusoyError("bad_public_host", url=self._public_url)
            return PusoyError("bad_host")
        # Browsers always send Origin where it matters; programs need not.
        origin = headers.get("origin")
        # Assets are open to all, so that a page at the wrong address can at least say so.
        if origin is None or origin == self._public_url or path.startswith("/assets/"):
            return None
        is_own = origin.lower().partition("://")[2] == host.lower() and name != self._public_name
        return None if is_own else PusoyError("bad_origin")
