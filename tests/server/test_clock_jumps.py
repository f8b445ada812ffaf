"""A computer whose clock is wrong, or is set while the server runs."""

import time

import pytest

from pusoy.server.storage.event_store import Append
from tests.server.clients import seated
from tests.server.live import live_server, stacked, with_services

DAY = 24 * 3600
DEALER = stacked("3C 4C", "5C 6C")


@pytest.fixture
def set_clock(monkeypatch):
    real = time.time
    return lambda days: monkeypatch.setattr(time, "time", lambda: real() + days * DAY)


def start_and_make(database, *rooms):
    """Clean up as a server does when it starts, make these rooms, and say how many there are."""

    async def work(services):
        await services.rooms.delete_abandoned()
        for code, days_ago in rooms:
            await services.store.append(Append(code, 0, time.time() - days_ago * DAY, ["x"]))
        return await services.store.count_rooms()

    return with_services(database, work)


def test_starting_with_the_clock_ahead_deletes_nothing(database, set_clock):
    start_and_make(database, ("TODAY", 0), ("LASTWEEK", 7))
    set_clock(40)
    start_and_make(database, ("AHEAD", 0))
    assert start_and_make(database) == 3
    set_clock(0)
    assert start_and_make(database) == 3


def test_a_server_in_daily_use_deletes_only_what_is_old_whatever_its_clock_says(
    database, set_clock
):
    daily = [(f"DAY{day}", day) for day in range(31)]
    start_and_make(database, *daily, ("OLD", 33), ("OLDER", 60))
    left = start_and_make(database)
    assert left == len(daily)
    set_clock(40)
    assert start_and_make(database) == left
    set_clock(-4000)
    start_and_make(database, ("BEHIND", 0))
    set_clock(0)
    assert start_and_make(database) == left + 1


@pytest.mark.parametrize("days", [-1, 40])
def test_setting_the_clock_neither_stretches_nor_ends_a_turn(serve, set_clock, days):
    ana, ben = seated(serve(dealer=DEALER), timer=600)
    set_clock(days)
    back = ana.guest.join(ana.code)
    assert 500 < back.state["clock"]["remaining"] <= 600
    back.play("3C")
    assert 500 < ben.sync()["clock"]["remaining"] <= 600
    assert len(ben.screen["history"]) == 1


def test_a_turn_begun_with_the_clock_ahead_is_no_longer_after_a_restart(serve, tmp_path, set_clock):
    set_clock(40)
    with live_server(tmp_path / "pusoy.db", dealer=DEALER) as url:
        ana, _ = seated(url, timer=600)
    set_clock(0)
    ana.guest.url = serve(tmp_path / "pusoy.db")
    assert 500 < ana.guest.join(ana.code).state["clock"]["remaining"] <= 615
