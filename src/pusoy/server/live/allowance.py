"""How much of a node the coach may use. Its rates follow the host's limit on hints."""

from __future__ import annotations

import asyncio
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
"""How many jobs may be under way on a node, and from one address. The rest wait their turn."""
QUEUED = (512, 64)
"""How many of one cost may be under way or waiting, likewise."""
_TIMES_HINTS: dict[Cost, tuple[int, float]] = {"hint": (1, 1), "light": (5, 5), "heavy": (3, 0.1)}
"""The burst and the rate, as multiples of those for hints."""


class Allowance:
    def __init__(self, hints: Rate) -> None:
        self._throttles = {
            cost: Throttle(Rate(hints.burst * burst, hints.per_second * rate))
            for cost, (burst, rate) in _TIMES_HINTS.items()
        }
        self.jobs: dict[Cost, dict[asyncio.Event, str]] = {cost: {} for cost in AT_ONCE}
        """Each one's turn and address, in the order asked."""

    def spend(self, cost: Cost, who: Hashable) -> None:
        if not self._throttles[cost].take(who):
            raise PusoyError("too_fast")

    @contextlib.contextmanager
    def job(self, cost: Cost, address: str) -> Iterator[asyncio.Event]:
        """Pay for one job and hold its place. The event is set when it may run."""
        jobs, (in_all, per_address) = self.jobs[cost], QUEUED
        if len(jobs) >= in_all or list(jobs.values()).count(address) >= per_address:
            raise PusoyError("study_busy")
        self.spend(cost, address)
        turn = asyncio.Event()
        jobs[turn] = address
        try:
            self._give_turns(cost)
            yield turn
        finally:
            del jobs[turn]
            self._give_turns(cost)

    def _give_turns(self, cost: Cost) -> None:
        """A free place goes to the address with the fewest, so that a crowd shuts nobody out."""
        jobs, (in_all, per_address) = self.jobs[cost], AT_ONCE[cost]
        running = Counter(address for turn, address in jobs.items() if turn.is_set())
        while running.total() < in_all:
            waiting = (turn for turn in jobs if not turn.is_set())
            turn = min(waiting, key=lambda turn: running[jobs[turn]], default=None)
            if turn is None or running[jobs[turn]] >= per_address:
                return
            running[jobs[turn]] += 1
            turn.set()
