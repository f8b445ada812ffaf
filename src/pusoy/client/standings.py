"""How a match ended."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Standings:
    """The end of a match that the bot played in. `names`, `points` and `wins` are by seat."""

    seat: int
    """The bot's."""
    names: tuple[str, ...]
    points: tuple[int, ...]
    wins: tuple[int, ...]
    winners: tuple[int, ...]
    deals: int
    """How many were finished. The host may have stopped the match early."""
    fallbacks: int
    """How many moves were made for the bot because it crashed, broke a rule or was late."""
    lives: tuple[int, ...] | None = None
    """By seat, in a format that has them."""
