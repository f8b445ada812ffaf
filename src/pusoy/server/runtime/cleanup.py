"""Letting go of rooms that nobody uses."""

from __future__ import annotations

import asyncio
import time

from pusoy.server.common.config import Waits
from pusoy.server.live.rooms import OpenRooms
from pusoy.server.runtime.process import release_memory

_DELETE_EVERY_SECONDS = 3600
_MANY_ROOMS = 50


async def clean_up_for_ever(rooms: OpenRooms, waits: Waits) -> None:
    """Idle rooms leave memory, and abandoned ones the database."""
    next_deletion, most_rooms = 0.0, 0
    while True:
        if time.monotonic() >= next_deletion:
            await rooms.delete_abandoned()
            next_deletion = time.monotonic() + min(_DELETE_EVERY_SECONDS, waits.abandoned_room)
        await asyncio.sleep(min(60, waits.idle_room))
        most_rooms = max(most_rooms, len(rooms))
        rooms.forget_idle(waits.idle_room)
        if most_rooms >= _MANY_ROOMS and len(rooms) <= most_rooms // 10:
            release_memory()
            most_rooms = len(rooms)
