"""Reading a stored log back, and telling one from a newer version from one that is damaged."""

from __future__ import annotations

from msgspec import ValidationError

from pusoy import games
from pusoy.errors import PusoyError, RulesError
from pusoy.room.events import Configured, read_event
from pusoy.room.evolve import evolve
from pusoy.room.settings import Settings
from pusoy.room.state import RoomState

_UNKNOWN_HERE = ("Object contains unknown field", "Invalid value", "Invalid enum value")


class NewerRoomError(PusoyError):
    """The log names a game, a house rule or an event that this version does not have."""


def recover(room: RoomState, body: str, at: float) -> RoomState:
    """The room after one stored event. Any error but `NewerRoomError` means damage."""
    try:
        event = read_event(body)
    except ValidationError as error:
        if str(error).startswith(_UNKNOWN_HERE):
            raise NewerRoomError("room_newer") from None
        raise
    if isinstance(event, Configured) and not is_known_here(event.settings):
        raise NewerRoomError("room_newer")
    return evolve(room, event, at)


def is_known_here(settings: Settings) -> bool:
    """Whether this version has the game, rules and format that stored settings name."""
    try:
        settings.house_rules()
    except RulesError:
        return False
    entry = games.entry(settings.game)
    return settings.format in entry.game.formats
