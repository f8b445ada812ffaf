"""What happens in a room without anyone asking: bots' moves, timeouts and the next deal.

After every change the driver works out which jobs the state calls for, starts those that are
new and cancels the rest. A room that nobody is playing in has none.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import random
import time
from collections.abc import Awaitable, Callable, Hashable, Iterator
from functools import partial
from typing import Any, Protocol, TypeAlias

from pusoy.errors import PusoyError
from pusoy.server import decide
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
_EXPECTED = ("storage_unavailable", "room_worn_out")


class Driven(Protocol):
    """What the driver needs of a room."""

    @property
    def state(self) -> RoomState: ...
    @property
    def online(self) -> frozenset[int]: ...
    @property
    def is_paused(self) -> bool: ...
    @property
    def is_stalled(self) -> bool: ...
    @property
    def online_here(self) -> frozenset[int]: ...
    @property
    def is_led_here(self) -> bool: ...
    async def submit(self, decider: Decider) -> None: ...
    def refresh(self) -> None: ...


class Driver:
    def __init__(self, room: Driven, config: Config, thinkers: Thinkers) -> None:
        self._room = room
        self._config = config
        self._thinkers = thinkers
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._is_stopped = False

    def update(self) -> None:
        wanted = {} if self._is_stopped else dict(self._jobs(self._room.state))
        if not (wanted or self._running):
            return
        for key, task in list(self._running.items()):
            if key not in wanted or task.done():  # one that achieved nothing gets another try
                self._running.pop(key).cancel()
        for key in wanted.keys() - self._running.keys():
            self._running[key] = asyncio.create_task(self._run(wanted[key]))

    def stop(self) -> None:
        self._is_stopped = True
        self.update()

    def is_warming_up(self) -> bool:
        """Whether a bot that should move is waiting for its first compilation."""
        if self._thinkers.is_warm:
            return False
        state = self._room.state
        deal = state.deal
        for seat in deal.pending if deal else ():
            level = deal and state.bot_for(deal.seats[seat])
            if level and not self._thinkers.is_ready(state.entry, level):
                return True
        return False

    def _jobs(self, state: RoomState) -> Iterator[tuple[Hashable, Job]]:
        room = self._room
        if room.is_stalled:
            if room.online_here:
                yield "resume", self._resume
            return
        if room.online_here and self.is_warming_up():
            yield "warm", self._show_when_warm
        if not room.is_led_here:
            return
        for id in state.members.keys() - room.online:
            if not state.members[id].away:
                yield ("absent", id), partial(self._mark_absent, id)
        if room.is_paused:
            return
        if state.deal and state.phase == "playing":
            for seat, decision in state.deal.pending.items():
                if level := state.bot_for(state.deal.seats[seat]):
                    if self._thinkers.is_ready(state.entry, level) and not _can_wait(state, seat):
                        yield ("bot", seat, decision), partial(self._move, state, seat, level)
                elif state.deadline is not None:
                    key = ("timeout", seat, decision, state.deadline)
                    yield key, partial(self._time_out, seat, decision, state.deadline)
        elif state.deadline is not None:
            full = not any(seat.member is None for seat in state.seats)
            at_once = full if state.phase == "lobby" else not state.awaited
            yield ("deal", at_once, state.deadline), partial(self._deal, state.deadline, at_once)

    async def _run(self, job: Job) -> None:
        try:
            await job()
        except Exception as error:
            # A room that stalls starts its jobs again when it resumes.
            if not (isinstance(error, PusoyError) and error.code in _EXPECTED):
                report(log, "A room could not go on", error)

    async def _submit(self, decider: Decider) -> None:
        """A job can come due on a node that has been frozen, or as the database fails."""
        room = self._room
        await room.submit(
            lambda now: decider(now) if room.is_led_here and not room.is_stalled else []
        )

    async def _resume(self) -> None:
        while self._room.is_stalled:
            await asyncio.sleep(self._config.waits.storage_retry)
            with contextlib.suppress(StorageError):
                await self._room.submit(lambda _: [])

    async def _show_when_warm(self) -> None:
        while self.is_warming_up():  # noqa: ASYNC110 (set by a thread)
            await asyncio.sleep(_WARM_UP_POLL_SECONDS)
        self._room.refresh()

    async def _mark_absent(self, member: int) -> None:
        await asyncio.sleep(self._config.waits.absence)
        await self._submit(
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

        def choose(effort: float) -> Any:
            view = entry.game.view(deal.state, seat)
            if seat in deal.drafts:  # what an absent player had arranged comes before a bot's idea
                return entry.table.on_timeout(view, entry.game.parse_action(deal.drafts[seat]))
            try:
                action = entry.bots.bot(level, goal=goal, effort=effort).choose(view)
                entry.game.apply(deal.state, seat, action)
            except Exception as error:
                report(log, f"A {level} bot failed, so a plain move was made for it", error)
                return entry.table.on_timeout(view, None)
            return action

        action = await self._thinkers.think(choose, (entry, level))
        await _sleep_until(due)
        decision = deal.pending[seat]
        await self._submit(lambda now: decide.on_stand_in(now, seat, decision, action, "bot"))

    async def _time_out(self, seat: int, decision: str, deadline: float) -> None:
        await _sleep_until(deadline)
        state = self._room.state
        deal, game = state.deal, state.entry.game
        assert deal is not None
        draft = game.parse_action(deal.drafts[seat]) if seat in deal.drafts else None
        view = game.view(deal.state, seat)
        action = await self._thinkers.think(lambda _: state.entry.table.on_timeout(view, draft))
        await self._submit(
            lambda now: (
                decide.on_stand_in(now, seat, decision, action, "timeout")
                if now.deadline == deadline
                else []
            )
        )

    async def _deal(self, deadline: float, at_once: bool) -> None:
        await _sleep_until(0 if at_once else deadline)
        await self._submit(
            lambda now: (
                decide.next_deal(now, self._config)
                if now.deadline == deadline and now.phase != "playing"
                else []
            )
        )


def _can_wait(state: RoomState, seat: int) -> bool:
    """Whether this is an absent player's decision, and holds nobody up yet."""
    deal = state.deal
    if deal is None or state.member_at(deal.seats[seat]) is None:
        return False
    return any(state.bot_for(deal.seats[other]) is None for other in deal.pending)


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(max(0, moment - time.time()))
