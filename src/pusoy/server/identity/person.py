"""Who is calling."""

from __future__ import annotations

from typing import NamedTuple

from pusoy.room.state import RoomState


class Person(NamedTuple):
    """Every id here is the hash of a token.

    A device plays under its own until it is linked. Rooms' logs and results are never rewritten
    when that happens, so what is stored under any of `ids` is this person's.
    """

    device: str
    guest: str
    """The id that new rooms and results get."""
    ids: tuple[str, ...]

    @classmethod
    def alone(cls, device: str) -> Person:
        return cls(device, device, (device,))

    def guest_in(self, room: RoomState) -> str:
        """The id that a room knows them by. Two devices that each have a seat keep their own."""

        def standing(guest: str) -> tuple[bool, ...]:
            member = room.member_of(guest)
            return (
                member is not None and member.id in room.players,
                any(first.guest == guest for first in room.handed_over.values()),
                member is not None,
                guest in room.removed,
                room.is_expecting(guest),
                guest in room.gone,
            )

        best = max((self.device, *self.ids), key=standing)
        return best if any(standing(best)) else self.guest
