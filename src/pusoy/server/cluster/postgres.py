"""Nodes on one PostgreSQL database. They never talk to each other, only to it.

The log's unique key is what keeps a room whole: of two nodes that write at the same place one
fails, reads on, and decides again. The rest only keeps screens fresh and saves work. NOTIFY says
that a log or a row of `presence` changed. Each node renews a lease in `nodes`, and of the nodes
with people in a room, the one with the lowest id runs its bots and timers. A node also holds an
advisory lock on its id, so that if it dies the others need not wait for its lease to run out.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Collection
from typing import Any, NamedTuple

import psycopg
import sqlalchemy as sa
from psycopg import AsyncConnection

from pusoy.server.cluster.peers import PeerListener, Peers, SignOutListener
from pusoy.server.common.faults import report
from pusoy.server.storage.event_store import LOG_CHANNEL
from pusoy.server.storage.opening import cause_of
from pusoy.server.storage.postgres_connections import SET_UP_SESSION, postgres_arguments
from pusoy.server.storage.tables import SIGN_OUT_CHANNEL

log = logging.getLogger(__name__)

_PRESENCE_CHANNEL = "pusoy_presence"
_RENEWALS_A_LEASE = 5
_NOW = "extract(epoch FROM clock_timestamp())"  # the database's clock, so that nodes' may differ
_END_LEASES = f"""
    DELETE FROM nodes
    WHERE expires < {_NOW} OR (id <> %s AND pg_try_advisory_xact_lock(hashtextextended(id, 0)))
"""
# Each statement commits by itself, so a node that freezes holds no lock that anyone waits for.
_PUBLISH = f"""
    WITH given AS (
        SELECT * FROM unnest(%(rooms)s::text[], %(members)s::text[], %(listed)s::boolean[])
        AS given(room, members, listed)
    ), emptied AS (
        DELETE FROM presence
        WHERE node = %(node)s AND room IN (SELECT room FROM given WHERE members = '')
    ), filled AS (
        INSERT INTO presence (room, node, members, listed)
        SELECT room, %(node)s, members, listed FROM given WHERE members <> ''
        ON CONFLICT (room, node) DO UPDATE SET members = excluded.members, listed = excluded.listed
    )
    SELECT pg_notify('{_PRESENCE_CHANNEL}', room) FROM given
"""


class _Presence(NamedTuple):
    node: str
    online: frozenset[int]
    listed: bool


class _LeaseLapsedError(Exception):
    def __str__(self) -> str:
        return "this node's lease ran out"


class PostgresPeers(Peers):
    may_write = True

    def __init__(self, url: sa.URL, lease: float) -> None:
        self._arguments = postgres_arguments(url)
        self._lease = lease
        self._id = ""
        self._lease_ends = 0.0
        self._here: dict[str, tuple[frozenset[int], bool]] = {}
        self._elsewhere: dict[str, list[_Presence]] = {}
        self._unpublished: set[str] = set()
        self._unread: set[str] = set()
        self._has_work = asyncio.Event()
        self._has_tried = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def online(self, room: str) -> frozenset[int]:
        online: frozenset[int] = frozenset()
        for one in self._elsewhere.get(room, ()):
            online |= one.online
        return online

    def rooms(self, *, only_listed: bool = False) -> Collection[str]:
        return {
            room
            for room, nodes in self._elsewhere.items()
            if not only_listed or any(one.listed for one in nodes)
        }

    def is_in_touch(self) -> bool:
        return time.monotonic() < self._lease_ends

    def leads(self, room: str) -> bool:
        others = self._elsewhere.get(room, ())
        return self.is_in_touch() and all(self._id < one.node for one in others)

    def publish(self, room: str, online: frozenset[int], listed: bool) -> None:
        if self._here.get(room) == ((online, listed) if online else None):
            return
        if online:
            self._here[room] = online, listed
        else:
            del self._here[room]
        self._unpublished.add(room)
        self._has_work.set()

    async def start(self, listener: PeerListener, guests: SignOutListener) -> None:
        self._task = asyncio.create_task(self._run(listener, guests))
        await self._has_tried.wait()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        with contextlib.suppress(psycopg.Error):
            async with await self._connect() as database:
                await database.execute("DELETE FROM nodes WHERE id = %s", [self._id])

    async def _connect(self) -> AsyncConnection[Any]:
        connection = await AsyncConnection.connect(**self._arguments, autocommit=True)
        try:
            await connection.execute(SET_UP_SESSION)
        except BaseException:
            await connection.close()
            raise
        return connection

    async def _run(self, listener: PeerListener, guests: SignOutListener) -> None:
        while True:
            try:
                async with await self._connect() as notices, await self._connect() as database:
                    channels = LOG_CHANNEL, _PRESENCE_CHANNEL, SIGN_OUT_CHANNEL
                    await notices.execute("; ".join(f"LISTEN {name}" for name in channels))
                    guests.check_sockets()
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(self._listen(notices, listener, guests))
                        tasks.create_task(self._hold_lease(database, listener))
            except* Exception as errors:
                error = errors.exceptions[0]
                if self._lease_ends or not self._has_tried.is_set():
                    if isinstance(error, psycopg.Error | _LeaseLapsedError):
                        log.warning("Out of touch with the database: %s", cause_of(error))
                    else:
                        report(log, "Out of touch with the database", error)
                    self._lease_ends = 0
                    listener.lost_touch()
            self._has_tried.set()
            await asyncio.sleep(self._lease / _RENEWALS_A_LEASE / 2)

    async def _listen(
        self, notices: AsyncConnection[Any], listener: PeerListener, guests: SignOutListener
    ) -> None:
        async for notice in notices.notifies():
            if notice.channel == LOG_CHANNEL:
                for room, seq in map(str.split, notice.payload.splitlines()):
                    listener.log_grew(room, int(seq))
            elif notice.channel == SIGN_OUT_CHANNEL:
                guests.signed_out(notice.payload)
            else:
                self._unread.add(notice.payload)
                self._has_work.set()

    async def _hold_lease(self, database: AsyncConnection[Any], listener: PeerListener) -> None:
        # Under a new id, so that the others drop all that they knew of the old one.
        await database.execute("DELETE FROM nodes WHERE id = %s", [self._id])
        self._id = secrets.token_hex(8)
        await database.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [self._id])
        await database.execute(
            f"INSERT INTO nodes (id, expires) VALUES (%s, {_NOW} + %s)", [self._id, self._lease]
        )
        self._unpublished = set(self._here)
        nodes: set[str] = set()
        renew_at = 0.0
        while True:
            self._has_work.clear()
            await self._publish(database)
            if (now := time.monotonic()) >= renew_at:
                before, nodes = nodes, await self._renew(database)
                # One may also have come and gone since the last look.
                heard_of = {one.node for rows in self._elsewhere.values() for one in rows}
                if nodes != before or not heard_of <= nodes:
                    await self._read(database, listener, None)
                if 0 < self._lease_ends < time.monotonic():  # jobs may have been dropped meanwhile
                    raise _LeaseLapsedError
                self._lease_ends = now + self._lease
                renew_at = now + self._lease / _RENEWALS_A_LEASE
                if not before:
                    if self._has_tried.is_set():
                        log.warning("In touch with the database again")
                    listener.regained_touch()
                    self._has_tried.set()
            if self._unread:
                unread, self._unread = self._unread, set()
                await self._read(database, listener, unread)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(renew_at - time.monotonic()):
                    await self._has_work.wait()

    async def _renew(self, database: AsyncConnection[Any]) -> set[str]:
        """Extend this node's lease, end those that ran out, and give the nodes that are left."""
        renewed = await database.execute(
            f"UPDATE nodes SET expires = {_NOW} + %s WHERE id = %s", [self._lease, self._id]
        )
        if not renewed.rowcount:
            raise _LeaseLapsedError
        await database.execute(_END_LEASES, [self._id])
        return {id async for (id,) in await database.execute("SELECT id FROM nodes")}

    async def _publish(self, database: AsyncConnection[Any]) -> None:
        rooms, self._unpublished = list(self._unpublished), set()
        if rooms:
            rows = [self._here.get(room, (frozenset[int](), False)) for room in rooms]
            members = [" ".join(map(str, online)) for online, _ in rows]
            listed = [listed for _, listed in rows]
            await database.execute(
                _PUBLISH, {"node": self._id, "rooms": rooms, "members": members, "listed": listed}
            )

    async def _read(
        self, database: AsyncConnection[Any], listener: PeerListener, rooms: set[str] | None
    ) -> None:
        """Learn who is connected elsewhere, in these rooms or with None, in all."""
        query = "SELECT room, node, members, listed FROM presence WHERE node <> %s"
        if rooms is None:
            cursor = await database.execute(query, [self._id])
        else:
            cursor = await database.execute(f"{query} AND room = ANY(%s)", [self._id, list(rooms)])
        found: dict[str, list[_Presence]] = {}
        for room, node, members, listed in await cursor.fetchall():
            online = frozenset(map(int, members.split()))
            found.setdefault(room, []).append(_Presence(node, online, listed))
        for room in found.keys() | (self._elsewhere.keys() if rooms is None else rooms):
            before = self._elsewhere.pop(room, None)
            if room in found:
                self._elsewhere[room] = found[room]
            if found.get(room) != before:
                listener.presence_changed(room)
