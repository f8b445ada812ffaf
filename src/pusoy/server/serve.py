"""Running the application under uvicorn."""

from __future__ import annotations

import errno
import socket
from collections.abc import Callable

import uvicorn

from pusoy.errors import PusoyError
from pusoy.server import network
from pusoy.server.app import create_app
from pusoy.server.config import MESSAGE_BYTES, Config


class Server(uvicorn.Server):
    """Takes the port and opens the database when made, so that either fails with one clear line."""

    def __init__(
        self, config: Config, port: int, started: Callable[[int], None] | None = None
    ) -> None:
        self._listener = _listen(config.host, port)
        self._started = started
        self.port: int = self._listener.getsockname()[1]
        try:
            app = create_app(config)
        except BaseException:
            self._listener.close()
            raise
        super().__init__(
            uvicorn.Config(
                app,
                ws="websockets-sansio",
                # Between the two limits a message gets a reason; past this one, only a close.
                ws_max_size=4 * MESSAGE_BYTES,
                ws_per_message_deflate=False,
                ws_ping_interval=10,
                ws_ping_timeout=15,
                proxy_headers=False,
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
        if self._started and self.started:
            self._started(self.port)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return network.listen(host, port)
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PusoyError("port_busy", port=port) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise PusoyError("cannot_listen", host=host, port=port, cause=cause) from None
