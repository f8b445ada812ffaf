"""Noticing that a SQLite database has been deleted, replaced or damaged under a running server.

SQLite itself does not: it goes on writing to a file that no longer has a name.
"""

from __future__ import annotations

import logging
import os
import sqlite3
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

from pusoy.server.storage.backup import write_copy
from pusoy.server.storage.opening import connect_sqlite, is_damage, is_sound

log = logging.getLogger(__name__)

_REST_TIMES = 100
"""Between inspections, as a multiple of what the last one took."""


class SqliteWatch:
    def __init__(self, path: str) -> None:
        self.has_failed = False
        """For good: only the host can put it right, and then starts the server again."""
        self._path = os.path.realpath(path)
        self._lock = threading.Lock()
        self._inspect_at = 0.0
        self._held = ExitStack()
        # While it is open, SQLite keeps the WAL, and a deleted database can still be read.
        self._connection = self._held.enter_context(closing(connect_sqlite(self._path)))
        self._connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        self._file = os.stat(self._path)
        self._wal: int | None = None
        if sys.platform != "win32":  # where an open file can be neither deleted nor replaced
            self._wal = os.open(f"{self._path}-wal", os.O_RDONLY)
            self._held.callback(os.close, self._wal)

    def is_usable(self) -> bool:
        """Quick enough to ask at every commit."""
        if not self.has_failed and not self._is_in_place() and self._fail():
            self._rescue()
        return not self.has_failed

    def inspect(self) -> None:
        """Read the whole database, unless that was done lately."""
        began = time.monotonic()
        if began >= self._inspect_at and self.is_usable():
            # A new connection, since an old one remembers the pages as they were.
            with closing(connect_sqlite(self._path)) as connection:
                if not is_sound(connection):
                    self._report_damage()
            self._inspect_at = began + _REST_TIMES * (time.monotonic() - began)

    def note(self, error: BaseException) -> None:
        if is_damage(error):
            self._report_damage()

    def close(self) -> None:
        self.is_usable()  # the last chance of a rescue
        self._wal = None
        self._held.close()

    def _is_in_place(self) -> bool:
        if self._wal is None:
            return True
        try:
            file, wal = os.stat(self._path), os.stat(f"{self._path}-wal")
        except (FileNotFoundError, NotADirectoryError):
            return False
        is_same = os.path.samestat(file, self._file) and os.path.samestat(wal, os.fstat(self._wal))
        return is_same and file.st_size > 0

    def _fail(self) -> bool:
        """Whether this is the first failure."""
        with self._lock:
            is_first, self.has_failed = not self.has_failed, True
        return is_first

    def _report_damage(self) -> None:
        if self._fail():
            log.error(
                "The database %s is damaged, so nothing more will be saved. Stop the server, and "
                "start it on a backup.",
                self._path,
            )

    def _rescue(self) -> None:
        copy = Path(f"{self._path}-rescued-{int(time.time())}")
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_copy(self._connection, copy)
            # A WAL left behind would be applied to whatever file takes the database's name.
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            advice = f"Every game was copied to {copy}. Restart the server with that as --database"
        except (OSError, sqlite3.Error) as error:
            advice = f"Its games could not be rescued ({error}). Restart the server on a backup"
        log.error(
            "The database %s or its -wal file was deleted or replaced, so nothing more will be "
            "saved. %s.",
            self._path,
            advice,
        )
