"""Running the application under uvicorn."""

from __future__ import annotations

import asyncio
import contextlib
import errno
import logging
import socket
from collections.abc import Callable, Iterator
from typing import Any
from wsgiref.simple_server import WSGIServer

import uvicorn
from prometheus_client import start_http_server
from uvicorn.protocols.http.h11_impl import H11Protocol

from pusoy.errors import PusoyError
from pusoy.server import network
from pusoy.server.app import create_app
from pusoy.server.config import MESSAGE_BYTES, Config
from pusoy.server.process import Collector

log = logging.getLogger(__name__)

SOCKET_OPTIONS: dict[str, Any] = {
    "ws": "websockets-sansio",
    # Between the two limits a message gets a reason; past this one, only a close.
    "ws_max_size": 4 * MESSAGE_BYTES,
    "ws_per_message_deflate": False,
    "ws_ping_interval": 20,
    "ws_ping_timeout": 15,
}


def _impatient_http(seconds: float) -> type[H11Protocol]:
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


class Server(uvicorn.Server):
    """Takes the port and opens the database when made, so that either fails with one clear line."""

    def __init__(
        self, config: Config, port: int, started: Callable[[int], None] | None = None
    ) -> None:
        with _explained(config.host, port, flag="--port"):
            self._listener = network.listen(config.host, port)
        self._started = started
        self._collector = Collector()
        self._metrics: WSGIServer | None = None
        self.port: int = self._listener.getsockname()[1]
        try:
            app = create_app(config)
            if config.metrics:
                with _explained(*config.metrics, flag="--metrics-port"):
                    self._metrics, _ = start_http_server(config.metrics[1], config.metrics[0])
        except BaseException:
            self._listener.close()
            raise
        super().__init__(
            uvicorn.Config(
                app,
                http=_impatient_http(config.waits.request),
                **SOCKET_OPTIONS,
                proxy_headers=bool(config.trusted_proxies),
                forwarded_allow_ips=list(config.trusted_proxies),
                server_header=False,
                access_log=False,
                log_config=None,
                log_level="warning",
                timeout_graceful_shutdown=5,
            )
        )

    def run_until_stopped(self) -> None:
        self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            log.info("Ready", extra={"fields": {"port": self.port}})
            if self._started:
                self._started(self.port)

    async def on_tick(self, counter: int) -> bool:
        self._collector.tick()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        if self._metrics:
            self._metrics.shutdown()
            self._metrics.server_close()
        log.info("Stopped")


@contextlib.contextmanager
def _explained(host: str, port: int, flag: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PusoyError("port_busy", port=port, flag=flag) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise PusoyError("cannot_listen", host=host, port=port, cause=cause) from None
