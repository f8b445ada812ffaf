"""Rooms' logs, and the deals that they finish. All that is waiting is committed in one go."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

import sqlalchemy as sa
from msgspec import json
from sqlalchemy.exc import IntegrityError

from pusoy.room.deals import StoredDeal
from pusoy.room.finished import FinishedDeal
from pusoy.server.common import metrics
from pusoy.server.common.codes import is_replay_id
from pusoy.server.storage.batches import Batches
from pusoy.server.storage.database import ConflictError, Database, StorageError, chunks, insert_rows
from pusoy.server.storage.tables import deals, events, rooms, visits

DealHook: TypeAlias = Callable[[sa.Connection, Sequence[FinishedDeal]], None]

LOG_CHANNEL = "pusoy_log"
"""Where PostgreSQL announces appends, a line each: the room's code and its log's new length."""
_NOTIFY = f"SELECT pg_notify('{LOG_CHANNEL}', notice) FROM unnest(%s::text[]) AS notice"
_TAILS = """
    SELECT place, seq, at, body
    FROM unnest(CAST(:codes AS text[]), CAST(:starts AS integer[]))
        WITH ORDINALITY AS wanted(code, start, place),
        LATERAL (SELECT * FROM events WHERE room = code AND seq >= start ORDER BY seq) AS tail
    ORDER BY place, seq
"""
_LINES_A_NOTICE = 250
"""A notice holds 8,000 bytes."""
_BUSY_COMMIT_SECONDS = 0.02
"""The least time between commits on a busy server. One costs as much as a move, so they share."""
_LAST_EVENT = (
    sa.select(events.c.at)
    .where(events.c.room == rooms.c.code)
    .order_by(events.c.seq.desc())
    .limit(1)
    .scalar_subquery()
)


class StoredEvent(NamedTuple):
    seq: int
    at: float
    body: str


class Append(NamedTuple):
    """Events that are stored together or not at all. At `seq` 0 they make a new room."""

    room: str
    seq: int
    at: float
    bodies: Sequence[str]
    finished: FinishedDeal | None = None
    joined: Sequence[tuple[int, str]] = ()
    """The place in the log and the guest of each `Joined` event."""

    def __repr__(self) -> str:
        return f"<Append {self.room} {self.seq}>"  # the events would show every hand


class EventStore:
    def __init__(self, database: Database) -> None:
        self.earliest_creation = 0.0
        """No new room counts as older than this."""
        self._database = database
        self._hooks: list[DealHook] = []
        self._appends = Batches(self._commit, _BUSY_COMMIT_SECONDS)
        self._tails = Batches(self._read_tails)

    def on_deals_finished(self, hook: DealHook) -> None:
        """Have it called inside each transaction that stores finished deals."""
        self._hooks.append(hook)

    async def append(self, append: Append) -> None:
        """Return once the events are safely on disk. A place that is taken is a `ConflictError`."""
        await self._appends.add(append)

    async def add_deal(self, deal: FinishedDeal) -> None:
        """Store a deal that no room here played, unless one with its id is stored already."""
        with suppress(ConflictError):
            await self._database.write(partial(self._insert_deals, [deal]))

    async def read(self, room: str, start: int = 0) -> list[StoredEvent]:
        if start and self._database.is_postgres:  # as a node does for every move made on another
            return await self._tails.add((room, start))
        query = (
            sa.select(events.c.seq, events.c.at, events.c.body)
            .where(events.c.room == room, events.c.seq >= start)
            .order_by(events.c.seq)
        )
        return [StoredEvent(*row) for row in await self._database.read(query)]

    async def read_deal(self, id: str) -> tuple[float, StoredDeal] | None:
        """When the deal with that id ended, and the deal. Any text may be asked for."""
        query = sa.select(deals.c.at, deals.c.body).where(deals.c.id == id)
        for at, body in await self._database.read(query) if is_replay_id(id) else ():
            return at, json.decode(body, type=StoredDeal)
        return None

    async def count_rooms(self) -> int:
        [(count,)] = await self._database.read(sa.select(sa.func.count()).select_from(rooms))
        return int(count)

    async def days_in_use(self, day: float, most: int) -> list[float]:
        """A moment just before each of the latest days on which a room was last used."""
        used = sa.select(sa.cast(_LAST_EVENT / day, sa.BigInteger).label("day"))
        days = used.select_from(rooms).subquery().c.day
        query = sa.select(days).where(days.is_not(None)).distinct().order_by(days.desc())
        found = await self._database.read(query.limit(most))
        return [(number - 1) * day for (number,) in found]  # PostgreSQL may have rounded up

    async def delete_abandoned(self, before: float, keep: Callable[[str], bool]) -> int:
        """Delete the rooms where nothing has happened since then, and say how many."""
        old = sa.select(rooms.c.code).where(rooms.c.created_at < before, before > _LAST_EVENT)
        deleted = 0
        for (code,) in await self._database.read(old):
            if not keep(code):  # a room at a time, so that moves are never kept waiting
                await self._database.write(partial(_delete, code))
                deleted += 1
        return deleted

    async def finish(self) -> None:
        """Wait for the writes and reads under way."""
        await self._appends.finish()
        await self._tails.finish()

    async def _commit(self, appends: Sequence[Append]) -> list[Exception | None]:
        try:
            with metrics.COMMIT_SECONDS.time():
                await self._database.write(partial(self._insert, appends))
        except Exception as error:
            if len(appends) == 1 or isinstance(error, StorageError):
                return [error] * len(appends)
        else:
            metrics.EVENTS.inc(sum(len(one.bodies) for one in appends))
            metrics.DEALS.inc(sum(one.finished is not None for one in appends))
            return [None] * len(appends)
        half = len(appends) // 2  # one room's fault must not fail the others
        return await self._commit(appends[:half]) + await self._commit(appends[half:])

    async def _read_tails(self, wanted: Sequence[tuple[str, int]]) -> list[list[StoredEvent]]:
        codes, starts = map(list, zip(*wanted, strict=True))
        query = sa.text(_TAILS).bindparams(codes=codes, starts=starts)
        tails: list[list[StoredEvent]] = [[] for _ in wanted]
        for place, *event in await self._database.read(query):
            tails[place - 1].append(StoredEvent(*event))
        return tails

    def _insert(self, appends: Sequence[Append], connection: sa.Connection) -> None:
        # In one order on every node, so that two batches cannot deadlock.
        appends = sorted(appends, key=lambda one: one.room)
        made = [(one.room, max(one.at, self.earliest_creation)) for one in appends if one.seq == 0]
        insert_rows(connection, rooms, made)
        logged = [
            (one.room, seq, one.at, body)
            for one in appends
            for seq, body in enumerate(one.bodies, one.seq)
        ]
        insert_rows(connection, events, logged)
        joined = [(one.room, *visit, one.at) for one in appends for visit in one.joined]
        insert_rows(connection, visits, joined)
        if finished := [one.finished for one in appends if one.finished]:
            self._insert_deals(finished, connection)
        if self._database.is_postgres:
            ends = [f"{one.room} {one.seq + len(one.bodies)}" for one in appends]
            notices = ["\n".join(lines) for lines in chunks(ends, _LINES_A_NOTICE)]
            connection.exec_driver_sql(_NOTIFY, (notices,))

    def _insert_deals(self, finished: Sequence[FinishedDeal], connection: sa.Connection) -> None:
        rows = [(one.replay, one.at, json.encode(one.deal).decode()) for one in finished]
        insert_rows(connection, deals, rows)
        for hook in self._hooks:
            try:
                hook(connection, finished)
            except IntegrityError as error:  # or it would pass for another node's write
                raise RuntimeError(f"{hook} broke a constraint") from error


def _delete(code: str, connection: sa.Connection) -> None:
    connection.execute(events.delete().where(events.c.room == code))
    connection.execute(visits.delete().where(visits.c.room == code))
    connection.execute(rooms.delete().where(rooms.c.code == code))
