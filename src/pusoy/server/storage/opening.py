"""Opening a database: find it, check that it is ours and can be written, and upgrade it."""

from __future__ import annotations

import contextlib
import importlib.util
import logging
import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import SQLAlchemyError

from pusoy.errors import PusoyError
from pusoy.server.storage import tables
from pusoy.server.storage.postgres_connections import (
    SET_UP_SESSION,
    keeps_sessions,
    postgres_arguments,
    postgres_url,
)

log = logging.getLogger(__name__)

PRIVATE = 0o600
"""The mode of a new database file, which holds live hands and chat."""
_SQLITE_LOCK_WAIT_SECONDS = 2
_MIGRATION_LOCK = int.from_bytes(b"pusoy")
_CHECKED_AT_START_BYTES = 256 << 20
"""A larger file would hold up a restart, so it is left to the health check."""


def open_database(location: str) -> sa.Engine:
    """An engine on an up-to-date database, or a `PusoyError` that says why there is none."""
    url = database_url(location)
    with explained(url):
        engine = _postgres_engine(url) if is_postgres(url) else _sqlite_engine(url)
        try:
            _upgrade(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextlib.contextmanager
def sole_use(location: str) -> Iterator[None]:
    """Keep other servers off a SQLite file: they would never hear of each other's moves."""
    url = database_url(location)
    with contextlib.ExitStack() as held:
        if not is_postgres(url):
            lock = FileLock(f"{os.path.realpath(url.database or '')}-lock", thread_local=False)
            try:
                held.enter_context(lock.acquire(timeout=0))
            except Timeout:
                raise PusoyError("database_in_use", database=shown(url)) from None
            except OSError:
                pass  # no server can write there either, and opening the database will say why
        yield


def database_url(location: str) -> sa.URL:
    """Read a path or a URL."""
    is_url = "://" in location
    if not is_url and re.search(r"^postgres(ql)?:|\b(dbname|host)=", location):
        raise PusoyError("database_url")  # or a mistyped address would become a new file
    try:
        if re.match(r"postgres(ql)?(\+\w+)?://", location):
            return postgres_url(location)
        url = sa.make_url(location) if is_url else sa.URL.create("sqlite", database=location)
    except (SQLAlchemyError, ValueError):
        raise PusoyError("database_url") from None  # not quoted: it may hold a password
    kind = url.get_backend_name()
    if kind != "sqlite":
        raise PusoyError("database_kind", kind=kind)
    if not url.database or url.database == ":memory:":
        raise PusoyError("database_in_memory")
    return sa.URL.create("sqlite", database=os.path.expanduser(url.database))


def is_postgres(url: sa.URL) -> bool:
    return url.get_backend_name() == "postgresql"


def shown(url: sa.URL) -> str:
    """A database's name for messages, without its password."""
    if is_postgres(url):
        hosts = url.query.get("host", "")
        url = url.set(drivername="postgresql", query={}, host=str(hosts) if "," in hosts else None)
        return url.render_as_string(hide_password=True)
    return url.database or ""


@contextlib.contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    """Turn a failure to use this database into one clear sentence."""
    try:
        yield
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        raise PusoyError("database_unusable", database=shown(url), cause=cause_of(error)) from error


def cause_of(error: BaseException) -> str:
    """The first line of the driver's own message. SQLAlchemy's would quote the statement."""
    cause = getattr(error, "orig", None) or error
    line = str(getattr(cause, "strerror", None) or cause).partition("\n")[0]
    return line.partition(" with text")[0]  # sqlite3 quotes a value that it cannot decode


def connect_sqlite(path: str | Path) -> sqlite3.Connection:
    """A connection whose commits are on the disk itself when they return."""
    # The driver's own transactions leave out DDL, so a killed migration would be half done.
    connection = sqlite3.connect(
        path, timeout=_SQLITE_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # on macOS, fsync leaves it in the drive's cache
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def is_damage(error: BaseException) -> bool:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_sound(connection: sqlite3.Connection) -> bool:
    """Reads the whole database."""
    try:
        connection.execute("SELECT * FROM alembic_version").fetchall()  # an emptied file has none
        return bool(connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)])
    except sqlite3.DatabaseError as error:
        if is_damage(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            return False
        raise


def _postgres_engine(url: sa.URL) -> sa.Engine:
    if importlib.util.find_spec("psycopg") is None:
        raise PusoyError("postgres_missing", python=sys.executable)
    if not keeps_sessions(url):
        raise PusoyError("database_pooled", database=shown(url))
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_pre_ping=True,
        connect_args=postgres_arguments(url),
    )

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: DBAPIConnection, _: object) -> None:
        connection.cursor().execute(SET_UP_SESSION)
        connection.commit()

    return engine


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    path = Path(url.database or "").absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not _size(path):
        if _size(f"{os.path.realpath(path)}-wal"):  # which SQLite would delete
            raise PusoyError("database_lost", database=shown(url))
        if path.is_file():
            log.warning(
                "The database %s is an empty file, so it starts with no games. If it held some, "
                "stop the server and start it on a backup.",
                path,
            )
        path.touch(PRIVATE)
    engine = sa.create_engine(url, hide_parameters=True, creator=lambda: connect_sqlite(path))

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _size(path: str | Path) -> int:
    return os.path.getsize(path) if os.path.exists(path) else 0


def _upgrade(engine: sa.Engine) -> None:
    alembic = AlembicConfig()
    alembic.set_main_option("script_location", "pusoy.server.storage:migrations")
    if not is_postgres(engine.url):
        with engine.connect() as connection:  # only reads: a refused database stays as it was
            has_tables = _check_is_ours(connection, alembic)
        path = engine.url.database or ""
        if has_tables and _size(path) <= _CHECKED_AT_START_BYTES:
            with contextlib.closing(connect_sqlite(path)) as whole:
                if not is_sound(whole):
                    raise PusoyError("database_damaged", database=path)
        with contextlib.closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode=WAL")
    with engine.execution_options(writes=True).begin() as connection:
        if is_postgres(engine.url):  # nodes that start together take turns
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '1min'")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            _check_is_ours(connection, alembic)
        alembic.attributes["connection"] = connection
        command.upgrade(alembic, "head")
        # A read-only database gets this far when there is nothing to upgrade.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _check_is_ours(connection: sa.Connection, alembic: AlembicConfig) -> bool:
    """Refuse any other database, and say whether this one has been set up."""
    known = {script.revision for script in ScriptDirectory.from_config(alembic).walk_revisions()}
    revision = MigrationContext.configure(connection).get_current_revision()
    names = sa.inspect(connection).get_table_names()
    if names and (revision is None or tables.events.name not in names):
        raise PusoyError("database_foreign", database=shown(connection.engine.url))
    if revision is not None and revision not in known:
        raise PusoyError("database_newer", database=shown(connection.engine.url))
    return bool(names)
