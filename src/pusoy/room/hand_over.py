"""An absent player's seat, for someone who says that they are that player on another device.

Nobody can check that, and the seat comes with its cards. So it takes the host's word, stays on
show for the rest of the match, and the first player can undo it.
"""

from __future__ import annotations

from collections.abc import Collection

from pusoy.errors import PusoyError
from pusoy.options import checked_seat
from pusoy.room import commands, events
from pusoy.room.events import Event
from pusoy.room.state import RoomState


def seats_on_offer(room: RoomState, id: int, online: Collection[int]) -> list[int]:
    """The seats that a member could be handed now."""
    if id in room.players or room.phase not in ("playing", "between"):
        return []
    if room.host is None or room.host == id or room.members[room.host].away:
        return []  # nobody else could vouch for them
    if room.phase == "playing" and id in room.dealt_in:  # they would have seen two hands
        return []
    holders = ((seat, room.member_at(seat)) for seat in range(len(room.seats)))
    return [seat for seat, one in holders if one and one.away and one.id not in online]


def seat_asked_for(room: RoomState, id: int, online: Collection[int]) -> int | None:
    seat = room.members[id].asks_for
    return seat if seat is not None and seat in seats_on_offer(room, id, online) else None


def ask(room: RoomState, id: int, seat: int | None, online: Collection[int]) -> list[Event]:
    if seat is not None:
        checked_seat(seat, len(room.seats))
        if seat not in seats_on_offer(room, id, online):
            raise PusoyError("cannot_hand_over")
    is_news = seat != room.members[id].asks_for
    return [events.HandOverAsked(member=id, seat=seat)] if is_news else []


def answer(room: RoomState, command: commands.HandOver, online: Collection[int]) -> list[Event]:
    if command.member not in room.members:
        raise PusoyError("no_such_member")
    if command.seat is None:
        return ask(room, command.member, None, online)
    if command.seat != seat_asked_for(room, command.member, online):
        raise PusoyError("cannot_hand_over")
    return [events.HandedOver(seat=command.seat, member=command.member)]


def take_back(room: RoomState, id: int) -> list[Event]:
    for seat, first in room.handed_over.items():
        if first.guest == room.members[id].guest:
            return [events.TakenBack(seat=seat, member=id)]
    raise PusoyError("nothing_to_take_back")
