"""What a caller may ask of a bot, and which kernels are ready."""

from __future__ import annotations

import threading
from functools import cache
from numbers import Real
from typing import get_args

from pusoy.errors import PusoyError
from pusoy.game import Goal
from pusoy.options import checked_seed
from pusoy.text import quoted

GOALS: tuple[Goal, ...] = get_args(Goal)
search_loaded, solver_loaded = threading.Event(), threading.Event()
"""Set once those kernels are in memory. They are here so that asking does not load Numba."""
OLDEST_NUMBA = (0, 68)


@cache
def has_numba() -> bool:
    """Whether a Numba that will do can be imported. Where Pusoy brings none, any may be there."""
    try:
        import numba
    except (ImportError, OSError):
        return False
    return tuple(map(int, numba.__version__.split(".")[:2])) >= OLDEST_NUMBA


def check_settings(seed: object, goal: object, effort: object) -> None:
    if seed is not None:
        checked_seed(seed)
    if goal not in GOALS:
        raise PusoyError("unknown_goal", goal=quoted(goal), allowed=", ".join(GOALS))
    if not isinstance(effort, Real) or not 0 <= float(effort) <= 1:
        raise PusoyError("bad_effort", effort=quoted(effort))
