"""A guest's totals and past deals."""

from __future__ import annotations

import contextlib
import math

from pusoy.errors import PusoyError
from pusoy.games.shown import Shown
from pusoy.text import quoted

HISTORY_PAGE = 50


class Totals(Shown):
    game: str
    deals: int
    wins: int
    points: int


class PastDeal(Shown):
    at: float
    """Seconds since 1970."""
    game: str
    points: int
    won: bool
    opponents: list[str]
    replay: str
    seat: int
    """Yours, counted within the deal."""


class History(Shown):
    totals: list[Totals]
    deals: list[PastDeal]
    """Newest first."""
    has_more: bool


def read_time(written: str) -> float:
    with contextlib.suppress(ValueError):
        if math.isfinite(seconds := float(written)):
            return seconds
    raise PusoyError("bad_time", value=quoted(written))
