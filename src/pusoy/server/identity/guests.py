"""Looking tokens up, and closing the sockets of devices that are signed out."""

from __future__ import annotations

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Iterator
from typing import Any, TypeAlias

import sqlalchemy as sa

from pusoy.errors import PusoyError
from pusoy.server.common import codes
from pusoy.server.identity.person import Person
from pusoy.server.storage.database import Database, StorageError, chunks
from pusoy.server.storage.tables import devices

Close: TypeAlias = Callable[[PusoyError], None]

_REMEMBERED = 20_000
_IDS_A_QUERY = 500
_RETRY_SECONDS = 1
_OWN = devices.alias("own")
_FAMILY = (
    sa.select(devices.c.id, devices.c.guest, devices.c.signed_out)
    .join(_OWN, _OWN.c.guest == devices.c.guest)
    .where(_OWN.c.id == sa.bindparam("device"))
    .order_by(devices.c.id)
)


class Guests:
    def __init__(self, database: Database) -> None:
        self.on_forgetting: list[Callable[[Person], Awaitable[None]]] = []
        """What each feature does to forget someone."""
        self._database = database
        self._sockets: dict[str, list[Close]] = {}
        self._latest: OrderedDict[str, Person] = OrderedDict()
        """Believed only while the database fails, so that players can still see their table."""
        self._checks: set[asyncio.Task[None]] = set()

    async def identify(self, token: str) -> Person:
        device = codes.guest_of(token)
        try:
            rows = await self._database.read(_FAMILY.params(device=device))
        except StorageError:
            if device in self._latest:
                return self._latest[device]
            raise
        self._latest.pop(device, None)
        person = self._latest[device] = _person(device, rows)
        if len(self._latest) > _REMEMBERED:
            self._latest.popitem(last=False)
        return person

    @contextlib.contextmanager
    def watching(self, token: str, close: Close) -> Iterator[None]:
        """Call `close` if the token is signed out meanwhile. Enter it before `identify`."""
        device = codes.guest_of(token)
        self._sockets.setdefault(device, []).append(close)
        try:
            yield
        finally:
            self._sockets[device].remove(close)
            if not self._sockets[device]:
                del self._sockets[device]

    def signed_out(self, device: str) -> None:
        self._latest.pop(device, None)
        for close in list(self._sockets.get(device, ())):
            close(PusoyError("signed_out"))

    def check_sockets(self) -> None:
        """For a node that was out of touch, and may have missed a signing out."""
        if self._sockets:
            task = asyncio.create_task(self._check(list(self._sockets)))
            self._checks.add(task)
            task.add_done_callback(self._checks.discard)

    async def _check(self, ids: list[str]) -> None:
        for some in chunks(ids, _IDS_A_QUERY):
            query = sa.select(devices.c.id).where(devices.c.signed_out, devices.c.id.in_(some))
            while True:
                with contextlib.suppress(StorageError):
                    for (device,) in await self._database.read(query):
                        self.signed_out(device)
                    break
                await asyncio.sleep(_RETRY_SECONDS)


def person_now(connection: sa.Connection, device: str) -> Person:
    """As `Guests.identify`, within a transaction."""
    return _person(device, connection.execute(_FAMILY, {"device": device}).all())


def _person(device: str, rows: Collection[Any]) -> Person:
    for id, guest, is_signed_out in rows:
        if id == device and is_signed_out:
            raise PusoyError("signed_out")
        if id == device:
            return Person(device, guest, tuple(row[0] for row in rows))
    return Person.alone(device)
