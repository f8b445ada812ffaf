"""What people are told of each other. It is read off a change of state, and never stored."""

from __future__ import annotations

from collections.abc import Iterator

from pusoy.room.messages import Announcement, Happening
from pusoy.room.state import RoomState


def between(before: RoomState, after: RoomState) -> list[Announcement]:
    if before.members is after.members and before.seats is after.seats:  # as after most moves
        return []
    people = {**before.members, **after.members}
    # The name of someone who is removed may be why they were.
    return [
        Announcement(after.seq - 1, what, id, None if what == "removed" else people[id].name)
        for id, what in _happenings(before, after)
    ]


def _happenings(before: RoomState, after: RoomState) -> Iterator[tuple[int, Happening]]:
    for id, member in before.members.items():
        if id not in after.members:
            yield id, "removed" if member.guest in after.removed else "left"
    for id, member in after.members.items():
        had_seat, has_seat = id in before.players, id in after.players
        if id not in before.members:
            yield id, "arrived"
        elif has_seat and not had_seat and (how := _change_of_hands(before, after, id)):
            yield id, how
        elif had_seat != has_seat:
            yield id, "seated" if has_seat else "unseated"
        elif has_seat and member.away != before.members[id].away:
            yield id, "away" if member.away else "back"
        elif id in after.asking and id not in before.asking:
            yield id, "asked"
        elif member.asks_for not in (None, before.members[id].asks_for):
            yield id, "asked_hand_over"
    if after.host is not None and after.host != before.host:
        yield after.host, "host"


def _change_of_hands(before: RoomState, after: RoomState, id: int) -> Happening | None:
    seat = after.seat_of(id)
    first = None if seat is None else before.handed_over.get(seat)
    if first and first.guest == after.members[id].guest:
        return "taken_back"
    return "handed_over" if seat in after.handed_over else None
