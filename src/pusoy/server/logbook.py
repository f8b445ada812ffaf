"""One room's log and the state it adds up to. Nothing changes until it is stored."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from msgspec import json

from pusoy.errors import PusoyError
from pusoy.game import Result
from pusoy.server.events import (
    Acted,
    AwaySet,
    ClockSet,
    Event,
    Left,
    Resumed,
    Stopped,
    read_event,
    write_event,
)
from pusoy.server.evolve import evolve
from pusoy.server.faults import report
from pusoy.server.records import DealRecord
from pusoy.server.state import RoomDeal, RoomState
from pusoy.server.store import (
    Append,
    ConflictError,
    Outcome,
    StorageError,
    Store,
    Stored,
    StoredDeal,
)

Decider: TypeAlias = Callable[[RoomState], Sequence[Event]]
log = logging.getLogger(__name__)

_LINES = json.Decoder()
_ATTEMPTS = 5
_EVENTS_REPLAYED_AT_ONCE = 200
_ENDING = (Acted, AwaySet, ClockSet, Left, Resumed, Stopped)
"""What a full log still takes, so that its deal can finish and its people can go."""


class Logbook:
    def __init__(self, code: str, store: Store, event_limit: int) -> None:
        self.code = code
        self.state = RoomState()
        self._store = store
        self._event_limit = event_limit

    async def catch_up(self) -> None:
        """Read what the log holds beyond `state`."""
        state = self.state
        for seq, stored in await self._store.read_log(self.code, state.seq):
            state = self._replay(state, seq, stored)
            if seq % _EVENTS_REPLAYED_AT_ONCE == 0:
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

    async def append(self, events: Sequence[Event]) -> None:
        if not events:
            return
        before = state = self.state
        if before.seq >= self._event_limit and not all(isinstance(one, _ENDING) for one in events):
            raise PusoyError("room_worn_out")
        at = time.time()
        for event in events:
            state = evolve(state, event, at)
        append = Append(self.code, before.seq, at, list(map(write_event, events)))
        if before.phase == "playing" and (deal := state.deal) and deal.result:
            outcomes = [] if state.position else list(_outcomes(state, deal, deal.result))
            finished = StoredDeal(deal.replay, at, _record(state, deal))
            append = append._replace(outcomes=outcomes, deal=finished)
        await self._store.append(append)
        self.state = state

    def _replay(self, state: RoomState, seq: int, stored: Stored) -> RoomState:
        try:
            if seq != state.seq:
                raise LookupError
            return evolve(state, read_event(stored.body), stored.at)
        except Exception as error:
            report(log, f"The log of room {self.code} is damaged at event {state.seq}", error)
            raise PusoyError("room_damaged") from None


def _record(room: RoomState, deal: RoomDeal) -> DealRecord:
    return DealRecord(
        game=room.settings.game,
        preset=room.settings.preset,
        rules=room.settings.rules,
        format=room.settings.format,
        number=deal.opening.number,
        last_winner=deal.opening.last_winner,
        names=[room.name_at(seat) or "" for seat in deal.seats],
        hands=deal.opening.hands,
        actions=_LINES.decode_lines(deal.actions),
        practice=room.position is not None,
    )


def _outcomes(after: RoomState, deal: RoomDeal, result: Result) -> Iterator[Outcome]:
    names = [after.name_at(seat) or "" for seat in deal.seats]
    for position, seat in enumerate(deal.seats):
        if member := after.member_at(seat):
            yield Outcome(
                guest=member.guest,
                deal=deal.id,
                game=after.settings.game,
                points=result.points[position],
                won=position in result.winners,
                opponents=(*names[:position], *names[position + 1 :]),
                replay=deal.replay,
                seat=position,
            )
