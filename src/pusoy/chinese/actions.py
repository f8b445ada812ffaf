"""The three things a player can do with a hand, and what the reveal shows of each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from pusoy.chinese.naturals import Natural
from pusoy.chinese.setting import Setting
from pusoy.text import normalized


@dataclass(frozen=True, slots=True)
class Declare:
    """Declaring the hand's natural instead of setting it."""

    def __str__(self) -> str:
        return "declare"


@dataclass(frozen=True, slots=True)
class Surrender:
    """Giving the hand up, unseen."""

    def __str__(self) -> str:
        return "surrender"


DECLARE = Declare()
SURRENDER = Surrender()

Action: TypeAlias = Setting | Declare | Surrender
Shown: TypeAlias = Setting | Natural | Surrender
"""A seat's hand at the reveal. A surrender holds no cards."""


def read_action(text: str) -> Action:
    """The action whose ``str`` this is."""
    words: dict[str, Action] = {str(DECLARE): DECLARE, str(SURRENDER): SURRENDER}
    return words.get(normalized(text).strip(".!")) or Setting(text)
