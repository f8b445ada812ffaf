"""A room on this device: its log, its sockets, and its bots and timers."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from msgspec import json

from pusoy.errors import PusoyError
from pusoy.offline.device import Device, SavedEvent
from pusoy.offline.history import saved_deal
from pusoy.offline.loader import MISSING, Loader, as_refusal
from pusoy.room import jobs, messages, present
from pusoy.room.events import Event, write_event
from pusoy.room.evolve import evolve
from pusoy.room.finished import finished_deal, has_just_ended
from pusoy.room.policy import Policy
from pusoy.room.recovery import NewerRoomError, recover
from pusoy.room.state import RoomState


class Client(Protocol):
    viewer: present.Viewer

    def send(self, message: messages.ServerMessage) -> None: ...
    def end(self, reason: PusoyError) -> None: ...


class LocalRoom:
    def __init__(self, code: str, device: Device, policy: Policy) -> None:
        self.code = code
        self.state = RoomState()
        self._device = device
        self._loader = Loader(device)
        self._policy = policy
        self._clients: list[Client] = []
        self._presenter = present.Presenter()
        self._running: dict[jobs.Job, asyncio.Task[None]] = {}
        self._lock = asyncio.Lock()

    @property
    def online(self) -> frozenset[int]:
        return frozenset(client.viewer.member for client in self._clients)

    async def catch_up(self) -> None:
        """Read what was logged on an earlier visit, or by another tab."""
        if self._clients:  # then `write` finds out
            return
        async with self._lock:
            state, saved = self.state, await self._device.read_log(self.code, self.state.seq)
            try:
                for event in json.decode(saved, type=list[SavedEvent]):
                    state = recover(state, event.body, event.at)
            except NewerRoomError:
                raise PusoyError("saved_newer") from None
            except Exception:
                raise PusoyError("room_damaged") from None
            self.state = state

    async def write(
        self,
        decide: Callable[[RoomState], Sequence[Event]],
        request: tuple[Client, str] | None = None,
    ) -> None:
        """The one path for people, bots and timers: decide, store, acknowledge, show."""
        async with self._lock:
            before = self.state
            if new := decide(before):
                await self._append(new)
            if request:
                request[0].send(messages.Ack(request[1]))
            seeing = self._announce(before)
        await self.show([one for one in self._clients if one in seeing or one in (request or ())])

    async def connect(self, client: Client) -> None:
        self._clients.append(client)
        for message in present.on_arrival(self.state, client.viewer.language):
            client.send(message)
        self._update_jobs()
        await self.show(self._clients)

    async def disconnect(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            self._update_jobs()
            if client.viewer.member not in self.online:
                await self.show(self._clients)

    async def show(self, clients: Sequence[Client]) -> None:
        def send() -> None:
            state, online = self.state, self.online
            here = [client for client in clients if client in self._clients]
            is_paused = state.phase == "playing" and state.is_paused(online)
            viewers = [client.viewer for client in here]
            notice: messages.Notice | None = "paused" if is_paused else None
            shown = self._presenter.states(state, viewers, online, notice, time.time())
            for client, message in zip(here, shown, strict=True):
                client.send(message)

        await self._loader.run(send)

    async def _append(self, new: Sequence[Event]) -> None:
        before = state = self.state
        at = time.time()
        for event in new:
            state = evolve(state, event, at)
        events = json.encode([SavedEvent(at, write_event(event)) for event in new]).decode()
        deal = ""
        if has_just_ended(before, state):
            deal = json.encode(saved_deal(finished_deal(self.code, state, at))).decode()
        if not await self._device.append_log(self.code, before.seq, events, deal):
            self._end_all(PusoyError("open_elsewhere"))
            raise PusoyError("open_elsewhere")
        self.state = state

    def _announce(self, before: RoomState) -> list[Client]:
        """Send the news of a change, and say who needs a new state."""
        state = self.state
        if state is before:
            return []
        for client in list(self._clients):
            member, language = client.viewer
            if member not in state.members:
                self._clients.remove(client)
                client.end(present.why_gone(before, state, member))
                continue
            for message in present.news(before, state, language):
                client.send(message)
        self._update_jobs()
        members = present.who_sees_change(before, state)
        return [one for one in self._clients if members is None or one.viewer.member in members]

    def _end_all(self, reason: PusoyError) -> None:
        clients, self._clients = self._clients, []
        for client in clients:
            client.end(reason)
        self._update_jobs()

    def _update_jobs(self) -> None:
        wanted = jobs.needed(self.state, self.online) if self._clients else []
        for job in [job for job in self._running if job not in wanted]:
            self._running.pop(job).cancel()
        for job in wanted:
            if job not in self._running:
                self._running[job] = asyncio.create_task(self._carry_out(job))

    async def _carry_out(self, job: jobs.Job) -> None:
        try:
            action = await self._wait_and_choose(job)
            # From here it is no longer cancelled, which could cut a write in two.
            task = self._running.pop(job)
            await self.write(
                lambda state: jobs.events_of(state, self.online, job, action, self._policy)
            )
            del task  # held until now, since the event loop does not keep a task alive
        except Exception as error:
            self._end_all(as_refusal(error))

    async def _wait_and_choose(self, job: jobs.Job) -> Any:
        state, action = self.state, None
        due = jobs.due_at(state, job, self._policy, time.time(), random.random())
        if isinstance(job, jobs.BotMove):
            await self._loader.prepare(state.entry, job.level)
            action = await self._loader.run(lambda: jobs.bot_action(state, job, 1, _bot_failed))
        await asyncio.sleep(due - time.time())
        if isinstance(job, jobs.Timeout):
            action = await self._loader.run(lambda: jobs.timeout_action(self.state, job.seat))
        return action


def _bot_failed(error: Exception) -> None:
    if isinstance(error, MISSING):  # no fault: it will choose again after the download
        raise error
    as_refusal(error)
