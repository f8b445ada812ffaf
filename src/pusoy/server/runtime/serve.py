"""Running the application under uvicorn."""

from __future__ import annotations

import contextlib
import errno
import logging
import socket
from collections.abc import Callable, Iterator

import uvicorn
from prometheus_client import start_http_server

from pusoy.errors import PusoyError
from pusoy.server.common import network
from pusoy.server.common.config import Config
from pusoy.server.runtime import event_loop
from pusoy.server.runtime.process import Collector
from pusoy.server.runtime.tunnel import Tunnel
from pusoy.server.runtime.uvicorn_protocols import SOCKET_OPTIONS, SocketProtocol, http_with_timeout
from pusoy.server.runtime.wiring import create_app
from pusoy.server.storage.opening import sole_use

log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    """Takes the port and opens the database when made, so that either fails with one clear line."""

    def __init__(
        self,
        config: Config,
        port: int,
        started: Callable[[int], None] | None = None,
        tunnel: Tunnel | None = None,
    ) -> None:
        self._started = started
        self._tunnel = tunnel
        self._collector = Collector()
        with contextlib.ExitStack() as held:
            with _explained(config.host, port, flag="--port"):
                self._listener = held.enter_context(network.listen(config.host, port))
            held.enter_context(sole_use(config.database))
            app = create_app(config)
            if config.metrics:
                with _explained(*config.metrics, flag="--metrics-port"):
                    metrics, _ = start_http_server(config.metrics[1], config.metrics[0])
                held.callback(metrics.server_close)
                held.callback(metrics.shutdown)
            self._held = held.pop_all()
        self.port: int = self._listener.getsockname()[1]
        bound = self._listener.getsockname()[0]
        self._own_address = "127.0.0.1" if network.is_everywhere(bound) else bound
        proxies = list(config.trusted_proxies)
        if tunnel:
            # cloudflared calls from this computer. Cloudflare puts the player's address last.
            proxies += ["127.0.0.1", "::ffff:127.0.0.1", self._own_address]
        super().__init__(
            uvicorn.Config(
                app,
                loop=event_loop.NAME,
                http=http_with_timeout(config.waits.request),
                ws=SocketProtocol,
                **SOCKET_OPTIONS,
                proxy_headers=bool(proxies),
                forwarded_allow_ips=proxies,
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
            if self._tunnel:
                self._held.callback(self._tunnel.close)
                self._tunnel.open(network.origin(self._own_address, self.port))

    async def on_tick(self, counter: int) -> bool:
        self._collector.tick()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._held.close()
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
