"""A first deal of a game, with fixed hands. The learner has seat 0.

The others are `easy` bots, whose play never changes, so the script always fits the table.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pusoy.text import Text

BOT_LEVEL = "easy"


@dataclass(frozen=True, slots=True)
class LessonStep:
    text: Text
    action: dict[str, Any]
    """As `Game.parse_action` reads it."""
    row: str | None = None
    """The row of the action that this step builds."""


@dataclass(frozen=True, slots=True)
class Lesson:
    hands: tuple[str, ...]
    steps: tuple[LessonStep, ...]
    closing: Text
