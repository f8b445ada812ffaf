"""The browser's host says what each release's server said, also from that server's logs."""

import gzip
import sqlite3
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from pusoy import parse_cards
from pusoy.games.dos.coach import DosCoach
from pusoy.offline.history import saved_deal
from pusoy.offline.routes import ROUTES
from pusoy.room import fair_play
from pusoy.room.deals import StoredDeal
from pusoy.room.finished import FinishedDeal, Outcome
from pusoy.server.runtime.wiring import FEATURES
from tests.offline.hosts import MemoryDevice, open_tab
from tests.released import compare, kept
from tests.released.steps import Run
from tests.server.live import with_services

ONLY_ON_A_SERVER = {
    "POST /api/guests",
    "GET /api/rooms",
    "POST /api/quick-match",
    "GET /api/rooms/{code}/qr.svg",
    "GET /api/rooms/{code}/link",
    "POST /api/history/deals",
}


def device_with(database, tmp_path):
    """A server's logs and deals, as a browser would have saved them."""
    (tmp_path / "db").write_bytes(gzip.decompress(database.read_bytes()))
    logs, deals = {}, []
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        for code, at, body in db.execute("SELECT room, at, body FROM events ORDER BY seq"):
            logs.setdefault(code, []).append({"at": at, "body": body})
        for id, at, body in db.execute("SELECT id, at, body FROM deals").fetchall():
            rows = db.execute("SELECT guest, seat, points, won FROM results WHERE replay = ?", [id])
            outcomes = tuple(Outcome(*row[:3], bool(row[3])) for row in rows)
            deal = msgspec.json.decode(body, type=StoredDeal)
            finished = FinishedDeal(
                replay=id, room="", id_in_room=0, at=at, deal=deal, outcomes=outcomes
            )
            deals.append(msgspec.to_builtins(saved_deal(finished)))
    return MemoryDevice(logs, deals)


def steps_without_a_server(steps):
    """All but the requests that only a server takes, and the visits to rooms that those made."""
    rooms = set()
    for step in steps:
        if step.get("request") in {*ONLY_ON_A_SERVER, "GET /healthz"}:
            rooms.add(step["answer"]["body"].get("code", ""))
        elif step.get("connect") not in rooms:
            yield step


@pytest.mark.parametrize("file", kept.TRANSCRIPTS, ids=kept.name_of)
def test_everyone_hears_what_the_release_said(file, tmp_path, monkeypatch):
    if hands := compare.DOS_LESSON_HANDS.get(file.parents[1].name):
        monkeypatch.setattr(DosCoach, "lesson", replace(DosCoach.lesson, hands=hands))
    if file.parents[1].name in compare.HINTS_WERE_UNSEEN:
        monkeypatch.setattr(fair_play, "on_hint", lambda *_: [])
    transcript, device = kept.read(file), MemoryDevice()
    if "database" in transcript:
        device = device_with(file.parents[1] / transcript["database"], tmp_path)
    deals = iter(transcript["deals"])

    def dealer(players, hand_size):
        return tuple(parse_cards(hand)[:hand_size] for hand in next(deals)[:players])

    with open_tab(device, dealer=dealer) as tab:
        run = Run(tab, transcript.get("stored", ()))
        comparison = compare.Comparison(kept.message_types(file.parents[1]))
        for number, step in enumerate(steps_without_a_server(transcript["steps"])):
            asked = {key: step[key] for key in step if key not in ("heard", "answer")}
            found = comparison.of(step, run.take(asked))
            assert not found, "\n".join([f"step {number}: {asked}", *found])


def test_every_route_of_the_server_is_here_or_needs_a_server(tmp_path):
    async def all_routes(services):
        return [route for feature in FEATURES for route in feature(services).routes()]

    routes = with_services(tmp_path / "pusoy.db", all_routes)
    for_a_server = "/api/guests/", "/api/tournaments"
    named = {f"{one.method} {one.path}" for one in routes if not one.path.startswith(for_a_server)}
    assert named == {*ROUTES, *ONLY_ON_A_SERVER}
