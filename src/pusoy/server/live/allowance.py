"""How much of a node the coach may use. Its rates follow the host's limit on hints."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Literal, TypeAlias

from pusoy.errors import PusoyError
from pusoy.server.common.config import Rate
from pusoy.server.common.throttle import Throttle

Cost: TypeAlias = Literal["hint", "light", "heavy"]
"""A hint for a move has its own rate. Reviews and uploads are heavy, and the rest is light."""

AT_ONCE: dict[Cost, tuple[int, int]] = {"light": (64, 16), "heavy": (8, 4)}
"""How many jobs may be under way on a node, and from one address."""
_TIMES_HINTS: dict[Cost, tuple[int, float]] = {"hint": (1, 1), "light": (5, 5), "heavy": (3, 0.1)}
"""The burst and the rate, as multiples of those for hints."""


class Allowance:
    def __init__(self, hints: Rate) -> None:
        self._throttles = {
            cost: Throttle(Rate(hints.burst * burst, hints.per_second * rate))
            for cost, (burst, rate) in _TIMES_HINTS.items()
        }
        self.jobs: dict[Cost, Counter[str]] = {cost: Counter() for cost in AT_ONCE}

    def spend(self, cost: Cost, who: Hashable) -> None:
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
