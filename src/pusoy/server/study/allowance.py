"""How much of a node the coach may use. Its rates follow the host's limit on hints."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Literal, TypeAlias
from weakref import WeakKeyDictionary

from pusoy.errors import PusoyError
from pusoy.server.config import Rate
from pusoy.server.hub import Hub
from pusoy.server.throttle import Throttle

Cost: TypeAlias = Literal["light", "heavy"]
"""Reviews and uploads are heavy. The rest of what needs a thread is light."""

AT_ONCE: dict[Cost, tuple[int, int]] = {"light": (64, 16), "heavy": (8, 4)}
"""How many jobs may be under way on a node, and from one address."""
_TIMES_HINTS: dict[Cost, tuple[int, float]] = {"light": (5, 5), "heavy": (3, 0.1)}
"""The burst and the rate, as multiples of those for hints."""
_SWEEP_SECONDS = 60


class Allowance:
    def __init__(self, hints: Rate) -> None:
        self._throttles = {
            cost: Throttle(Rate(hints.burst * burst, hints.per_second * rate))
            for cost, (burst, rate) in _TIMES_HINTS.items()
        }
        self._swept_at = time.monotonic()
        self.jobs: dict[Cost, Counter[str]] = {cost: Counter() for cost in AT_ONCE}
        self.reading = asyncio.Lock()
        """Held while a record file is read, which competes with the event loop."""

    def spend(self, cost: Cost, who: Hashable) -> None:
        if time.monotonic() > self._swept_at + _SWEEP_SECONDS:
            self._swept_at = time.monotonic()
            for throttle in self._throttles.values():
                throttle.forget_full()
        if not self._throttles[cost].take(who):
            raise PusoyError("too_fast")

    @contextlib.contextmanager
    def job(self, cost: Cost, address: str) -> Iterator[None]:
        """Pay for one job, and hold its place while it runs."""
        in_all, per_address = AT_ONCE[cost]
        if self.jobs[cost][address] >= per_address or self.jobs[cost].total() >= in_all:
            raise PusoyError("study_busy")
        self.spend(cost, address)
        self.jobs[cost][address] += 1
        try:
            yield
        finally:
            self.jobs[cost] -= Counter([address])


_ALLOWANCES: WeakKeyDictionary[Hub, Allowance] = WeakKeyDictionary()


def allowance_of(hub: Hub) -> Allowance:
    if hub not in _ALLOWANCES:
        _ALLOWANCES[hub] = Allowance(hub.config.limits.hints)
    return _ALLOWANCES[hub]
