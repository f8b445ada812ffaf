"""The one place that names the games. Everything above it works with any of them."""

from __future__ import annotations

from collections.abc import Mapping

from pusoy.games import chinese, dos
from pusoy.games.parts import Entry
from pusoy.options import Choice

GAMES: Mapping[str, Entry] = {entry.game.name: entry for entry in (dos.ENTRY, chinese.ENTRY)}
DEFAULT_GAME = next(iter(GAMES))


def entry(name: str) -> Entry:
    """The game of that name, or a `RulesError` that lists the games."""
    Choice(tuple(GAMES)).check("game", name)
    return GAMES[name]
