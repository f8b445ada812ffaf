"""Rooms' logs, on both databases."""

import asyncio

import psycopg
import pytest

from pusoy.room.deals import StoredDeal
from pusoy.room.finished import FinishedDeal, Outcome
from pusoy.server.common import codes
from pusoy.server.features.history import results
from pusoy.server.storage.database import ConflictError
from pusoy.server.storage.event_store import LOG_CHANNEL, Append
from pusoy.server.storage.opening import database_url
from pusoy.server.storage.postgres_connections import postgres_arguments
from tests.server.clients import TIMEOUT
from tests.server.live import with_services, with_store

DEAL = StoredDeal(
    game="dos",
    preset="standard",
    rules={},
    format="points",
    names=["Niña 🂡", "%s"],
    hands=["3C", "4C"],
)


def finishing(room, seq, at, points=1):
    id = codes.new_replay_id()
    outcomes = (Outcome("ana", 0, points, points > 0),)
    deal = FinishedDeal(replay=id, room=room, id_in_room=seq, at=at, deal=DEAL, outcomes=outcomes)
    return Append(room, seq, at, ["last"], deal)


def with_history(database, check):
    """Runs `check(logs, database)`, with results stored as the history feature stores them."""

    def run(services):
        services.store.on_deals_finished(results.store)
        return check(services.store, services.database)

    with_services(database, run)


async def bodies(store, room, start=0):
    return [stored.body for stored in await store.read(room, start)]


def test_a_log_reads_back_in_order_from_any_place(database):
    long = [f"{number} ñ %s ?" for number in range(450)]

    async def check(store):
        await store.append(Append("A", 0, 1798170289.7683794, long))
        await store.append(Append("B", 0, 2, ["other"]))
        assert await bodies(store, "A") == long
        assert await store.read("A", 449) == [(449, 1798170289.7683794, long[-1])]
        assert await store.count_rooms() == 2

    with_store(database, check)


def test_of_two_writes_at_one_place_one_fails_whole_and_alone(database):
    async def check(store, opened):
        await store.append(Append("A", 0, 1, ["first"]))
        loser = finishing("A", 1, 2)
        appends = [
            Append("A", 1, 2, ["won"]),
            *(Append(room, 0, 2, [room]) for room in "BCD"),
            loser,
        ]
        outcomes = await asyncio.gather(*map(store.append, appends), return_exceptions=True)
        assert [type(one) for one in outcomes] == [type(None)] * 4 + [ConflictError]
        assert await bodies(store, "A") == ["first", "won"]
        assert await store.read_deal(loser.finished.replay) is None
        assert await results.totals(opened, ["ana"]) == []
        with pytest.raises(ConflictError):
            await store.append(Append("D", 0, 3, ["again"]))

    with_history(database, check)


def test_results_and_deals_outlive_an_abandoned_room(database):
    async def check(store, opened):
        won, lost = finishing("OLD", 0, 1, points=5), finishing("OLD", 1, 2, points=-3)
        others = (
            Append("OPEN", 0, 1, ["x"]),
            Append("BUSY", 0, 1, ["x"]),
            Append("BUSY", 1, 9, ["y"]),
        )
        for append in (won, lost, *others):
            await store.append(append)
        assert await store.delete_abandoned(5, keep=lambda code: code == "OPEN") == 1
        assert (await bodies(store, "OLD"), await store.count_rooms()) == ([], 2)
        assert await results.totals(opened, ["ana"]) == [results.Totals("dos", 2, 1, 2)]
        assert [row.points for row in await results.recent(opened, ["ana"], None, 5)] == [-3, 5]
        assert [row.replay for row in await results.recent(opened, ["ana"], 2, 5)] == [
            won.finished.replay
        ]
        assert await store.read_deal(won.finished.replay) == (1, DEAL)
        for id in (codes.new_replay_id(), "", "\x00", "\ud800"):
            assert await store.read_deal(id) is None

    with_history(database, check)


def test_reads_made_at_once_each_get_their_own_rooms_tail(database):
    wanted = [("A", 2), ("B", 1), ("NONE", 1), ("A", 1), ("B", 2), ("A", 2)]

    async def check(store):
        await store.append(Append("A", 0, 1, ["a0", "a1", "a2"]))
        await store.append(Append("B", 0, 1, ["b0", "b1"]))
        tails = await asyncio.gather(*(bodies(store, *one) for one in wanted))
        assert tails == [["a2"], ["b1"], [], ["a1", "a2"], [], ["a2"]]

    with_store(database, check)


def test_a_batch_too_big_for_one_notice_is_announced_whole(postgres):
    database = postgres.new_database()
    rooms = [f"ROOM{number:012}" for number in range(1000)]

    async def write(store):
        await asyncio.gather(*(store.append(Append(room, 0, 1, ["x"])) for room in rooms))

    arguments = postgres_arguments(database_url(database))
    with psycopg.connect(**arguments, autocommit=True) as listener:
        listener.execute(f"LISTEN {LOG_CHANNEL}")
        with_store(database, write)
        unheard = {f"{room} 1" for room in rooms}
        for notice in listener.notifies(timeout=TIMEOUT):
            unheard -= set(notice.payload.splitlines())
            if not unheard:
                break
    assert not unheard


def test_a_deal_is_not_stored_if_a_feature_cannot_store_its_part(database):
    def refuse(connection, deals):
        results.store(connection, deals)  # a second time

    async def check(store, opened):
        store.on_deals_finished(refuse)
        last = finishing("A", 0, 1)
        outcomes = await asyncio.gather(
            store.append(last), store.append(Append("B", 0, 1, ["x"])), return_exceptions=True
        )
        assert [type(one) for one in outcomes] == [RuntimeError, type(None)]
        assert (await bodies(store, "A"), await store.read_deal(last.finished.replay)) == ([], None)
        assert await results.totals(opened, ["ana"]) == []

    with_history(database, check)
