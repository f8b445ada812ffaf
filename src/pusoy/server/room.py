"""A room in memory: its log, who is connected, and telling them what changed."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from typing import Any

from pusoy.errors import PusoyError
from pusoy.server import commands, decide, events, messages, present
from pusoy.server.config import Config
from pusoy.server.connection import Connection
from pusoy.server.driver import Driver
from pusoy.server.logbook import Decider, Logbook
from pusoy.server.peers import Peers
from pusoy.server.state import RoomState
from pusoy.server.store import StorageError
from pusoy.server.thinking import Thinkers


class Room:
    def __init__(
        self, book: Logbook, config: Config, thinkers: Thinkers, peers: Peers, started_at: float
    ) -> None:
        self.code = book.code
        self.last_used = time.monotonic()
        self.is_stalled = False
        """The database has failed. No clock runs out until it takes a write again."""
        self.online_here: frozenset[int] = frozenset()
        self._book = book
        self._config = config
        self._peers = peers
        self._started_at = started_at
        self._connections: list[Connection] = []
        self._driver = Driver(self, config, thinkers)
        self._presenter = present.Presenter()
        self._back_while_stalled: set[str] = set()
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def state(self) -> RoomState:
        return self._book.state

    @property
    def online(self) -> frozenset[int]:
        elsewhere = self._peers.online(self.code)
        return self.online_here | elsewhere if elsewhere else self.online_here

    @property
    def is_paused(self) -> bool:
        online = self.online
        for seat in self._book.state.seats:  # noqa: SIM110 (several times a move)
            if seat.member in online:
                return False
        return True

    @property
    def is_busy(self) -> bool:
        return bool(self._connections or self._tasks or self._lock.locked())

    @property
    def is_led_here(self) -> bool:
        return bool(self._connections) and self._peers.leads(self.code)

    async def submit(self, decider: Decider) -> None:
        # Shielded: once a write has begun, the room must learn its outcome whoever goes away.
        await asyncio.shield(self._spawn(self._submit(decider, None)))

    def catch_up(self, seq: int | None = None) -> asyncio.Task[None]:
        """Start reading what other nodes have logged, unless the log is known up to `seq`."""
        return self._spawn(self._catch_up(seq))

    def command(self, connection: Connection, command: commands.Command) -> Awaitable[None]:
        """Unlike `submit` this is not shielded, which would take a task a move: never cancel it."""
        return self._submit(
            lambda state: decide.on_command(
                state, connection.member, command, self._config, time.time()
            ),
            lambda changed: connection.acknowledge(command.id, with_next=changed),
        )

    async def arrive(self, guest: str, hello: commands.Hello) -> int:
        """Let a guest in, and give their member id."""

        def decider(state: RoomState) -> list[events.Event]:
            found = decide.on_arrival(state, guest, hello.name, self._config, watch=hello.watch)
            return found + self._clock_on_waking(state, guest)

        try:
            await self.submit(decider)
        except PusoyError:
            if self.state.member_of(guest) is None:  # a member can look though nothing is stored
                raise
            self._back_while_stalled.add(guest)
        member = self.state.member_of(guest)
        if member is None:
            raise PusoyError("not_a_member")
        return member.id

    def connect(self, connection: Connection, welcome: messages.Welcome) -> None:
        own = [other for other in self._connections if other.member == connection.member]
        if len(own) >= self._config.limits.sockets_per_member:
            own[0].close(PusoyError("too_many_tabs"))
            self._connections.remove(own[0])
        self._connections.append(connection)
        connection.send(welcome)
        self._send_table(connection)
        connection.send(present.chat(self.state.chat))
        self._count_connections()
        self.refresh()

    def disconnect(self, connection: Connection) -> None:
        self.last_used = time.monotonic()
        if connection in self._connections:
            self._connections.remove(connection)
            self._count_connections()
            if connection.member not in self.online_here:
                self.refresh()

    def stall(self) -> None:
        if not self.is_stalled:
            self.is_stalled = True
            self.refresh()

    def refresh(self) -> None:
        """Bring screens, jobs and the other nodes into line with the room."""
        self.show()
        self._driver.update()
        self._peers.publish(self.code, self.online_here, self.state.is_waiting_in_public)

    def show(self, only: Connection | None = None) -> None:
        """Send everyone, or one connection, all that they may see."""
        if self._connections:
            audience = [only] if only else self._connections
            states = self._presenter.states(
                self.state, audience, self.online, self._notice(), time.time()
            )
            for to, state in zip(audience, states, strict=True):
                to.send_json(state)

    def close(self) -> None:
        self._driver.stop()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.exception()  # it is for whoever still waits, if anyone does

    async def _submit(self, decider: Decider, stored: Callable[[bool], None] | None) -> None:
        """The one path for people, bots and timers: decide, store, acknowledge, show."""
        async with self._lock:
            before, resumes = self.state, self.is_stalled
            self.last_used = time.monotonic()

            try:
                await self._book.write(partial(self._resuming, decider) if resumes else decider)
                if resumes:
                    self.is_stalled = False
                    self._back_while_stalled.clear()
                if stored:
                    stored(self.state is not before)
            except StorageError:
                self.stall()
                raise
            finally:
                if self.state is not before:
                    self._announce(before)

    def _resuming(self, decider: Decider, state: RoomState) -> Sequence[events.Event]:
        back = [
            events.AwaySet(member=member.id, away=False)
            for member in state.members.values()
            if member.away and member.guest in self._back_while_stalled
        ]
        return [events.Resumed(), *back, *decider(state)]

    async def _catch_up(self, seq: int | None) -> None:
        async with self._lock:
            before = self.state
            if seq is not None and seq <= before.seq:
                return
            try:
                await self._book.catch_up()
            except StorageError:
                self.stall()  # to resume it must write, and so will find what it has missed
            if self.state is not before:
                self._announce(before)

    def _announce(self, before: RoomState) -> None:
        state = self.state
        is_same_table = state.members is before.members and state.settings is before.settings
        for connection in () if is_same_table else list(self._connections):
            if connection.member not in state.members:
                gone = before.members[connection.member].guest
                connection.close(PusoyError("removed" if gone in state.removed else "left"))
                self._connections.remove(connection)
                self._count_connections()
            elif state.settings is not before.settings:
                self._send_table(connection)
        if state.chat is not before.chat:
            lines = present.chat(line for line in state.chat if line.seq >= before.seq)
            for connection in self._connections:
                connection.send(lines)
        self.refresh()

    def _count_connections(self) -> None:
        self.online_here = frozenset(connection.member for connection in self._connections)

    def _send_table(self, to: Connection) -> None:
        practice = self.state.position is not None
        to.send(present.table(self.state.settings, to.language, practice=practice))

    def _clock_on_waking(self, state: RoomState, guest: str) -> list[events.Event]:
        """Nobody loses a turn to a pause, and after a restart there is time to reconnect."""
        member = state.member_of(guest)
        wakes = self.is_paused and member is not None and member.id in state.players
        if not wakes or state.deadline is None:
            return []
        now = time.time()
        turn = (state.settings.timer or 0) if state.phase == "playing" else 0
        if state.clock_set_at < self._started_at:
            return [events.ClockSet(deadline=now + turn + self._config.waits.restart_extra)]
        return [events.ClockSet(deadline=now + turn)] if turn and state.deadline <= now else []

    def _notice(self) -> messages.Notice | None:
        if self.is_stalled:
            return "storage"
        if self.state.phase != "playing":
            return None
        if self.is_paused:
            return "paused"
        return "warming_up" if self._driver.is_warming_up() else None
