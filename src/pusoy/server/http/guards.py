"""What every request passes first: the Host and Origin checks, and the security headers."""

from __future__ import annotations

import logging
import re
from urllib.parse import urlsplit

from starlette.datastructures import URL, Headers, MutableHeaders
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pusoy.errors import PusoyError
from pusoy.server.common.config import Config
from pusoy.server.common.faults import report
from pusoy.server.common.network import is_loopback
from pusoy.server.http.client_files import PAGE_POLICY
from pusoy.server.http.lingering import lingering
from pusoy.server.http.refusals import refusal
from pusoy.server.http.unknown_host import unknown_host_page

log = logging.getLogger(__name__)

SECURITY_HEADERS = {
    "Content-Security-Policy": f"{PAGE_POLICY}; frame-ancestors 'none'",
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
        self._config = config

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in SECURITY_HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        objection = self._objection(Headers(scope=scope), scope["path"])
        if scope["type"] == "websocket":
            if objection:
                return await send({"type": "websocket.close", "code": 1008})
            return await self._app(scope, receive, send)
        app = self._refusal(objection, scope) if objection else self._to_https(scope) or self._app
        try:
            await app(scope, *lingering(scope, receive, send_with_headers, self._body_seconds))
        except Exception as error:  # uvicorn would log its message
            report(log, "A request failed", error)
        return None

    def _refusal(self, objection: PusoyError, scope: Scope) -> Response:
        headers = Headers(scope=scope)
        if objection.code != "bad_origin" and "text/html" in headers.get("accept", ""):
            # Not the tunnel's link, which is only for those whom the host sends it to.
            return unknown_host_page(objection.code, headers, self._config.public_url)
        return refusal(objection)

    def _to_https(self, scope: Scope) -> Response | None:
        """Cloudflare also lets in plain HTTP, over which tokens would travel in the clear."""
        if (tunnel := self._config.tunnel.url) and scope["scheme"] == "http":
            headers = Headers(scope=scope)
            is_tunnelled = f"https://{headers.get('host')}" == tunnel
            if is_tunnelled and headers.get("x-forwarded-proto") == "http":
                return RedirectResponse(URL(scope=scope).replace(scheme="https"), 308)
        return None

    def _objection(self, headers: Headers, path: str) -> PusoyError | None:
        public_url = self._config.public_url or self._config.tunnel.url
        public_name = urlsplit(public_url or "").hostname
        host = headers.get("host", "")
        try:
            address = urlsplit(f"//{host}")
            name, _ = address.hostname, address.port
        except ValueError:
            name = None
        if not name or not _HOST.fullmatch(host):
            return PusoyError("bad_host")
        # Another site can point its own name at 127.0.0.1 to reach a server meant to be private.
        if self._loopback_only and not is_loopback(name) and name != public_name:
            if self._config.public_url:
                return PusoyError("bad_public_host", url=public_url)
            return PusoyError("bad_host")
        # Browsers always send Origin where it matters; programs need not.
        origin = headers.get("origin")
        # Assets are open to all, so that a page at the wrong address can at least say so.
        if origin is None or origin == public_url or path.startswith("/assets/"):
            return None
        is_own = origin.lower().partition("://")[2] == host.lower() and name != public_name
        return None if is_own else PusoyError("bad_origin")
