"""What a host can set, and the limits that keep one client from spoiling it for the rest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pusoy.cards import Cards, deal_hands

MESSAGE_BYTES = 4096
MESSAGE_DEPTH = 8
NAME_LENGTH = 24
CHAT_LENGTH = 300


class Rate(NamedTuple):
    """At most `burst` at once, and `per_second` in the long run."""

    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Set well above real use: a whole party, or a school, can share one address."""

    messages: Rate = field(default=Rate(100, 30))
    chat: Rate = field(default=Rate(6, 1))
    hints: Rate = field(default=Rate(10, 2))
    requests_per_address: Rate = field(default=Rate(1000, 100))
    rooms_per_address: Rate = field(default=Rate(100, 1 / 30))
    guesses_per_address: Rate = field(default=Rate(30, 1 / 10))
    sockets_per_address: int = 300
    sockets_per_member: int = 8
    members_per_room: int = 50
    events_per_room: int = 50_000
    open_rooms: int = 2000
    stored_rooms: int = 200_000
    outbox_bytes: int = 1 << 20


@dataclass(frozen=True)
class Waits:
    """Seconds."""

    hello: float = 10
    absence: float = 20
    """Without a connection, before a bot holds the seat."""
    restart_extra: float = 15
    storage_retry: float = 1
    idle_room: float = 300
    """With nobody connected, before a room leaves memory. Its log stays."""
    abandoned_room: float = 30 * 24 * 3600
    """With nothing happening, before a room's log is deleted."""
    quick_match: float = 15
    next_deal: float = 30
    """From when the first player is ready until the others are dealt in anyway."""


@dataclass(frozen=True)
class Config:
    database: str
    """A file's path or a SQLAlchemy URL."""
    host: str = "127.0.0.1"
    limits: Limits = field(default_factory=Limits)
    waits: Waits = field(default_factory=Waits)
    dealer: Callable[[int, int], tuple[Cards, ...]] = deal_hands
    """Gives the hands for a number of players and a hand size."""
