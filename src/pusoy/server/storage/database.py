"""Queries off the event loop. Every write goes through one thread, so none waits for a lock."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, TypeAlias, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from pusoy.errors import PusoyError
from pusoy.server.storage import tables
from pusoy.server.storage.opening import cause_of, is_postgres
from pusoy.server.storage.sqlite_watch import SqliteWatch

T = TypeVar("T")
Row: TypeAlias = tuple[object, ...]
log = logging.getLogger(__name__)

_ROWS_A_STATEMENT = 200
_INSPECTION_WAIT_SECONDS = 2
_TRIAL_BYTES = 16_384


class StorageError(PusoyError):
    """The database cannot be used just now. Trying again later may work."""


class ConflictError(Exception):
    """A row with that key is already there."""


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.is_postgres = is_postgres(engine.url)
        self._engine = engine
        self._writing = engine.execution_options(writes=True)
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._last_failure: str | None = None
        self._watch = None if self.is_postgres else SqliteWatch(engine.url.database or "")
        self._inspection: asyncio.Task[None] | None = None

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        def rows() -> Sequence[Any]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        return await self._run(None, rows)

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Run `work` in one transaction, and return once that is safely on disk."""

        def commit() -> T:
            with self._writing.begin() as connection:
                result = work(connection)
            self._check_files()  # they may have gone while it was written
            return result

        result = await self._run(self._writer, commit)
        if self._last_failure is not None:
            log.warning("The database takes writes again")
            self._last_failure = None
        return result

    async def check(self) -> None:
        """Raise `StorageError` if the database is gone or damaged, or goes on refusing writes."""
        if self._watch:
            if self._inspection is None or self._inspection.done():
                self._inspection = asyncio.create_task(self._inspect(self._watch))
            # What a long one finds is told to a later check.
            await asyncio.wait([self._inspection], timeout=_INSPECTION_WAIT_SECONDS)
            if self._watch.has_failed:
                raise StorageError("storage_unavailable")
        if self._last_failure is not None:
            await self.write(_try_an_event)

    def close(self) -> None:
        self._writer.shutdown()
        self._engine.dispose()
        if self._watch:
            self._watch.close()

    async def _inspect(self, watch: SqliteWatch) -> None:
        with contextlib.suppress(StorageError):
            await self._run(None, watch.inspect)

    def _check_files(self) -> None:
        if self._watch and not self._watch.is_usable():
            raise StorageError("storage_unavailable")

    async def _run(self, pool: ThreadPoolExecutor | None, work: Callable[[], T]) -> T:
        def checked() -> T:
            self._check_files()  # before a new connection can make a new, empty file
            return work()

        try:
            return await asyncio.get_running_loop().run_in_executor(pool, checked)
        except IntegrityError:
            raise ConflictError from None
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            if self._watch:
                self._watch.note(error)
            if (cause := cause_of(error)) != self._last_failure:  # once, however many rooms retry
                log.warning("The database refused: %s", cause)
                self._last_failure = cause
            raise StorageError("storage_unavailable") from None


def _try_an_event(connection: sa.Connection) -> None:
    """A write that needs space, as a move does, and leaves nothing."""
    connection.execute(tables.events.insert().values(room="", seq=0, at=0, body="x" * _TRIAL_BYTES))
    connection.execute(tables.events.delete().where(tables.events.c.room == ""))


def insert_rows(connection: sa.Connection, table: sa.Table, rows: Sequence[Row]) -> None:
    """Each row has the table's columns in order.

    Many go in one statement, where executemany would wait for the event loop's GIL at every row.
    """
    blank = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    columns, row = ",".join(table.c.keys()), f"({','.join([blank] * len(table.c))})"
    for some in chunks(rows, _ROWS_A_STATEMENT):
        statement = f"INSERT INTO {table.name} ({columns}) VALUES {','.join([row] * len(some))}"
        connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
