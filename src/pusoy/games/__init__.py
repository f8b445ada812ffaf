"""The one registry of games. Everything above it works with any of them."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module

from pusoy.games.parts import Entry
from pusoy.options import Choice
from pusoy.text import add_locales, normalized, remove_locales

_BUILT_IN = ("dos", "chinese")
"""Folders beside this file, each with its `ENTRY`. The default game comes first."""

_entries: dict[str, Entry] = {}
GAMES: Mapping[str, Entry] = _entries
DEFAULT_GAME = _BUILT_IN[0]


def entry(name: str) -> Entry:
    """The game of that name, or a `RulesError` that lists the games."""
    Choice(tuple(GAMES)).check("game", name)
    return GAMES[name]


def find(typed: str) -> Entry | None:
    """The game that someone means by its name or an alias, in any case.

    >>> find("Pusoy  Dos").game.name, find("poker")
    ('dos', None)
    """
    wanted = normalized(typed)
    return next((one for name, one in GAMES.items() if wanted in (name, *one.aliases)), None)


def register(new: Entry) -> None:
    """Add a game to this process."""
    for name in (new.game.name, *new.aliases):
        if find(name):
            raise ValueError(f"There is already a game called {name!r}.")
    _entries[new.game.name] = new
    if new.locales is not None:
        add_locales(new.locales)


def unregister(name: str) -> None:
    if (locales := _entries.pop(name).locales) is not None:
        remove_locales(locales)


for _folder in _BUILT_IN:
    register(import_module(f"{__name__}.{_folder}").ENTRY)
