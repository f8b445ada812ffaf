"""Reading a stored log back, and telling one from a newer version from one that is damaged."""

from __future__ import annotations

from msgspec import ValidationError

from pusoy.errors import PusoyError, RulesError
from pusoy.room.events import Configured, read_event
from pusoy.room.evolve import evolve
from pusoy.room.state import RoomState

_UNKNOWN_HERE = ("Object contains unknown field", "Invalid value", "Invalid enum value")


class NewerRoomError(PusoyError):
    """The log names a game, a house rule or an event that this version does not have."""


def recover(room: RoomState, body: str, at: float) -> RoomState:
    """The room after one stored event. Any error but `NewerRoomError` means damage."""
    try:
        event = read_event(body)
        if isinstance(event, Configured):
            event.settings.checked()  # they passed this check in the version that stored them
    except (RulesError, ValidationError) as error:
        if isinstance(error, RulesError) or str(error).startswith(_UNKNOWN_HERE):
            raise NewerRoomError("room_newer") from None
        raise
    return evolve(room, event, at)
