"""Carrying out what `pusoy.room.jobs` asks for: the waiting, and the threads.

A room that nobody is connected to has no task.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import random
from collections.abc import Iterator
from functools import partial
from typing import Any, Literal, Protocol, TypeAlias

from pusoy.errors import PusoyError
from pusoy.room import jobs
from pusoy.room.state import RoomState
from pusoy.server.common.config import Config
from pusoy.server.common.faults import report
from pusoy.server.live.room_log import Decider
from pusoy.server.live.thinking import Thinkers
from pusoy.server.storage.database import StorageError

_Work: TypeAlias = jobs.Job | Literal["retry storage", "await warm-up"]
log = logging.getLogger(__name__)

_WARM_UP_POLL_SECONDS = 0.25
_EXPECTED = ("storage_unavailable", "room_worn_out", "room_newer")


class _Room(Protocol):
    @property
    def state(self) -> RoomState: ...
    @property
    def online(self) -> frozenset[int]: ...
    @property
    def online_here(self) -> frozenset[int]: ...
    @property
    def is_stalled(self) -> bool: ...
    @property
    def is_led_here(self) -> bool: ...
    def now(self) -> float: ...
    async def submit(self, decider: Decider) -> None: ...
    def refresh(self) -> None: ...


class JobRunner:
    def __init__(self, room: _Room, config: Config, thinkers: Thinkers) -> None:
        self._room = room
        self._config = config
        self._thinkers = thinkers
        self._running: dict[_Work, asyncio.Task[None]] = {}
        self._is_stopped = False

    def update(self) -> None:
        """Start the jobs that are new, and cancel those that are no longer needed."""
        wanted = [] if self._is_stopped else list(self._wanted())
        for work, task in list(self._running.items()):
            if work not in wanted or task.done():  # one that achieved nothing gets another try
                self._running.pop(work).cancel()
        for work in wanted:
            if work not in self._running:
                self._running[work] = asyncio.create_task(self._run(work))

    def stop(self) -> None:
        self._is_stopped = True
        self.update()

    def is_warming_up(self) -> bool:
        """Whether a bot that should move is waiting for its first compilation."""
        if self._thinkers.is_warm:
            return False
        return not all(map(self._can_start, jobs.needed(self._room.state, self._room.online)))

    def _wanted(self) -> Iterator[_Work]:
        room = self._room
        if not room.online_here:
            return
        if room.is_stalled:
            yield "retry storage"
            return
        if self.is_warming_up():
            yield "await warm-up"
        if room.is_led_here:
            yield from filter(self._can_start, jobs.needed(room.state, room.online))

    def _can_start(self, job: jobs.Job) -> bool:
        if not isinstance(job, jobs.BotMove):
            return True
        return self._thinkers.is_ready(self._room.state.entry, job.level)

    async def _run(self, work: _Work) -> None:
        try:
            if work == "retry storage":
                await self._retry_storage()
            elif work == "await warm-up":
                await self._await_warm_up()
            else:
                await self._carry_out(work)
        except Exception as error:
            # A room that stalls starts its jobs again when it resumes.
            if not (isinstance(error, PusoyError) and error.code in _EXPECTED):
                report(log, "A room could not go on", error)

    async def _retry_storage(self) -> None:
        while self._room.is_stalled:
            await asyncio.sleep(self._config.waits.storage_retry)
            with contextlib.suppress(StorageError):
                await self._room.submit(lambda _: [])

    async def _await_warm_up(self) -> None:
        while self.is_warming_up():  # noqa: ASYNC110 (set by a thread)
            await asyncio.sleep(_WARM_UP_POLL_SECONDS)
        self._room.refresh()

    async def _carry_out(self, job: jobs.Job) -> None:
        room, policy, state = self._room, self._config.policy, self._room.state
        due = jobs.due_at(state, job, policy, room.now(), random.random())
        action: Any = None
        if isinstance(job, jobs.BotMove):
            failed = partial(report, log, f"A {job.level} bot failed, so a plain move was made")
            choose = partial(jobs.bot_action, state, job, on_fault=failed)
            action = await self._thinkers.think(choose, (state.entry, job.level))
        await asyncio.sleep(due - room.now())
        if isinstance(job, jobs.Timeout):
            state, seat = room.state, job.seat
            action = await self._thinkers.think(lambda _: jobs.timeout_action(state, seat))
        await room.submit(
            # A job can come due on a node that has been frozen, or as the database fails.
            lambda now: (
                jobs.events_of(now, room.online, job, action, policy)
                if room.is_led_here and not room.is_stalled
                else []
            )
        )
