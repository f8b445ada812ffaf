"""Computer players of Pusoy Dos. Each sees its own view and nothing else.

>>> from pusoy.dos import Deal
>>> deal = Deal.start(["3C 3S", "4C 9H"])
>>> dos_bot("normal").choose(deal.view(deal.turn))
<Play pair 3C 3S>
"""

from __future__ import annotations

from pusoy.bots.dos.easy import EasyBot
from pusoy.bots.dos.normal import NormalBot
from pusoy.bots.settings import check_settings, search_loaded
from pusoy.dos import Move, View
from pusoy.errors import PusoyError
from pusoy.game import Bot, Goal
from pusoy.text import quoted

__all__ = ["LEVELS", "dos_bot", "is_ready", "warm_up"]

LEVELS = ("easy", "normal", "hard", "master")
_PLAIN_LEVELS = LEVELS[:2]


def dos_bot(
    level: str, seed: int | None = None, *, goal: Goal = "points", effort: float = 1.0
) -> Bot[View, Move]:
    """A player of one of the `LEVELS`. With a seed, a view always gets the same move.

    `effort`, from 0 to 1, is the share of their usual playouts that `hard` and `master` may use.
    """
    _check_level(level)
    check_settings(seed, goal, effort)
    if level == "easy":
        return EasyBot()
    if level == "normal":
        return NormalBot(goal=goal)
    from pusoy.bots.dos import search  # here, because it loads Numba

    return search.SearchBot(search.HARD if level == "hard" else search.MASTER, seed, goal, effort)


def is_ready(level: str) -> bool:
    """Whether this level can move without waiting for `warm_up`. It never blocks."""
    _check_level(level)
    return level in _PLAIN_LEVELS or search_loaded.is_set()


def warm_up() -> None:
    """Load what `hard` and `master` need, compiling it first on a first run. This blocks."""
    from pusoy.bots.dos import search

    search.load()


def _check_level(level: str) -> None:
    if level not in LEVELS:
        raise PusoyError("unknown_level", level=quoted(level), allowed=", ".join(LEVELS))
