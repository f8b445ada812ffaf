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

_Work: TypeAlias = jobs.Job | Literal["retry storage"]
log = logging.getLogger(__name__)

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

    def _wanted(self) -> Iterator[_Work]:
        room = self._room
        if not room.online_here:
            return
        if room.is_stalled:
            yield "retry storage"
            return
        if room.is_led_here:
            yield from jobs.needed(room.state, room.online)

    async def _run(self, work: _Work) -> None:
        try:
            if work == "retry storage":
                await self._retry_storage()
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

    async def _carry_out(self, job: jobs.Job) -> None:
        room, policy, state = self._room, self._config.policy, self._room.state
        due = jobs.due_at(state, job, policy, room.now(), random.random())
        action: Any = None
        if isinstance(job, jobs.BotMove):
            failed = partial(report, log, f"A {job.level} bot failed, so a plain move was made")
            choose = partial(jobs.bot_action, state, job, on_fault=failed)
            # Timed apart: a bot's moves before it is ready say nothing of its search.
            kind = (state.entry, job.level, state.entry.bots.is_ready(job.level))
            action = await self._thinkers.think(choose, kind)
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
