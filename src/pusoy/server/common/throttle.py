"""Token buckets, one for each address or member."""

from __future__ import annotations

import logging
import time
from collections.abc import Hashable

from pusoy.errors import PusoyError
from pusoy.server.common.config import Rate

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 60


class Throttle:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        # When each bucket will be full again. A full bucket needs no entry.
        self._full_at: dict[Hashable, float] = {}
        self._sweep_at = 0.0

    def take(self, key: Hashable) -> bool:
        """Spend one token, if there is one."""
        now, (burst, per_second) = time.monotonic(), self._rate
        if now > self._sweep_at:
            self._sweep_at = now + _SWEEP_SECONDS
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
        start = max(self._full_at.get(key, 0), now)
        if (start - now) * per_second > burst - 1:
            return False
        self._full_at[key] = start + 1 / per_second
        return True

    def give_back(self, key: Hashable) -> None:
        if key in self._full_at:
            self._full_at[key] -= 1 / self._rate.per_second


class LimitWarnings:
    """Tells the host which limit is turning people away, at most once a minute for each."""

    def __init__(self) -> None:
        self._throttle = Throttle(Rate(1, 1 / 60))

    def server_full(self, limit: str) -> PusoyError:
        if self._throttle.take(limit):
            log.warning("Turning people away at a limit", extra={"fields": {"limit": limit}})
        return PusoyError("server_full")
