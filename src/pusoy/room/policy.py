"""What a host decides for all of its rooms, and where their randomness comes from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pusoy.cards import Cards


@dataclass(frozen=True)
class Policy:
    dealer: Callable[[int, int], tuple[Cards, ...]]
    """Gives the hands for a number of players and a hand size."""
    new_replay_id: Callable[[], str]
    most_members: int
    absence_seconds: float
    """Without a connection, before a bot holds the seat."""
    next_deal_seconds: float
    """From when the first player is ready until the others are dealt in anyway."""
    restart_seconds: float
    """Added to a clock that was running when the host last stopped."""
