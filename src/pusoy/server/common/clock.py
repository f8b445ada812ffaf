"""The time of day, for timers that must not notice when the computer's clock is set."""

from __future__ import annotations

import time
from time import monotonic


class SteadyClock:
    """Starts at the time of day, and from then on counts only the seconds that really pass."""

    def __init__(self) -> None:
        self._started = monotonic()
        self._offset = time.time() - self._started

    def now(self) -> float:
        return monotonic() + self._offset

    def running_for(self) -> float:
        return monotonic() - self._started

    def reach(self, at: float) -> None:
        """Skip to a moment that is known to have passed, if this clock is not there yet."""
        self._offset = max(self._offset, at - monotonic())
