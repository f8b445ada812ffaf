"""The one place that names the games. Everything above it works with any of them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from pusoy.catalog.base import AnyEntry
from pusoy.catalog.chinese import (
    ChineseAdvice,
    ChineseEntry,
    ChinesePreview,
    ChineseReview,
)
from pusoy.catalog.chinese_screen import ChineseScreen
from pusoy.catalog.dos import (
    DosAdvice,
    DosEntry,
    DosPlans,
    DosPreview,
    DosReview,
    DosTracker,
)
from pusoy.catalog.dos_screen import DosScreen
from pusoy.options import Choice

_ENTRIES: tuple[AnyEntry, ...] = (DosEntry(), ChineseEntry())
GAMES: Mapping[str, AnyEntry] = {entry.game.name: entry for entry in _ENTRIES}
DEFAULT_GAME = next(iter(GAMES))

Screen: TypeAlias = DosScreen | ChineseScreen
Preview: TypeAlias = DosPreview | ChinesePreview
Advice: TypeAlias = DosAdvice | DosPlans | DosTracker | ChineseAdvice
Plans: TypeAlias = DosPlans | ChineseAdvice
Review: TypeAlias = DosReview | ChineseReview


def entry(name: str) -> AnyEntry:
    """The game of that name, or a `RulesError` that lists the games."""
    Choice(tuple(GAMES)).check("game", name)
    return GAMES[name]
