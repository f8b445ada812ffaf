"""Real processes on this computer for benchmarks and tests: servers, and a throwaway PostgreSQL."""

from __future__ import annotations

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parent.parent
# Every client of a benchmark has one address, and plays far faster than a person.
UNLIMITED = [
    *(
        f"--limit={name}=1000000:1000000"
        for name in (
            "messages",
            "chat",
            "hints",
            "requests_per_address",
            "rooms_per_address",
            "joins_per_address",
        )
    ),
    "--limit=sockets_per_address=10000",
]
_START_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(is_up: Callable[[], bool], process: subprocess.Popen[bytes], log: Path) -> None:
    give_up = time.monotonic() + _START_SECONDS
    while not is_up():
        if process.poll() is not None or time.monotonic() > give_up:
            raise RuntimeError(f"{process.args!r} did not start:\n{log.read_text()}")
        time.sleep(0.03)


class Node:
    """One ``pusoy serve``. It keeps its port when it is started again.

    With `source`, it runs the package in that folder instead of the installed one.
    """

    def __init__(self, database: object, *flags: str, source: Path | None = None) -> None:
        self.database = str(database)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "pusoy", "serve", "--no-browser", *flags]
        self.command += [f"--port={self.port}", f"--database={database}"]
        self.process: subprocess.Popen[bytes] | None = None
        self._source = source
        self._folder = tempfile.TemporaryDirectory(prefix="pusoy-node-")
        self._log = Path(self._folder.name, "log")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._folder.cleanup()

    @property
    def output(self) -> str:
        """All that it has printed and logged."""
        return self._log.read_text()

    def launch(self) -> None:
        # A developer's own PUSOY_DATABASE or PUSOY_HOST must not steer it.
        steering = {
            name for name in os.environ if name.startswith("PUSOY_") and "CACHE" not in name
        }
        environment = {name: value for name, value in os.environ.items() if name not in steering}
        if self._source:
            environment["PYTHONPATH"] = str(self._source)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, cwd=ROOT, env=environment
            )

    def start(self) -> Self:
        """Launch it if need be, and return once it answers."""
        if self.process is None or self.process.poll() is not None:
            self.launch()
        assert self.process is not None
        wait_until(self.is_up, self.process, self._log)
        return self

    def is_up(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=5)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()


def postgres_binaries() -> Path | None:
    on_path = shutil.which("initdb")
    found = (
        [Path(on_path).resolve()] if on_path else Path("/usr/lib/postgresql").glob("*/bin/initdb")
    )
    return max((initdb.parent for initdb in found), default=None)


class Postgres:
    """A cluster in a temporary folder, reached only through a socket file there."""

    def __init__(self, binaries: Path) -> None:
        self._binaries = binaries
        # Not TMPDIR: a socket's path must be short, and open to another user.
        self._folder = Path(tempfile.mkdtemp(prefix="pusoy-pg-", dir="/tmp"))
        self._as_user: dict[str, Any] = {"cwd": self._folder}
        self._process: subprocess.Popen[bytes] | None = None
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, "nobody")
            self._as_user |= {"user": "nobody", "extra_groups": []}

    def __enter__(self) -> Self:
        options = ["--no-sync", "--no-locale", "--encoding=UTF8", "--auth=trust", "-U", "pusoy"]
        try:
            subprocess.run(
                [self._binaries / "initdb", *options, "data"],
                check=True,
                stdout=subprocess.DEVNULL,
                **self._as_user,
            )
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        log = self._folder / "log"
        command = [self._binaries / "postgres", "-D", "data", "-k", self._folder, "-h", ""]
        command += ["-c", "fsync=off"]  # only processes are killed, so the system's cache is enough
        with log.open("ab") as output:
            self._process = subprocess.Popen(command, stderr=output, **self._as_user)
        wait_until(lambda: self._run("SELECT 1"), self._process, log)

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start has to recover."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def new_database(self) -> str:
        """The URL of an empty schema. A whole database would be hundreds of files to delete."""
        name = f"pusoy_{uuid.uuid4().hex}"
        if not self._run(f"CREATE SCHEMA {name}"):
            raise RuntimeError("PostgreSQL is not running")
        return f"postgresql://pusoy@/postgres?host={self._folder}&options=-csearch_path%3D{name}"

    def _run(self, statement: str) -> bool:
        import psycopg

        try:
            with psycopg.connect(
                host=str(self._folder), user="pusoy", dbname="postgres", autocommit=True
            ) as connection:
                connection.execute(statement.encode())
        except psycopg.OperationalError:
            return False
        return True
