"""Whole databases: backing up SQLite while it runs, and moving it into PostgreSQL."""

from __future__ import annotations

import os
import sqlite3
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import sqlalchemy as sa

from pusoy.errors import PusoyError
from pusoy.server.storage import tables
from pusoy.server.storage.opening import (
    PRIVATE,
    connect_sqlite,
    database_url,
    explained,
    is_postgres,
    is_sound,
    open_database,
    shown,
    sole_use,
)

_ROWS_AT_ONCE = 1000


def back_up(source: str, target: Path) -> None:
    """Write the database, as it is at one moment, to a new file that stands alone."""
    url, path = database_url(source), _existing_file(source)
    if target.exists():
        raise PusoyError("file_exists", file=str(target))
    with ExitStack() as stack:
        with explained(url):
            live = stack.enter_context(closing(sqlite3.connect(path)))
            names = {name for (name,) in live.execute("SELECT name FROM sqlite_master")}
            if not names >= {"alembic_version", tables.events.name}:
                raise PusoyError("database_foreign", database=shown(url))
            if not is_sound(live):
                raise sqlite3.DatabaseError("database disk image is malformed")
        with explained(sa.URL.create("sqlite", database=str(target))):
            write_copy(live, target)


def write_copy(source: sqlite3.Connection, target: Path) -> None:
    """Under another name until it is whole, so that half a backup never looks like one."""
    with tempfile.TemporaryDirectory(prefix="unfinished-backup-", dir=target.parent) as folder:
        partial = Path(folder, "partial")
        partial.touch(PRIVATE)
        with closing(connect_sqlite(partial)) as copy:
            source.backup(copy)
            if not is_sound(copy):
                raise sqlite3.DatabaseError("the copy is malformed")
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.replace(target)
    with suppress(OSError), ExitStack() as stack:  # Windows cannot open a folder
        stack.callback(os.close, parent := os.open(target.parent, os.O_RDONLY))
        os.fsync(parent)  # or a power cut could undo the new name


def copy_to_postgres(source: str, target: str) -> dict[str, int]:
    """Copy everything or nothing into an empty database, and count each table's rows."""
    url = database_url(target)
    if not is_postgres(url):
        raise PusoyError("needs_postgres", database=shown(url))
    with ExitStack() as stack:
        # From a snapshot, so that an older source is upgraded without being touched.
        snapshot = Path(stack.enter_context(tempfile.TemporaryDirectory()), "snapshot.db")
        _existing_file(source)
        stack.enter_context(sole_use(source))  # or later moves would stay behind
        back_up(source, snapshot)
        try:
            old = open_database(str(snapshot))
        except PusoyError as error:
            values = error.text.values | {"database": source}
            raise PusoyError(error.code, **values) from error
        stack.callback(old.dispose)
        new = open_database(target)
        stack.callback(new.dispose)
        with explained(url), old.connect() as reading, new.begin() as writing:
            writing.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            found = sa.MetaData()
            found.reflect(reading, only=lambda name, _: name not in tables.TRANSIENT)
            kept = found.sorted_tables  # features' tables too, whichever there are
            if any(writing.execute(table.select().limit(1)).first() for table in kept):
                raise PusoyError("database_not_empty", database=shown(url))
            return {table.name: _copy(table, reading, writing) for table in kept}


def _existing_file(source: str) -> Path:
    url = database_url(source)
    if is_postgres(url):
        raise PusoyError("needs_sqlite", database=shown(url))
    path = Path(url.database or "").absolute()
    if not path.is_file():
        raise PusoyError("database_missing", database=shown(url))
    return path


def _copy(table: sa.Table, reading: sa.Connection, writing: sa.Connection) -> int:
    count = 0
    for rows in reading.execute(table.select()).mappings().partitions(_ROWS_AT_ONCE):
        writing.execute(table.insert(), [dict(row) for row in rows])
        count += len(rows)
    return count
