"""Running work that may need NumPy or weights, which are downloaded only when something does."""

from __future__ import annotations

import importlib
import sys
import traceback
from collections.abc import Callable
from typing import TypeVar

from pusoy.errors import PusoyError
from pusoy.games.parts import Entry
from pusoy.offline.device import Device

T = TypeVar("T")
MISSING = (ModuleNotFoundError, FileNotFoundError)


class Loader:
    def __init__(self, device: Device) -> None:
        self._device = device

    async def run(self, work: Callable[[], T]) -> T:
        """`work` starts again after each download, so it must change nothing before it fails."""
        tried = set()
        while True:
            try:
                return work()
            except ModuleNotFoundError as error:
                missing = str(error.name)
            except FileNotFoundError as error:
                missing = str(error.filename)
            if missing in tried or not await self._device.install(missing):
                raise PusoyError("needs_server")
            tried.add(missing)
            importlib.invalidate_caches()

    async def prepare(self, entry: Entry, level: str) -> None:
        """Return once a bot of that level can move."""
        if not entry.bots.is_ready(level):
            await self.run(entry.bots.warm_up)

    async def prepare_coach(self, entry: Entry) -> None:
        """Hints come from the strongest bot if it is on the device, and never wait for it."""
        if await self._device.has_everything():
            await self.prepare(entry, entry.bots.levels[-1])


def as_refusal(error: Exception) -> PusoyError:
    """A fault is logged without its message, which could name a hidden card."""
    if isinstance(error, PusoyError):
        return error
    print(type(error).__name__, *traceback.format_tb(error.__traceback__), file=sys.stderr)
    return PusoyError("device_fault")
