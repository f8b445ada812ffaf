"""Token buckets, one for each address or member."""

from __future__ import annotations

import time
from collections.abc import Hashable

from pusoy.server.config import Rate


class Throttle:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        # When each bucket will be full again. A full bucket needs no entry.
        self._full_at: dict[Hashable, float] = {}

    def take(self, key: Hashable) -> bool:
        """Spend one token, if there is one."""
        now, (burst, per_second) = time.monotonic(), self._rate
        start = max(self._full_at.get(key, 0), now)
        if (start - now) * per_second > burst - 1:
            return False
        self._full_at[key] = start + 1 / per_second
        return True

    def give_back(self, key: Hashable) -> None:
        if key in self._full_at:
            self._full_at[key] -= 1 / self._rate.per_second

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
