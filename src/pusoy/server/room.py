"""A room in memory: its log, who is connected, and telling them what changed."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from typing import Literal

from pusoy.errors import PusoyError
from pusoy.server import commands, decide, events, messages, present
from pusoy.server.config import Config
from pusoy.server.connection import Connection
from pusoy.server.driver import Driver
from pusoy.server.logbook import Decider, Logbook
from pusoy.server.state import RoomState
from pusoy.server.store import StorageError
from pusoy.server.thinking import Thinkers


class Room:
    def __init__(self, book: Logbook, config: Config, thinkers: Thinkers, *, loaded: bool) -> None:
        self.code = book.code
        self.last_used = time.monotonic()
        self.clock_is_owed = False
        """A write has failed this turn, so running out of time may not be the player's fault."""
        self._book = book
        self._config = config
        self._connections: list[Connection] = []
        self._driver = Driver(self, config, thinkers)
        self._lock = asyncio.Lock()
        self._storage_is_down = False
        self._was_loaded = loaded

    @property
    def state(self) -> RoomState:
        return self._book.state

    @property
    def online(self) -> frozenset[int]:
        return frozenset(connection.member for connection in self._connections)

    @property
    def is_paused(self) -> bool:
        return self.online.isdisjoint(self.state.players)

    async def submit(self, decider: Decider, stored: Callable[[], None] | None = None) -> None:
        """The one path for people, bots and timers: decide, store, acknowledge, show."""
        # Shielded: once a write has begun, the room must learn its outcome whoever goes away.
        task = asyncio.ensure_future(self._submit(decider, stored))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.shield(task)

    async def command(self, connection: Connection, command: commands.Command) -> None:
        await self.submit(
            lambda state: decide.on_command(
                state, connection.member, command, self._config, time.time()
            ),
            lambda: connection.send(messages.Ack(id=command.id)),
        )

    async def arrive(self, guest: str, hello: commands.Hello) -> int:
        """Let a guest in, and give their member id."""

        def decider(state: RoomState) -> list[events.Event]:
            found = decide.on_arrival(state, guest, hello.name, self._config, watch=hello.watch)
            return found + self._clock_on_waking(state, guest)

        known = self.state.member_of(guest)
        try:
            await self.submit(decider)
        except PusoyError:
            if known is None:
                raise
            self.clock_is_owed = True  # a member can always look, even if nothing can be stored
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
        self._was_loaded &= self.is_paused
        connection.send(welcome)
        self._send_table(connection)
        connection.send(present.chat(self.state.chat))
        self.show()
        self._driver.update()

    def disconnect(self, connection: Connection) -> None:
        self.last_used = time.monotonic()
        if connection in self._connections:
            self._connections.remove(connection)
            if connection.member not in self.online:
                self.show()
                self._driver.update()

    def show(self, only: Connection | None = None) -> None:
        """Send everyone, or one connection, all that they may see."""
        online, notice, now = self.online, self._notice(), time.time()
        for to in [only] if only else self._connections:
            to.send(
                present.state(
                    self.state, to.member, to.language, online=online, notice=notice, now=now
                )
            )

    def close(self) -> None:
        self._driver.stop()

    async def _submit(self, decider: Decider, stored: Callable[[], None] | None) -> None:
        async with self._lock:
            before = self.state
            self.last_used = time.monotonic()
            try:
                await self._book.write(decider)
                if stored:
                    stored()
            except StorageError:
                self.clock_is_owed = True
                if not self._storage_is_down:
                    self._storage_is_down = True
                    self.show()
                raise
            finally:
                if self.state is not before:
                    self._announce(before)

    def _announce(self, before: RoomState) -> None:
        state = self.state
        self._storage_is_down = False
        self.clock_is_owed &= state.deadline == before.deadline
        for connection in list(self._connections):
            if connection.member not in state.members:
                gone = before.members[connection.member].guest
                connection.close(PusoyError("removed" if gone in state.removed else "left"))
                self._connections.remove(connection)
            elif state.settings is not before.settings:
                self._send_table(connection)
        if state.chat is not before.chat:
            lines = present.chat(line for line in state.chat if line.seq >= before.seq)
            for connection in self._connections:
                connection.send(lines)
        self.show()
        self._driver.update()

    def _send_table(self, to: Connection) -> None:
        practice = self.state.position is not None
        to.send(present.table(self.state.settings, to.language, practice=practice))

    def _clock_on_waking(self, state: RoomState, guest: str) -> list[events.Event]:
        """Nobody loses a turn to a pause, and after a restart there is time to reconnect."""
        member = state.member_of(guest)
        wakes = self.is_paused and member is not None and member.id in state.players
        if not wakes or state.deadline is None:
            return []
        now, waits = time.time(), self._config.waits
        turn = state.settings.timer if state.phase == "playing" else 0
        if self._was_loaded:
            return [events.ClockSet(deadline=now + (turn or 0) + waits.restart_extra)]
        return [events.ClockSet(deadline=now + turn)] if turn and state.deadline <= now else []

    def _notice(self) -> Literal["paused", "warming_up", "storage"] | None:
        if self._storage_is_down:
            return "storage"
        if self.state.phase != "playing":
            return None
        if self.is_paused:
            return "paused"
        return "warming_up" if self._driver.is_warming_up() else None
