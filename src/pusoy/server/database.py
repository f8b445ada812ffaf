"""Opening a database: find it, check that it is ours and can be written, and upgrade it."""

from __future__ import annotations

import sqlite3
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import SQLAlchemyError

from pusoy.errors import PusoyError
from pusoy.server import tables

LOCK_WAIT_SECONDS = 2


def open_database(location: str) -> sa.Engine:
    """An engine on an up-to-date database, or a `PusoyError` that says why there is none."""
    shown = location
    try:
        url = _url(location)
        shown = url.database or location
        engine = _sqlite_engine(url)
        try:
            _upgrade(engine, shown)
        except BaseException:
            engine.dispose()
            raise
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        raise PusoyError("database_unusable", database=shown, cause=cause_of(error)) from error
    return engine


def cause_of(error: BaseException) -> str:
    """The first line of the driver's own message. SQLAlchemy's would quote the statement."""
    cause = getattr(error, "orig", None) or error
    return str(getattr(cause, "strerror", None) or cause).partition("\n")[0]


def _url(location: str) -> sa.URL:
    url = sa.make_url(location) if "://" in location else sa.URL.create("sqlite", database=location)
    if url.get_backend_name() != "sqlite":
        raise PusoyError("database_kind", kind=url.get_backend_name())
    if url.database in (None, "", ":memory:"):
        raise PusoyError("database_in_memory")
    path = Path(url.database or "").expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    return url.set(database=str(path))


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT_SECONDS}
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions leave out DDL, so a killed migration would be half done.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _upgrade(engine: sa.Engine, shown: str) -> None:
    alembic = AlembicConfig()
    alembic.set_main_option("script_location", "pusoy.server:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(alembic).walk_revisions()}
    with engine.connect() as connection:  # only reads, so that a refused database stays as it was
        revision = MigrationContext.configure(connection).get_current_revision()
        names = sa.inspect(connection).get_table_names()
    if names and (revision is None or tables.events.name not in names):
        raise PusoyError("database_foreign", database=shown)
    if revision is not None and revision not in known:
        raise PusoyError("database_newer", database=shown)
    raw = engine.raw_connection()
    try:
        raw.cursor().execute("PRAGMA journal_mode=WAL")
    finally:
        raw.close()
    with engine.execution_options(writes=True).begin() as connection:
        alembic.attributes["connection"] = connection
        command.upgrade(alembic, "head")
        # A read-only file gets this far when there is nothing to upgrade.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
