"""The JSON that the HTTP routes take and give."""

from __future__ import annotations

from pydantic import Field

from pusoy import games
from pusoy.games.forms import GameForm
from pusoy.games.shown import Shown
from pusoy.server.inputs import Input
from pusoy.server.settings import Settings
from pusoy.server.state import Phase


class NewRoom(Input):
    name: str
    settings: Settings = Field(default_factory=Settings)
    start: bool = False
    """Fill the other seats with bots and deal at once."""


class QuickMatch(Input):
    name: str
    game: str = games.DEFAULT_GAME


class Guest(Shown):
    token: str


class Games(Shown):
    games: list[GameForm]
    default_deals: int
    name_length: int
    chat_length: int


class RoomCard(Shown):
    """What anyone with the code may know before joining."""

    code: str
    game: str
    preset: str
    format: str
    phase: Phase
    host: str | None
    seats: int
    free_seats: int
    is_member: bool


class Lobby(Shown):
    rooms: list[RoomCard]


class Totals(Shown):
    game: str
    deals: int
    wins: int
    points: int


class PastDeal(Shown):
    at: float
    """Seconds since 1970."""
    game: str
    points: int
    won: bool
    opponents: list[str]
    replay: str
    seat: int
    """Yours, counted within the deal."""


class History(Shown):
    totals: list[Totals]
    deals: list[PastDeal]
    """Newest first."""
    has_more: bool
