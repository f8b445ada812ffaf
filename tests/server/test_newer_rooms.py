"""Rooms and deals that a newer version stored, with house rules that this one does not have."""

import json

import pytest
import sqlalchemy as sa

from pusoy.server.storage.event_store import Append
from pusoy.server.storage.opening import open_database
from tests.server.clients import Guest, code_of, play_on, seated
from tests.server.live import live_server, with_store

NEWER = {
    "rule": ('"rules":{', '"rules":{"jokers":true,'),
    "value": ('"passing":"reenter"', '"passing":"sideways"'),
    "preset": ('"standard"', '"cebu"'),
    "format": ('"format":"single"', '"format":"marathon"'),
    "game": ('"game":"dos"', '"game":"tong-its"'),
}
NEWER_IN_LOGS = {
    "setting": ('"hints":', '"colour":"red","hints":'),
    "event": ('"type":"started"', '"type":"toasted"'),
}


def run(database, *statements, **values):
    engine = open_database(str(database))
    with engine.begin() as connection:
        results = [connection.execute(sa.text(one), values) for one in statements]
        rows = [result.all() for result in results if result.returns_rows]
    engine.dispose()
    return rows


@pytest.mark.parametrize("kind", NEWER | NEWER_IN_LOGS)
def test_it_is_said_to_need_a_newer_version_and_left_untouched(serve, tmp_path, kind):
    file, (old, new) = tmp_path / "pusoy.db", (NEWER | NEWER_IN_LOGS)[kind]
    with live_server(file) as url:
        (ana,) = seated(url, 1, players=2, format="single", rules={"hand_size": 9})
        play_on([ana])
    change = "UPDATE {} SET body = replace(body, :old, :new)"
    run(
        file, change.format("events"), *[change.format("deals")] * (kind in NEWER), old=old, new=new
    )
    everything = "SELECT * FROM events", "SELECT * FROM deals", "SELECT * FROM rooms"
    before, guest = run(file, *everything), ana.guest
    guest.url = serve(file)
    answer = guest.get(f"/api/rooms/{ana.code}")
    assert (answer.status_code, code_of(answer)) == (409, "room_newer")
    assert "newer version" in answer.json()["reason"]["message"]
    assert guest.say_hello(ana.code).close_reason() == "room_newer"
    if kind in NEWER:
        assert code_of(guest.get(f"/api/replays/{ana.deal['replay']}")) == "deal_newer"
    assert run(file, *everything) == before


def test_a_room_that_becomes_newer_while_open_is_let_go(serve, database):
    url = serve(database)
    ana, ben = seated(url, start=False, listed=True, players=4)
    settings = {**ana.latest["table"]["settings"], "rules": {"jokers": True}}
    body, seq = json.dumps({"type": "configured", "settings": settings}), ben.sync()["seq"]
    with_store(database, lambda store: store.append(Append(ana.code, seq, 0, [body])))
    if "://" not in database:  # where nodes share a database, they are told at once
        ana.send({"type": "start", "id": "go"})
    assert [ana.close_reason(), ben.close_reason()] == ["room_newer"] * 2
    assert ana.guest.say_hello(ana.code).close_reason() == "room_newer"
    assert Guest(url).post("/api/quick-match", {"name": "Cel"}).json()["code"] != ana.code
    assert len(with_store(database, lambda store: store.read(ana.code))) == seq + 1
