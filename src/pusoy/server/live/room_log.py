"""One room's log and the state it adds up to. Nothing changes until it is stored."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

from pusoy.errors import PusoyError
from pusoy.room import events
from pusoy.room.events import Event
from pusoy.room.evolve import evolve
from pusoy.room.finished import finished_deal, has_just_ended
from pusoy.room.recovery import NewerRoomError, recover
from pusoy.room.state import RoomState
from pusoy.server.common.clock import SteadyClock
from pusoy.server.common.config import Rate
from pusoy.server.common.faults import report
from pusoy.server.common.throttle import Throttle
from pusoy.server.storage.database import ConflictError, StorageError
from pusoy.server.storage.event_store import Append, EventStore, StoredEvent

Decider: TypeAlias = Callable[[RoomState], Sequence[Event]]
log = logging.getLogger(__name__)

_NEWER_WARNINGS = Throttle(Rate(1, 1 / 3600))
_ATTEMPTS = 5
_EVENTS_REPLAYED_AT_ONCE = 200
_ENDING = (
    events.Acted, events.AwaySet, events.ClockSet, events.Resumed, events.Skipped, events.Stopped,
    events.Unseated,
)  # fmt: skip
"""What a full log still takes, so that its deal can finish and its people can go."""


def _is_ending(new: Sequence[Event]) -> bool:
    someone_goes = any(
        isinstance(one, events.Left | events.Dropped | events.Forgotten) for one in new
    )
    return someone_goes or all(isinstance(one, _ENDING) for one in new)


class RoomLog:
    def __init__(self, code: str, store: EventStore, event_limit: int) -> None:
        self.code = code
        self.state = RoomState()
        self.clock = SteadyClock()
        """Never behind the log, so that no deadline in it is further off than it was set."""
        self.on_storing: Callable[[RoomState], None] = lambda _: None
        """Told the state that a write will give if it succeeds, as that write begins."""
        self._store = store
        self._event_limit = event_limit

    async def catch_up(self) -> None:
        """Read what the log holds beyond `state`."""
        state = self.state
        for stored in await self._store.read(self.code, state.seq):
            state = self._recover(state, stored)
            self.clock.reach(stored.at)
            if stored.seq % _EVENTS_REPLAYED_AT_ONCE == 0:
                await asyncio.sleep(0)  # a long log must not hold up other rooms
        self.state = state

    async def write(self, decide: Decider) -> None:
        """Store the events that `decide` gives for the current state. One call at a time."""
        for _ in range(_ATTEMPTS):
            try:
                return await self.append(decide(self.state))
            except ConflictError:
                # Another process wrote first, or a commit that seemed to fail went through.
                await self.catch_up()
        raise StorageError("storage_unavailable")

    async def append(self, new: Sequence[Event]) -> None:
        if not new:
            return
        before = state = self.state
        if before.seq >= self._event_limit and not _is_ending(new):
            raise PusoyError("room_worn_out")
        at = self.clock.now()
        for event in new:
            state = evolve(state, event, at)
        has_ended = has_just_ended(before, state)
        finished = finished_deal(self.code, state, time.time()) if has_ended else None
        bodies = list(map(events.write_event, new))
        placed = enumerate(new, before.seq)
        joined = [(seq, one.guest) for seq, one in placed if isinstance(one, events.Joined)]
        self.on_storing(state)
        await self._store.append(Append(self.code, before.seq, at, bodies, finished, joined))
        self.state = state

    def _recover(self, state: RoomState, stored: StoredEvent) -> RoomState:
        try:
            if stored.seq != state.seq:
                raise LookupError
            return recover(state, stored.body, stored.at)
        except NewerRoomError:
            if _NEWER_WARNINGS.take(self.code):
                log.warning("Room %s needs a newer Pusoy, and was left untouched", self.code)
            raise
        except Exception as error:
            report(log, f"The log of room {self.code} is damaged at event {state.seq}", error)
            raise PusoyError("room_damaged") from None
