"""A first deal of each game, with fixed hands. The learner has seat 0.

The others are `easy` bots, whose play never changes, so the script always fits the table.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pusoy.chinese import ROWS
from pusoy.text import Text

BOT_LEVEL = "easy"


@dataclass(frozen=True, slots=True)
class Step:
    text: Text
    action: dict[str, Any]
    """As `Game.parse_action` reads it."""
    row: str | None = None
    """The row of the action that this step builds."""


@dataclass(frozen=True, slots=True)
class Lesson:
    hands: tuple[str, ...]
    steps: tuple[Step, ...]
    closing: Text


def _turn(name: str, cards: str) -> Step:
    action = {"type": "play", "cards": cards.split()} if cards else {"type": "pass"}
    return Step(Text(f"lesson.dos.{name}"), action)


DOS = Lesson(
    hands=(
        "3C 4C 4D 5H 7D 8H 9H TS JH QH KS KD 2D",
        "3H 3D 4S 4H 5C 5S 5D TD JD QC QD AC 2S",
        "6H 6D 7C 8C 8S 8D 9C 9D TC KC AS AH 2C",
        "3S 6C 6S 7S 7H 9S TH JC JS QS KH AD 2H",
    ),
    steps=(
        _turn("open", "3C"),
        _turn("suits", "7D"),
        _turn("ranks", "2D"),
        _turn("lead", "4C 4D"),
        _turn("pairs", "KS KD"),
        _turn("pass", ""),
        _turn("five", "5H 8H 9H JH QH"),
        _turn("out", "TS"),
    ),
    closing=Text("lesson.dos.closing"),
)

_SETTING = {
    "type": "set",
    "front": ["8H", "8D", "3C"],
    "middle": ["KH", "KC", "5D", "5C", "2H"],
    "back": ["AS", "JS", "9S", "6S", "4S"],
}

CHINESE = Lesson(
    hands=(
        "AS KH KC JS 9S 8H 8D 6S 5D 5C 4S 3C 2H",
        "AH AD QC JD TH 9C 8S 7D 7C 6H 4D 3S 2C",
        "AC KD QH QD QS TC TD 9H 7S 6C 4H 3D 2S",
        "KS JH JC TS 9D 8C 7H 6D 5S 5H 4C 3H 2D",
    ),
    steps=(
        *(Step(Text(f"lesson.chinese.{row}"), _SETTING, row) for row in reversed(ROWS)),
        Step(Text("lesson.chinese.order"), _SETTING),
        Step(Text("lesson.chinese.submit"), _SETTING),
    ),
    closing=Text("lesson.chinese.closing"),
)
