"""A database that refuses writes, and a log that is damaged."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from pusoy.server.common.config import Waits
from pusoy.server.storage.database import StorageError
from pusoy.server.storage.event_store import EventStore
from tests.server.clients import Guest, code_of, eventually, must_act, play_on, seated
from tests.server.live import live_server, stacked

WAITS = Waits(storage_retry=0.05)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr("pusoy.server.storage.opening._SQLITE_LOCK_WAIT_SECONDS", 0.05)
    return tmp_path / "pusoy.db"


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(file):
    """SQLite's own "database or disk is full": the file may not grow, and every write needs to."""
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        limit = [other.execute("PRAGMA page_count").fetchone()[0] + 5]

        def cap(connection, *_):
            # Every pool in the process calls this, and a connection keeps its cap.
            if connection.execute("PRAGMA database_list").fetchone()[2] == str(file.resolve()):
                connection.execute(f"PRAGMA max_page_count={limit[0]}")

        sa.event.listen(sa.Pool, "checkout", cap)
        other.executescript(
            "CREATE TABLE ballast (filling); CREATE TRIGGER grow AFTER INSERT ON events "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
        try:
            yield
        finally:
            limit[0] = 10**6
            other.execute("DROP TRIGGER grow")
            sa.event.remove(sa.Pool, "checkout", cap)


@pytest.mark.parametrize("failure", [locked, full])
def test_a_refused_write_refuses_the_move_and_play_goes_on_after(
    serve, file, game, failure, caplog
):
    sockets = seated(serve(file, waits=WAITS), game=game, deals=1)
    mover = next(one for one in sockets if must_act(one.state))
    before = mover.deal
    with failure(file):
        assert code_of(mover.act()) == "storage_unavailable"
        assert (mover.deal, mover.state["notice"]) == (before, "storage")
        assert mover.guest.try_create().status_code == 503
        assert mover.guest.get("/healthz").status_code == 503
        assert mover.guest.join(mover.code).deal == before
    assert caplog.text.count(f"is {failure.__name__}") == 1
    mover.until(lambda state: state["notice"] is None)
    play_on(sockets)


def test_filling_one_database_leaves_the_other_tests_servers_alone(serve, file):
    serve(file)
    ana = Guest(serve())
    with full(file):
        assert [ana.try_create().status_code for _ in range(100)] == [201] * 100


def test_nobody_times_out_while_nothing_can_be_saved(serve, file, skip_ahead):
    ana, _ = seated(serve(file, waits=WAITS, dealer=stacked("3C 4C", "5C")), timer=600)
    with locked(file):
        ana.act("3C")
        skip_ahead(601)
    eventually(lambda: skip_ahead(0.1) or ana.sync()["notice"] is None)
    assert ana.state["clock"]["remaining"] > 500
    assert ana.screen["history"] == []


def test_a_bots_move_waits_for_the_database(serve, file):
    (ana,) = seated(serve(file, waits=WAITS, dealer=stacked("3C 4C", "5C 6C")), 1, pace="fast")
    ana.play("3C")
    with locked(file):
        ana.until(lambda state: state["notice"] == "storage")
    assert len(ana.until(must_act)["deal"]["screen"]["history"]) == 2


def test_a_commit_that_only_seemed_to_fail_counts_once(serve, monkeypatch):
    ana, ben = seated(serve(waits=WAITS, dealer=stacked("3C 4C", "5C 6C")))
    append, decision = EventStore.append, ana.deal["decision"]

    async def lose_the_answer(store, events):
        await append(store, events)
        if events.room == ana.code:  # and not one that an earlier test left playing
            monkeypatch.setattr(EventStore, "append", append)
            raise StorageError("storage_unavailable")

    monkeypatch.setattr(EventStore, "append", lose_the_answer)
    assert code_of(ana.act("3C", id="a")) == "storage_unavailable"
    assert ana.act("3C", id="a", decision=decision)["type"] == "ack"
    assert len(ben.until(must_act)["deal"]["screen"]["history"]) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET body = substr(body, 1, 40) WHERE room = ? AND body LIKE '%dealt%'",
        "UPDATE events SET body = replace(body, '4C', '3C') WHERE room = ?",
        "DELETE FROM events WHERE room = ? AND seq = 2",
    ],
    ids=["cut short", "impossible", "gap"],
)
def test_one_damaged_room_does_not_stop_the_others(serve, file, damage, faults):
    with live_server(file, dealer=stacked("3C 4C", "5C 6C")) as url:
        guest = Guest(url)
        broken, sound = (guest.create(start=True, players=2, deals=1) for _ in range(2))
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(damage, [broken])
    guest.url = serve(file)
    assert guest.say_hello(broken).close_reason() == "room_damaged"
    (logged,) = faults()
    assert broken in logged
    assert "3C" not in logged
    play_on([guest.join(sound)])


def test_health_follows_the_database_and_who_came_back_meanwhile_gets_their_seat(serve, file):
    url = serve(file, waits=Waits(storage_retry=0.05, absence=0.05), dealer=stacked("3C 4C", "5C"))
    ana, ben = seated(url)
    ben.close()
    ana.until(lambda state: state["members"][1]["away"])
    with locked(file):
        ben = ben.guest.join(ben.code)
        assert ana.guest.get("/healthz").status_code == 503
    ben.until(lambda state: state["notice"] is None)
    assert ben.state["members"][1]["away"] is False
    assert ana.guest.get("/healthz").status_code == 200
