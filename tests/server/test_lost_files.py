"""A SQLite file that is deleted, replaced, emptied or damaged."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pusoy.server.storage.opening import open_database
from tests.refusals import refused
from tests.server.clients import Guest, code_of, eventually, seated
from tests.server.live import live_server, stacked

DEALER = stacked("3C 4C", "5C 6C")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "pusoy.db"


def wal(file):
    return file.with_name(f"{file.name}-wal")


def damage(file):
    """Overwrite the page at which the rooms' logs begin."""
    with closing(sqlite3.connect(file)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(page,)] = other.execute("SELECT rootpage FROM sqlite_master WHERE name = 'events'")
    with file.open("r+b") as raw:
        raw.seek((page - 1) * 4096)
        raw.write(b"\xff" * 4096)


LOSSES = {
    "file": lambda file: file.unlink(),
    "wal": lambda file: wal(file).unlink(),
    "folder": lambda file: shutil.rmtree(file.parent),
    "replaced": lambda file: shutil.move(shutil.copy(file, f"{file}.copy"), file),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_no_move_is_taken_once_a_file_is_gone_and_the_earlier_ones_are_rescued(
    serve, file, loss, faults
):
    with live_server(file, dealer=DEALER) as url:
        ana, ben = seated(url)
        ana.play("3C")
        before = ben.sync()["deal"]
        LOSSES[loss](file)
        assert code_of(ben.act("5C")) == "storage_unavailable"
        assert ben.guest.get("/healthz").status_code == 503
    (logged,), (rescued,) = faults(), file.parent.glob("pusoy.db-rescued-*")
    assert str(rescued) in logged
    for database in (rescued, file) if loss == "wal" else (rescued,):
        ben.guest.url = serve(database)
        assert ben.guest.join(ben.code).deal == before


@pytest.mark.parametrize(
    "harm", [LOSSES["file"], LOSSES["wal"], damage, lambda file: file.write_bytes(b"")]
)
def test_an_idle_server_is_unhealthy_too_and_stays_so(serve, file, harm, faults):
    guest = Guest(serve(file))
    guest.create()
    assert guest.get("/healthz").status_code == 200
    harm(file)
    eventually(lambda: guest.get("/healthz").status_code == 503)
    assert code_of(guest.try_create()) == "storage_unavailable"
    assert guest.get("/healthz").status_code == 503
    (logged,) = eventually(faults)
    assert str(file) in logged


def test_a_damaged_file_is_refused_untouched(file):
    open_database(str(file)).dispose()
    damage(file)
    before = file.read_bytes()
    with refused("database_damaged", "backup"):
        open_database(str(file))
    assert file.read_bytes() == before


def test_an_empty_file_is_remarked_on_but_a_new_one_is_not(file, caplog):
    open_database(str(file)).dispose()
    assert caplog.text == ""
    file.write_bytes(b"")
    open_database(str(file)).dispose()
    assert f"{file} is an empty file" in caplog.text


@pytest.mark.parametrize("is_empty", [True, False])
def test_a_wal_that_has_lost_its_database_is_kept(file, is_empty):
    wal(file).write_bytes(b"games")
    if is_empty:
        file.touch()
    with refused("database_lost"):
        open_database(str(file))
    assert wal(file).read_bytes() == b"games"


def test_commits_reach_the_disk_itself(file):
    engine = open_database(str(file))
    with engine.connect() as connection:
        for pragma, value in (("synchronous", 2), ("fullfsync", 1)):
            assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value
    engine.dispose()
