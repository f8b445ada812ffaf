"""Rooms' time, standing still until a test moves it, so that a busy machine changes nothing."""

import asyncio
from types import SimpleNamespace

from pusoy.server.common import clock
from pusoy.server.live import jobs


class StillClock:
    def __init__(self, monkeypatch):
        self._now = 0
        monkeypatch.setattr(clock, "monotonic", lambda: self._now)
        waiting = SimpleNamespace(**{**vars(asyncio), "sleep": self._sleep})
        monkeypatch.setattr(jobs, "asyncio", waiting)

    def skip(self, seconds):
        self._now += seconds

    async def _sleep(self, seconds):
        due = self._now + seconds
        await asyncio.sleep(0)
        while self._now < due:  # noqa: ASYNC110 (moved by another thread)
            await asyncio.sleep(0.005)
