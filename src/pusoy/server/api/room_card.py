"""A room as any route describes it."""

from __future__ import annotations

from pusoy.games.shown import Shown
from pusoy.room.state import Phase
from pusoy.server.live.room import LiveRoom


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


def card_of(room: LiveRoom, guest: str | None) -> RoomCard:
    state = room.state
    return RoomCard(
        code=room.code,
        game=state.settings.game,
        preset=state.settings.preset,
        format=state.settings.format,
        phase=state.phase,
        host=None if state.host is None else state.members[state.host].name,
        seats=len(state.seats),
        free_seats=len(state.free_seats),
        is_member=guest is not None and state.member_of(guest) is not None,
    )
