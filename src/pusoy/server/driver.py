"""What happens in a room without anyone asking: bots' moves, timeouts and the next deal.

After every change the driver works out which jobs the state calls for, starts those that are
new and cancels the rest. A room that nobody is playing in has none.
"""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Hashable, Iterator
from functools import partial
from typing import Any, Protocol, TypeAlias

from pusoy.errors import PusoyError
from pusoy.server import decide, events
from pusoy.server.config import Config
from pusoy.server.faults import report
from pusoy.server.logbook import Decider
from pusoy.server.state import RoomState
from pusoy.server.store import StorageError
from pusoy.server.thinking import Thinkers

Job: TypeAlias = Callable[[], Awaitable[None]]
log = logging.getLogger(__name__)

SECONDS_A_MOVE = {"relaxed": 2.0, "normal": 1.15, "fast": 0.5, "instant": 0.0}
_WARM_UP_POLL_SECONDS = 0.25


class Driven(Protocol):
    """What the driver needs of a room."""

    @property
    def state(self) -> RoomState: ...
    @property
    def online(self) -> frozenset[int]: ...
    @property
    def is_paused(self) -> bool: ...
    @property
    def clock_is_owed(self) -> bool: ...
    async def submit(self, decider: Decider) -> None: ...
    def show(self) -> None: ...


class Driver:
    def __init__(self, room: Driven, config: Config, thinkers: Thinkers) -> None:
        self._room = room
        self._config = config
        self._thinkers = thinkers
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def update(self) -> None:
        wanted = dict(self._jobs(self._room.state))
        for key in self._running.keys() - wanted.keys():
            self._running.pop(key).cancel()
        for key in wanted.keys() - self._running.keys():
            self._running[key] = asyncio.create_task(self._run(wanted[key]))

    def stop(self) -> None:
        while self._running:
            self._running.popitem()[1].cancel()

    def is_warming_up(self) -> bool:
        """Whether a bot that should move is waiting for its first compilation."""
        state = self._room.state
        deal = state.deal
        levels = [state.bot_for(deal.seats[seat]) for seat in deal.pending] if deal else []
        return any(level and not self._thinkers.is_ready(state.entry, level) for level in levels)

    def _jobs(self, state: RoomState) -> Iterator[tuple[Hashable, Job]]:
        online = self._room.online
        if online:
            for id, member in state.members.items():
                if id not in online and not member.away:
                    yield ("absent", id), partial(self._mark_absent, id)
        if self._room.is_paused:
            return
        if state.deal and state.phase == "playing":
            for seat, decision in state.deal.pending.items():
                if level := state.bot_for(state.deal.seats[seat]):
                    yield ("bot", seat, decision), partial(self._move, state, seat, level)
                elif state.deadline is not None:
                    key = ("timeout", seat, decision, state.deadline)
                    yield key, partial(self._time_out, seat, decision, state.deadline)
        elif state.deadline is not None:
            full = not any(seat.member is None for seat in state.seats)
            at_once = full if state.phase == "lobby" else not state.awaited
            yield ("deal", at_once, state.deadline), partial(self._deal, state.deadline, at_once)

    async def _run(self, job: Job) -> None:
        while True:
            try:
                return await job()
            except StorageError:
                await asyncio.sleep(self._config.waits.storage_retry)
            except Exception as error:
                if not (isinstance(error, PusoyError) and error.code == "room_worn_out"):
                    report(log, "A room could not go on", error)
                return None

    async def _mark_absent(self, member: int) -> None:
        await asyncio.sleep(self._config.waits.absence)
        await self._room.submit(
            lambda state: (
                decide.on_absence(state, member)
                if member in state.members and member not in self._room.online
                else []
            )
        )

    async def _move(self, state: RoomState, seat: int, level: str) -> None:
        deal, entry = state.deal, state.entry
        assert deal is not None
        assert state.match is not None
        goal = state.match.goal
        pause = SECONDS_A_MOVE[state.settings.pace] * random.uniform(0.8, 1.25)
        due = time.time() + pause * (1 if deal.actions else 1.8)  # let the cards be dealt first
        if not self._thinkers.is_ready(entry, level):
            while not self._thinkers.is_ready(entry, level):  # noqa: ASYNC110 (set by a thread)
                await asyncio.sleep(_WARM_UP_POLL_SECONDS)
            self._room.show()

        def choose(effort: float) -> Any:
            view = entry.game.view(deal.state, seat)
            try:
                action = entry.bot(level, goal=goal, effort=effort).choose(view)
                entry.game.apply(deal.state, seat, action)
            except Exception as error:
                report(log, f"A {level} bot failed, so a plain move was made for it", error)
                return entry.on_timeout(view, None)
            return action

        action = await self._thinkers.think(choose, (entry, level))
        await _sleep_until(due)
        decision = deal.pending[seat]
        await self._room.submit(lambda now: decide.on_stand_in(now, seat, decision, action, "bot"))

    async def _time_out(self, seat: int, decision: str, deadline: float) -> None:
        await _sleep_until(deadline)
        state = self._room.state
        deal, game = state.deal, state.entry.game
        assert deal is not None
        if self._room.clock_is_owed:
            extra = events.ClockSet(deadline=time.time() + (state.settings.timer or 0))
            return await self._room.submit(lambda now: [extra] if now.deadline == deadline else [])
        draft = game.parse_action(deal.drafts[seat]) if seat in deal.drafts else None
        view = game.view(deal.state, seat)
        action = await self._thinkers.think(lambda _: state.entry.on_timeout(view, draft))
        return await self._room.submit(
            lambda now: decide.on_stand_in(now, seat, decision, action, "timeout")
        )

    async def _deal(self, deadline: float, at_once: bool) -> None:
        await _sleep_until(0 if at_once else deadline)
        await self._room.submit(
            lambda now: (
                decide.next_deal(now, self._config)
                if now.deadline == deadline and now.phase != "playing"
                else []
            )
        )


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(max(0, moment - time.time()))
