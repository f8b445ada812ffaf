"""All the rooms: making them, finding them, matching strangers, and letting them go."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Iterator

from pusoy import catalog
from pusoy.errors import PusoyError
from pusoy.server import codes, decide, events
from pusoy.server.config import Config
from pusoy.server.logbook import Logbook
from pusoy.server.records import Position
from pusoy.server.room import Room
from pusoy.server.settings import Settings
from pusoy.server.store import ConflictError, StorageError, Store
from pusoy.server.thinking import Thinkers
from pusoy.server.throttle import Throttle

_DELETE_EVERY_SECONDS = 3600
_CONNECTING_SECONDS = 5
"""How long a room that was just made or looked up counts as in use without a socket."""


class Hub:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.thinkers = Thinkers()
        limits = config.limits
        self.messages = Throttle(limits.messages)
        self.chat = Throttle(limits.chat)
        self.hints = Throttle(limits.hints)
        self.requests = Throttle(limits.requests_per_address)
        self._new_rooms = Throttle(limits.rooms_per_address)
        self._guesses = Throttle(limits.guesses_per_address)
        self._sockets: Counter[str] = Counter()
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._matching = asyncio.Lock()
        self._stored_rooms = 0

    async def create(
        self,
        address: str,
        guest: str,
        name: str,
        settings: Settings,
        *,
        start: bool = False,
        position: Position | None = None,
    ) -> Room:
        """A new room with its host seated. With `start`, bots take the other seats at once.

        With a `position` it is a practice room, which starts at once and has a seat for each
        hand. Nobody else can enter it, its match is that one deal, a rematch is the same position
        again, and nothing in it counts towards history or statistics.
        """
        log = decide.on_creation(guest, name, settings, self.config, start=start, position=position)
        if self._stored_rooms >= self.config.limits.stored_rooms or not self._make_space():
            raise PusoyError("server_full")
        if not self._new_rooms.take(address):
            raise PusoyError("too_many_rooms")
        while True:
            book = self._book(codes.new_code())
            with contextlib.suppress(ConflictError):  # the code is taken
                await book.append(log)
                self._stored_rooms += 1
                return self._keep(book, loaded=False)

    async def find(self, address: str, typed: str, guest: str | None = None) -> Room:
        """The room with that code. Too many wrong codes shut an address out, but not members."""
        code = codes.read_code(typed)
        may_guess = self._guesses.has_room(address)
        room = await self._open(code) if code and (may_guess or guest) else None
        if not may_guess and not (room and guest and room.state.member_of(guest)):
            raise PusoyError("too_many_guesses")
        if room is None:
            self._guesses.take(address)
            raise PusoyError("no_such_room")
        room.last_used = time.monotonic()
        return room

    async def quick_match(self, address: str, guest: str, name: str, game: str) -> Room:
        """Seat a guest at a listed table that is waiting, or at a new one. It starts shortly."""
        async with self._matching:  # or two strangers would each make a table
            waiting = [
                room
                for room in self.listed()
                if room.state.settings.game == game and guest not in room.state.removed
            ]
            own = [room for room in waiting if room.state.member_of(guest)]
            room = min(own or waiting, key=lambda room: len(room.state.free_seats), default=None)
            if room is None:
                timer = catalog.entry(game).usual_timer
                settings = Settings(game=game, listed=True, timer=timer)
                room = await self.create(address, guest, name, settings)
            start = events.ClockSet(deadline=time.time() + self.config.waits.quick_match)
            await room.submit(
                lambda state: (
                    decide.on_arrival(state, guest, name, self.config)
                    + ([start] if state.phase == "lobby" and state.deadline is None else [])
                )
            )
            return room

    def listed(self) -> list[Room]:
        """The public rooms where someone is waiting and a seat is free."""
        return [
            room
            for room in self._rooms.values()
            if room.state.settings.listed
            and room.state.phase == "lobby"
            and room.state.free_seats
            and room.state.members
            and _in_use(room, _CONNECTING_SECONDS)
        ]

    @contextlib.contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self.config.limits.sockets_per_address:
            raise PusoyError("too_many_sockets")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def keep_house(self) -> None:
        """Forget idle rooms and full throttles, and delete abandoned rooms, for ever."""
        waits = self.config.waits
        next_deletion = 0.0
        while True:
            if time.monotonic() >= next_deletion:
                with contextlib.suppress(StorageError):
                    cutoff = time.time() - waits.abandoned_room
                    await self.store.delete_abandoned(cutoff, keep=self._rooms)
                    self._stored_rooms = await self.store.count_rooms()
                next_deletion = time.monotonic() + min(_DELETE_EVERY_SECONDS, waits.abandoned_room)
            await asyncio.sleep(min(60, waits.idle_room))
            self._forget_idle(waits.idle_room)
            for throttle in vars(self).values():
                if isinstance(throttle, Throttle):
                    throttle.forget_full()

    async def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self.thinkers.close()
        await self.store.close()

    async def _open(self, code: str) -> Room | None:
        if code in self._rooms:
            return self._rooms[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Room | None:
        try:
            book = self._book(code)
            await book.catch_up()
            self._make_space()  # a game under way is let in even when new ones are not
            return self._keep(book, loaded=True) if book.state.seq else None
        finally:
            del self._loading[code]

    def _book(self, code: str) -> Logbook:
        return Logbook(code, self.store, self.config.limits.events_per_room)

    def _keep(self, book: Logbook, *, loaded: bool) -> Room:
        room = self._rooms[book.code] = Room(book, self.config, self.thinkers, loaded=loaded)
        return room

    def _make_space(self) -> bool:
        if len(self._rooms) >= self.config.limits.open_rooms:
            self._forget_idle(_CONNECTING_SECONDS)
        return len(self._rooms) < self.config.limits.open_rooms

    def _forget_idle(self, seconds: float) -> None:
        for room in [room for room in self._rooms.values() if not _in_use(room, seconds)]:
            self._rooms.pop(room.code).close()


def _in_use(room: Room, seconds: float) -> bool:
    return bool(room.online) or time.monotonic() - room.last_used < seconds
