"""The event loop that uvicorn runs on: uvloop, or on Windows a mended form of Python's own.

There, one client that hangs up while it is being accepted makes asyncio close the listening socket
(CPython issue 93821), and the other loop that it offers stops at 512 sockets. ``IocpProactor`` is
exported but not documented, so ``scripts/try_windows.py`` tests this.
"""

from __future__ import annotations

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

NAME = f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"
_RETRY_SECONDS = 0.01


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The next connection that can be accepted, for as long as the listener is open."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_next(super().accept, listener))

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
