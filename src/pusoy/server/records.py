"""A deal written down: finished, for replays, or part played, to practise from."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Record(BaseModel):
    """Stored records must stay readable: add fields, never change them."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class SeatAction(Record):
    seat: int
    action: dict[str, Any]
    """As `Game.parse_action` reads it."""


class Opening(Record):
    """What `Game.start` takes besides the rules, and the actions since. Seats are the deal's."""

    hands: list[str]
    """As dealt, each as `parse_cards` reads it."""
    number: int = 0
    last_winner: int | None = None
    actions: list[SeatAction] = Field(default_factory=list)


class Position(Opening):
    """Where a practice deal starts."""

    seat: int
    """The one that the guest takes. Bots take the others."""


class DealRecord(Opening):
    """A finished deal. It shows every hand, so its id goes only to those who played it."""

    game: str
    preset: str
    rules: dict[str, Any]
    """Every option."""
    format: str
    names: list[str]
    practice: bool = False
