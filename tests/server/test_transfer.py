"""Backing up, and moving to PostgreSQL."""

import subprocess
import sys
import threading

import pytest
from typer.testing import CliRunner

from pusoy.cli import app
from pusoy.server.storage.backup import back_up, copy_to_postgres
from pusoy.server.storage.opening import open_database
from tests.refusals import refused
from tests.server.clients import must_act, play_on, seated
from tests.server.live import read_deal


def pusoy(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False).output


@pytest.fixture
def live(serve, tmp_path):
    """A running server's file, and a player in the second deal of a match on it."""
    file = tmp_path / "live.db"
    (ana,) = seated(serve(file), 1, game="chinese", deals=2)
    play_on([ana], lambda state: state["match"]["played"] and must_act(state))
    ana.until(lambda state: state["deal"]["pending"] == [0])
    return file, ana


def check_plays_on(ana, url, database):
    history = ana.guest.get("/api/history").json()
    ana.guest.url = url
    assert ana.guest.get("/api/history").json() == history
    assert read_deal(database, history["deals"][0]["replay"]).names[0] == "Ana"
    again = ana.guest.join(ana.code)
    assert again.deal == ana.deal
    play_on([again])


def test_a_backup_taken_during_play_stands_alone(live, serve, tmp_path):
    (file, ana), done = live, threading.Event()
    backup = tmp_path / "backups" / "monday.db"
    backup.parent.mkdir()

    def chat():
        while not done.is_set():
            ana.do("say", text="Tara")

    chatting = threading.Thread(target=chat)
    chatting.start()
    try:
        assert "monday.db" in pusoy("backup", backup, "--database", file)
    finally:
        done.set()
        chatting.join()
    assert list(backup.parent.iterdir()) == [backup]
    check_plays_on(ana, serve(backup), backup)


def test_a_backup_never_overwrites_and_says_what_is_wrong(live, tmp_path):
    file, new = live[0], tmp_path / "new.db"
    (tmp_path / "empty.db").touch()
    for source, target, code in (
        (file, file, "file_exists"),
        (tmp_path / "typo.db", new, "database_missing"),
        (tmp_path / "empty.db", new, "database_foreign"),
        (file, tmp_path / "nowhere" / "new.db", "database_unusable"),
        ("postgresql:///pusoy", new, "needs_sqlite"),
    ):
        with refused(code):
            back_up(str(source), target)
    with refused("needs_postgres"):
        copy_to_postgres(str(file), str(new))
    assert not new.exists()
    assert not (tmp_path / "typo.db").exists()


def test_a_backup_that_is_killed_leaves_nothing_under_its_name(tmp_path):
    file, backup = tmp_path / "pusoy.db", tmp_path / "monday.db"
    open_database(str(file)).dispose()
    die_while_copying = """
import os, pathlib, sqlite3, sys
from pusoy.server.storage.backup import back_up
class Doomed(sqlite3.Connection):
    def backup(self, target):
        super().backup(target, pages=1, progress=lambda *_: os._exit(9))
connect = sqlite3.connect
sqlite3.connect = lambda *path, **options: connect(*path, **options, factory=Doomed)
back_up(sys.argv[1], pathlib.Path(sys.argv[2]))
"""
    assert subprocess.run([sys.executable, "-c", die_while_copying, file, backup]).returncode == 9
    assert not backup.exists()
    back_up(str(file), backup)


def test_a_copy_in_postgres_plays_on_and_is_made_only_once(postgres, live, serve, tmp_path):
    (running, ana), url, file = live, postgres.new_database(), tmp_path / "stopped.db"
    with refused("database_in_use"):
        copy_to_postgres(str(running), url)
    back_up(str(running), file)
    assert "1 rooms" in pusoy("copy-database", file, url)
    with refused("database_not_empty"):
        copy_to_postgres(str(file), url)
    check_plays_on(ana, serve(url), url)
