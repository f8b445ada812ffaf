"""URLs with several hosts, and a real PgBouncer."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest

from benchmarks.servers import wait_until
from pusoy.server.storage.opening import database_url, open_database, shown
from pusoy.server.storage.postgres_connections import postgres_arguments
from tests.refusals import refused
from tests.server.clients import Guest, play_on, seated

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ.get('PATH')}:/usr/sbin")


def settings(database, *names):
    engine = open_database(database)
    with engine.connect() as connection:
        found = [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]
    engine.dispose()
    return found


@pytest.fixture
def pgbouncer(postgres):
    """Gives the URL of an empty schema behind a PgBouncer in that mode, on a socket file."""
    if not PGBOUNCER:
        pytest.skip("PgBouncer was not found. On Debian: apt install pgbouncer")

    def start(mode):
        direct, user = postgres_arguments(database_url(postgres.new_database())), uuid.uuid4().hex
        with psycopg.connect(**direct) as connection:  # a user's own schema comes first
            connection.execute(f'CREATE USER "{user}"; CREATE SCHEMA AUTHORIZATION "{user}"')
            connection.execute(f'ALTER USER "{user}" SET synchronous_commit = off')
        (folder / "users").write_text(f'"{user}" ""\n')
        (folder / "ini").write_text(
            f"[databases]\npostgres = host={direct['host']}\n[pgbouncer]\npool_mode = {mode}\n"
            f"unix_socket_dir = {folder}\nauth_type = trust\nauth_file = {folder}/users\n"
            "default_pool_size = 40\n"
        )
        as_user = {}
        if os.geteuid() == 0:  # as which it refuses to run
            shutil.chown(folder, "nobody")
            as_user = {"user": "nobody"}
        log = stack.enter_context((folder / "log").open("wb"))
        process = subprocess.Popen([PGBOUNCER, folder / "ini"], stderr=log, **as_user)
        stack.enter_context(process)
        stack.callback(process.kill)
        wait_until(lambda: "process up" in (folder / "log").read_text(), process, folder / "log")
        return f"postgresql://{user}@/postgres?host={folder}&port=6432"

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        yield start


@pytest.mark.parametrize(
    ("written", "hosts", "ports"),
    [
        ("a:1,b:2/pusoy", "a,b", "1,2"),
        ("a,b:2/pusoy", "a,b", "5432,2"),
        ("[::1]:1,[::2]/pusoy", "::1,::2", "1,5432"),
        ("%2Frun%2Fa,b/pusoy?port=7", "/run/a,b", "7,7"),
        ("/pusoy?host=a,b&port=1,2", "a,b", "1,2"),
        ("/pusoy?host=a,b&port=7", "a,b", "7,7"),
        ("/pusoy?host=a:1&host=b:2", "a,b", "1,2"),
    ],
)
def test_several_hosts_are_read_however_they_are_written(written, hosts, ports):
    url = database_url(f"postgresql://ana:se,c/ret@{written}")
    wanted = {"host": hosts, "port": ports, "dbname": "pusoy", "password": "se,c/ret"}
    assert postgres_arguments(url).items() >= wanted.items()
    assert postgres_arguments(url)["target_session_attrs"] == "read-write"
    assert hosts in shown(url)
    assert "ret" not in shown(url)


@pytest.mark.parametrize("written", ["a:x,b/pusoy", "/pusoy?host=a,b&port=1,2,3"])
def test_hosts_that_cannot_be_read_are_refused(written):
    with refused("database_url"):
        database_url(f"postgresql://{written}")


def test_a_node_passes_over_a_host_that_is_down(serve, postgres, tmp_path):
    guest = Guest(serve(postgres.new_database().replace("host=", f"host={tmp_path}&host=")))
    assert guest.get("/healthz").status_code == 200
    guest.create()


def test_the_urls_own_options_come_before_ours(postgres):
    database = postgres.new_database() + "%20-clock_timeout%3D9s"
    assert settings(database, "lock_timeout", "idle_in_transaction_session_timeout") == ["9s", "3s"]


def test_two_nodes_share_a_match_through_pgbouncer(pgbouncer, serve):
    database = pgbouncer("session")
    assert settings(database, "lock_timeout", "synchronous_commit") == ["5s", "on"]
    play_on(seated([serve(database), serve(database)], game="chinese", deals=1))


def test_a_pooler_in_transaction_mode_is_refused_with_the_cure(pgbouncer):
    with refused("database_pooled", "pool_mode = session"):
        open_database(pgbouncer("transaction"))
