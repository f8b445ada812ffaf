"""Where bots and hints think: a few threads off the event loop, and less hard when busy."""

from __future__ import annotations

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pusoy import catalog
from pusoy.catalog.base import AnyEntry
from pusoy.server.faults import report

T = TypeVar("T")
log = logging.getLogger(__name__)

_LEAST_EFFORT = 0.02


class Thinkers:
    def __init__(self) -> None:
        self._workers = max(1, (os.cpu_count() or 2) - 1)  # leave a core for people's moves
        self._pool = ThreadPoolExecutor(self._workers, thread_name_prefix="think")
        self._queued = 0
        self._warmed = threading.Event()

    def warm_up(self) -> None:
        """Start getting the strong bots ready. The others can play meanwhile."""
        threading.Thread(target=self._warm_up, name="warm-up", daemon=True).start()

    def is_ready(self, entry: AnyEntry, level: str) -> bool:
        return self._warmed.is_set() or entry.is_ready(level)

    async def think(self, work: Callable[[float], T]) -> T:
        """Run `work`, giving it the effort, from 1 down, that the queue behind it allows."""
        self._queued += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._pool, lambda: work(self._effort()))
        finally:
            self._queued -= 1

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _effort(self) -> float:
        return max(_LEAST_EFFORT, self._workers / max(self._queued, self._workers))

    def _warm_up(self) -> None:
        try:
            for entry in catalog.GAMES.values():
                entry.warm_up()
        except Exception as error:
            report(log, "The strong bots could not be prepared", error)
        self._warmed.set()
