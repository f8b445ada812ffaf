"""The JSON that the lobby's routes take and give."""

from __future__ import annotations

from msgspec import field

from pusoy import games
from pusoy.games.forms import GameForm
from pusoy.games.shown import Shown
from pusoy.room.inputs import Input
from pusoy.room.settings import Settings
from pusoy.server.api.room_card import RoomCard


class NewRoom(Input, frozen=True):
    name: str
    settings: Settings = field(default_factory=Settings)
    start: bool = False
    """Fill the other seats with bots and deal at once."""


class QuickMatch(Input, frozen=True):
    name: str
    game: str = games.DEFAULT_GAME


class Games(Shown):
    games: list[GameForm]
    default_deals: int
    name_length: int
    chat_length: int


class Lobby(Shown):
    rooms: list[RoomCard]
