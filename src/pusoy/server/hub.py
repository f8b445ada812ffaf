"""All the rooms: making them, finding them, matching strangers, and letting them go."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator

from pusoy import games
from pusoy.errors import PusoyError
from pusoy.server import codes, decide, events, metrics
from pusoy.server.config import Config, Rate
from pusoy.server.logbook import Logbook
from pusoy.server.peers import Peers
from pusoy.server.process import release_memory
from pusoy.server.records import Position
from pusoy.server.room import Room
from pusoy.server.settings import Settings
from pusoy.server.store import ConflictError, StorageError, Store
from pusoy.server.thinking import Thinkers
from pusoy.server.throttle import Throttle

log = logging.getLogger(__name__)

_DELETE_EVERY_SECONDS = 3600
_MANY_ROOMS = 50
_CONNECTING_SECONDS = 5
"""How long a room that was just made or looked up counts as in use without a socket."""


class Hub:
    def __init__(self, config: Config, store: Store, peers: Peers | None = None) -> None:
        self.config = config
        self.store = store
        self.thinkers = Thinkers(config.think_threads)
        limits = config.limits
        self.messages = Throttle(limits.messages)
        self.chat = Throttle(limits.chat)
        self.hints = Throttle(limits.hints)
        self.requests = Throttle(limits.requests_per_address)
        self.joins = Throttle(limits.joins_per_address)
        self._new_rooms = Throttle(limits.rooms_per_address)
        self._guesses = Throttle(limits.guesses_per_address)
        self._warnings = Throttle(Rate(1, 1 / 60))
        self._sockets: Counter[str] = Counter()
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._matching = asyncio.Lock()
        self._stored_rooms = 0
        self._rooms_on_the_way = 0
        self._socket_count = 0
        self._peers = peers or Peers()
        self._started_at = time.time()
        self._housekeeping: asyncio.Task[None] | None = None

    async def start(self) -> None:
        metrics.ROOMS.set_function(lambda: len(self._rooms))
        metrics.SOCKETS.set_function(lambda: self._socket_count)
        metrics.THINKING.set_function(lambda: self.thinkers.queued)
        self.thinkers.warm_up()
        await self._peers.start(self)
        await self._count_rooms()
        self._housekeeping = asyncio.create_task(self._keep_house())

    async def check_health(self) -> None:
        """Raise `StorageError` unless a move could be stored and shown now."""
        if not self._peers.is_in_touch():
            raise StorageError("storage_unavailable")
        await self.store.check()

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
        first = decide.on_creation(
            guest, name, settings, self.config, start=start, position=position
        )
        if self._stored_rooms >= self.config.limits.stored_rooms:
            raise self._full("stored_rooms")
        if not self._make_space():
            raise self._full("open_rooms")
        if not self._new_rooms.take(address):
            raise PusoyError("too_many_rooms")
        self._rooms_on_the_way += 1
        try:
            while True:
                book = self._book(codes.new_code())
                with contextlib.suppress(ConflictError):  # the code is taken
                    await book.append(first)
                    self._stored_rooms += 1
                    log.info("Room made", extra={"fields": {"game": settings.game}})
                    return self._keep(book)
        finally:
            self._rooms_on_the_way -= 1

    async def find(self, address: str, typed: str, guest: str | None = None) -> Room:
        """The room with that code. Too many wrong codes shut an address out, but not members."""
        code = codes.read_code(typed)
        # Paid for first and refunded, or guesses sent all at once would all be free.
        may_guess = self._guesses.take(address)
        is_wrong = False
        try:
            room = await self._open(code) if code and (may_guess or guest) else None
            is_wrong = room is None
        finally:
            if may_guess and not is_wrong:
                self._guesses.give_back(address)
        if not may_guess and not (room and guest and room.state.member_of(guest)):
            raise PusoyError("too_many_guesses")
        if room is None:
            raise PusoyError("no_such_room")
        room.last_used = time.monotonic()
        return room

    async def quick_match(self, address: str, guest: str, name: str, game: str) -> Room:
        """Seat a guest at a listed table that is waiting, or at a new one. It starts shortly."""
        entry = games.entry(game)
        if not self.joins.take(address):
            raise PusoyError("too_many_joins")
        async with self._matching:  # or two strangers would each make a table
            waiting = [
                room
                for room in await self.listed()
                if room.state.entry is entry
                and guest not in room.state.removed
                and len(room.state.members) < self.config.limits.members_per_room
            ]
            own = [room for room in waiting if room.state.member_of(guest)]
            room = min(own or waiting, key=lambda room: len(room.state.free_seats), default=None)
            if room is None:
                settings = Settings(game=game, listed=True, timer=entry.table.usual_timer)
                room = await self.create(address, guest, name, settings)
            start = events.ClockSet(deadline=time.time() + self.config.waits.quick_match)
            await room.submit(
                lambda state: (
                    decide.on_arrival(state, guest, name, self.config)
                    + ([start] if state.phase == "lobby" and state.deadline is None else [])
                )
            )
            return room

    async def listed(self) -> list[Room]:
        """The public rooms where someone is waiting and a seat is free."""
        for code in self._peers.rooms(only_listed=True):
            if code not in self._rooms:
                with contextlib.suppress(PusoyError):
                    await self._open(code)
        return [
            room
            for room in self._rooms.values()
            if room.state.is_waiting_in_public
            and (room.online or time.monotonic() - room.last_used < _CONNECTING_SECONDS)
        ]

    @contextlib.contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self.config.limits.sockets_per_address:
            raise PusoyError("too_many_sockets")
        if self._socket_count >= self.config.limits.sockets:
            raise self._full("sockets")
        self._sockets[address] += 1
        self._socket_count += 1
        try:
            yield
        finally:
            self._socket_count -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def log_grew(self, room: str, seq: int) -> None:
        if (known := self._rooms.get(room)) and known.state.seq < seq:
            known.catch_up(seq)

    def presence_changed(self, room: str) -> None:
        if known := self._rooms.get(room):
            _by_itself(known.refresh)

    def lost_touch(self) -> None:
        for room in self._rooms.values():
            if room.online_here:
                _by_itself(room.stall)

    def regained_touch(self) -> None:
        for room in self._rooms.values():
            room.catch_up()
            _by_itself(room.refresh)

    async def close(self) -> None:
        if self._housekeeping:
            self._housekeeping.cancel()
        for room in self._rooms.values():
            room.close()
        self.thinkers.close()
        await self._peers.close()
        await self.store.close()

    async def _keep_house(self) -> None:
        """Forget idle rooms and full throttles, and delete abandoned rooms, for ever."""
        waits = self.config.waits
        next_deletion, most_rooms = 0.0, 0
        while True:
            if time.monotonic() >= next_deletion:
                await self._delete_abandoned()
                next_deletion = time.monotonic() + min(_DELETE_EVERY_SECONDS, waits.abandoned_room)
            await asyncio.sleep(min(60, waits.idle_room))
            most_rooms = max(most_rooms, len(self._rooms))
            self._forget_idle(waits.idle_room)
            for throttle in vars(self).values():
                if isinstance(throttle, Throttle):
                    throttle.forget_full()
            if most_rooms >= _MANY_ROOMS and len(self._rooms) <= most_rooms // 10:
                release_memory()
                most_rooms = len(self._rooms)

    async def _delete_abandoned(self) -> None:
        cutoff = time.time() - self.config.waits.abandoned_room
        with contextlib.suppress(StorageError):
            deleted = await self.store.delete_abandoned(cutoff, keep=self._is_open)
            if deleted:
                log.info("Abandoned rooms deleted", extra={"fields": {"rooms": deleted}})
        await self._count_rooms()

    async def _count_rooms(self) -> None:
        with contextlib.suppress(StorageError):
            self._stored_rooms = await self.store.count_rooms()

    def _full(self, limit: str) -> PusoyError:
        if self._warnings.take(limit):
            log.warning("Turning people away at a limit", extra={"fields": {"limit": limit}})
        return PusoyError("server_full")

    def _is_open(self, code: str) -> bool:
        return code in self._rooms or code in self._loading or bool(self._peers.online(code))

    async def _open(self, code: str) -> Room | None:
        room = self._rooms.get(code)
        if room is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        if room and self._peers.may_write:  # a client must never find a node behind its last one
            await asyncio.shield(room.catch_up())
        return room

    async def _load(self, code: str) -> Room | None:
        try:
            book = self._book(code)
            await book.catch_up()
            if not book.state.seq:
                return None
            self._make_space()  # a game under way is let in even when new ones are not
            return self._keep(book)
        finally:
            del self._loading[code]

    def _book(self, code: str) -> Logbook:
        return Logbook(code, self.store, self.config.limits.events_per_room)

    def _keep(self, book: Logbook) -> Room:
        room = Room(book, self.config, self.thinkers, self._peers, self._started_at)
        self._rooms[book.code] = room
        return room

    def _make_space(self) -> bool:
        most = self.config.limits.open_rooms - self._rooms_on_the_way
        if len(self._rooms) >= most:
            self._forget_idle(_CONNECTING_SECONDS)
        return len(self._rooms) < most

    def _forget_idle(self, seconds: float) -> None:
        cutoff = time.monotonic() - seconds
        for room in list(self._rooms.values()):
            if not room.is_busy and room.last_used < cutoff:
                self._rooms.pop(room.code).close()


def _by_itself(step: Callable[[], None]) -> None:
    """Run it next, where one room's fault cannot reach the others or the caller."""
    asyncio.get_running_loop().call_soon(step)
