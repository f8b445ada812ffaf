"""The yardstick for load.py: uvicorn, set up as Pusoy sets it, with no game and no storage.

A socket at ``/TABLE/BYTES`` has each of its messages answered to all four sockets of its table.
"""

from __future__ import annotations

import contextlib
import itertools
import sys
from typing import Any

import uvicorn

from pusoy.server.process import tune_process
from pusoy.server.protocols import SOCKET_OPTIONS

_tables: dict[str, list[Any]] = {}
_seq = itertools.count(1)


async def app(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})
        return
    _, name, size = scope["path"].split("/")
    padding = "x" * (int(size) - 40)
    await receive()
    await send({"type": "websocket.accept"})
    table = _tables.setdefault(name, [])
    table.append(send)
    with contextlib.suppress(OSError, RuntimeError):  # the clients leave
        while (await receive())["type"] == "websocket.receive":
            text = f'{{"type":"state","seq":{next(_seq)},"padding":"{padding}"}}'
            for seat in table:
                await seat({"type": "websocket.send", "text": text})


if __name__ == "__main__":
    tune_process()
    options = {"ws": "websockets-sansio", "lifespan": "off", **SOCKET_OPTIONS}
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", **options)
