"""Rooms' logs in the database. One writer commits everything that is waiting in one go."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, NamedTuple, TypeAlias, TypeVar

import sqlalchemy as sa
from msgspec import json
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from pusoy.errors import PusoyError
from pusoy.server import metrics
from pusoy.server.batches import Batches
from pusoy.server.codes import is_replay_id
from pusoy.server.database import cause_of, is_postgres
from pusoy.server.records import DealRecord
from pusoy.server.tables import deals, events, results, rooms

T = TypeVar("T")
_Row: TypeAlias = tuple[object, ...]
log = logging.getLogger(__name__)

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
_ROWS_A_STATEMENT = 200
_LINES_A_NOTICE = 250
"""A notice holds 8,000 bytes."""
_BUSY_COMMIT_SECONDS = 0.02
"""The least time between commits on a busy server. One costs as much as a move, so they share."""


class StorageError(PusoyError):
    """The database cannot be used just now. Trying again later may work."""


class ConflictError(Exception):
    """The log already has an event at that place."""


class Stored(NamedTuple):
    at: float
    body: str


class Outcome(NamedTuple):
    """How one deal went for one person."""

    guest: str
    deal: int
    game: str
    points: int
    won: bool
    opponents: tuple[str, ...]
    replay: str
    seat: int
    """Counted within the deal."""


class StoredDeal(NamedTuple):
    id: str
    at: float
    record: DealRecord


class Append(NamedTuple):
    """Events that are stored together or not at all. At `seq` 0 they make a new room."""

    room: str
    seq: int
    at: float
    bodies: Sequence[str]
    outcomes: Sequence[Outcome] = ()
    deal: StoredDeal | None = None
    """The one that these events finish."""

    def __repr__(self) -> str:
        return f"<Append {self.room} {self.seq}>"  # the events would show every hand


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._is_postgres = is_postgres(engine.url)
        self._complaint: str | None = None
        self._writing = engine.execution_options(writes=True)
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._appends = Batches(self._commit, _BUSY_COMMIT_SECONDS)
        self._tails = Batches(self._read_tails)

    async def append(self, append: Append) -> None:
        """Return once the events are safely on disk."""
        await self._appends.add(append)

    async def check(self) -> None:
        """Raise `StorageError` if the database has been refusing, and still takes no write."""
        if self._complaint is not None:
            await self._run(self._writer, self._touch)
            self._took_a_write()

    async def read_log(self, room: str, start: int = 0) -> list[tuple[int, Stored]]:
        if start and self._is_postgres:  # as a node does for every move made on another
            return await self._tails.add((room, start))
        query = (
            sa.select(events.c.seq, events.c.at, events.c.body)
            .where(events.c.room == room, events.c.seq >= start)
            .order_by(events.c.seq)
        )
        return [(seq, Stored(at, body)) for seq, at, body in await self._rows(query)]

    async def read_deal(self, id: str) -> StoredDeal | None:
        """The finished deal with that id, if there is one. Any text may be asked for."""
        query = sa.select(deals.c.at, deals.c.body).where(deals.c.id == id)
        for at, body in await self._rows(query) if is_replay_id(id) else ():
            return StoredDeal(id, at, DealRecord.model_validate_json(body))
        return None

    async def count_rooms(self) -> int:
        return int((await self._rows(sa.select(sa.func.count()).select_from(rooms)))[0][0])

    async def totals(self, guest: str) -> Sequence[Any]:
        """Rows of game, deals, wins and points."""
        return await self._rows(
            sa.select(
                results.c.game,
                sa.func.count().label("deals"),
                sa.func.sum(sa.cast(results.c.won, sa.Integer)).label("wins"),
                sa.func.sum(results.c.points).label("points"),
            )
            .where(results.c.guest == guest)
            .group_by(results.c.game)
            .order_by(results.c.game)
        )

    async def recent(self, guest: str, before: float | None, limit: int) -> Sequence[Any]:
        """A guest's rows of the results table, newest first."""
        query = sa.select(results).where(results.c.guest == guest)
        if before is not None:
            query = query.where(results.c.at < before)
        return await self._rows(query.order_by(results.c.at.desc()).limit(limit))

    async def delete_abandoned(self, before: float, keep: Callable[[str], bool]) -> int:
        """Delete the rooms where nothing has happened since then, and say how many."""
        last_event = (
            sa.select(events.c.at)
            .where(events.c.room == rooms.c.code)
            .order_by(events.c.seq.desc())
            .limit(1)
            .scalar_subquery()
        )
        old = sa.select(rooms.c.code).where(rooms.c.created_at < before, last_event < before)
        deleted = 0
        for (code,) in await self._rows(old):
            if not keep(code):  # a room at a time, so that moves are never kept waiting
                await self._run(self._writer, self._delete, code)
                deleted += 1
        return deleted

    async def close(self) -> None:
        await self._appends.finish()
        await self._tails.finish()
        self._writer.shutdown()
        self._engine.dispose()

    async def _commit(self, appends: Sequence[Append]) -> list[Exception | None]:
        try:
            await self._run(self._writer, self._insert, appends)
        except Exception as error:
            if len(appends) == 1 or isinstance(error, StorageError):
                return [error] * len(appends)
        else:
            return [None] * len(appends)
        half = len(appends) // 2  # one room's fault must not fail the others
        return await self._commit(appends[:half]) + await self._commit(appends[half:])

    async def _read_tails(
        self, wanted: Sequence[tuple[str, int]]
    ) -> list[list[tuple[int, Stored]]]:
        codes, starts = map(list, zip(*wanted, strict=True))
        query = sa.text(_TAILS).bindparams(codes=codes, starts=starts)
        tails: list[list[tuple[int, Stored]]] = [[] for _ in wanted]
        for place, seq, at, body in await self._rows(query):
            tails[place - 1].append((seq, Stored(at, body)))
        return tails

    def _insert(self, appends: Sequence[Append]) -> None:
        # In one order on every node, so that two batches cannot deadlock.
        appends = sorted(appends, key=lambda one: one.room)
        new = _new_rows(appends)
        with metrics.COMMIT_SECONDS.time(), self._writing.begin() as connection:
            for table, rows in new.items():
                for some in _chunks(rows, _ROWS_A_STATEMENT):
                    self._insert_rows(connection, table, some)
            if self._is_postgres:
                ends = [f"{one.room} {one.seq + len(one.bodies)}" for one in appends]
                notices = ["\n".join(lines) for lines in _chunks(ends, _LINES_A_NOTICE)]
                connection.exec_driver_sql(_NOTIFY, (notices,))
        metrics.EVENTS.inc(len(new[events]))
        metrics.DEALS.inc(len(new[deals]))
        self._took_a_write()

    def _took_a_write(self) -> None:
        if self._complaint is not None:
            log.warning("The database takes writes again")
            self._complaint = None

    def _insert_rows(self, connection: sa.Connection, table: sa.Table, rows: list[_Row]) -> None:
        # One statement, where executemany would wait for the busy event loop's GIL at every row.
        row = f"({','.join(['%s' if self._is_postgres else '?'] * len(table.c))})"
        columns, values = ",".join(table.c.keys()), ",".join([row] * len(rows))
        statement = f"INSERT INTO {table.name} ({columns}) VALUES {values}"
        connection.exec_driver_sql(statement, tuple(chain.from_iterable(rows)))

    def _delete(self, code: str) -> None:
        with self._writing.begin() as connection:
            connection.execute(events.delete().where(events.c.room == code))
            connection.execute(rooms.delete().where(rooms.c.code == code))

    async def _rows(self, query: sa.Executable) -> Sequence[Any]:
        def read() -> Sequence[Any]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        return await self._run(None, read)

    def _touch(self) -> None:
        with self._writing.begin() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")

    async def _run(self, pool: ThreadPoolExecutor | None, work: Callable[..., T], *args: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except IntegrityError:
            raise ConflictError from None
        except SQLAlchemyError as error:
            if (cause := cause_of(error)) != self._complaint:  # once, however many rooms retry
                log.warning("The database refused: %s", cause)
                self._complaint = cause
            raise StorageError("storage_unavailable") from None


def _chunks(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _new_rows(appends: Sequence[Append]) -> dict[sa.Table, list[_Row]]:
    """Each table's rows, in the order of its columns."""
    new: dict[sa.Table, list[_Row]] = {rooms: [], events: [], deals: [], results: []}
    logged = new[events]
    for room, start, at, bodies, outcomes, deal in appends:
        if start == 0:
            new[rooms].append((room, at))
        for seq, body in enumerate(bodies, start):
            logged.append((room, seq, at, body))
        if deal:
            new[deals].append((deal.id, deal.at, deal.record.model_dump_json()))
        for guest, number, game, points, won, opponents, replay, seat in outcomes:
            names = json.encode(opponents).decode()
            new[results].append((guest, at, room, number, game, points, won, names, replay, seat))
    return new
