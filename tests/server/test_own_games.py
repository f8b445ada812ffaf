"""A History as a record file, between servers and the browser's own host."""

from dataclasses import replace

import pytest

from pusoy import record
from pusoy.server.common.config import Rate
from tests.offline.hosts import MemoryDevice, open_tab
from tests.server.clients import Guest, code_of, http, play_on, seated
from tests.server.live import ROOMY
from tests.server.test_devices import history, link


@pytest.fixture(scope="module")
def played(server):
    """Ben, who has a deal of each game, from two devices."""
    tables = [seated(server, game=game, deals=1) for game in ("dos", "chinese")]
    for sockets in tables:
        play_on(sockets)
    link(tables[0][1].guest, tables[1][1].guest)
    return tables[0][1].guest


def file_of(guest):
    return guest.get("/api/history/record").text


def bring_in(guest, content):
    signed = {"Authorization": f"Bearer {guest.token}"}
    return http.post(f"{guest.url}/api/history/import", content=content, headers=signed)


def essence(found):
    deals = [{**one, "replay": None, "at": round(one["at"])} for one in found["deals"]]
    return found["totals"], deals


def test_another_server_gets_the_same_history_once(played, serve, database):
    text, url = file_of(played), serve(database)
    assert [(one.game, one.names[1]) for one in record.loads(text)] == [
        ("dos", "Ben"),
        ("chinese", "Ben"),
    ]
    assert bring_in(played, text).json() == {"added": 0, "known": 2, "skipped": 0}
    for moved in (Guest(url), Guest(url)):
        assert bring_in(moved, text + text).json() == {"added": 2, "known": 2, "skipped": 0}
        assert bring_in(moved, text.encode("utf-16")).json()["added"] == 0
        assert essence(history(moved)) == essence(history(played))
        assert file_of(moved) == text
    replay = f"/api/replays/{history(moved)['deals'][0]['replay']}"
    assert moved.get(replay).is_success
    moved.post("/api/guests/forget", {})
    assert code_of(moved.get(replay)) == "not_found"
    assert bring_in(moved, text).json()["added"] == len(history(moved)["deals"]) == 2


def test_the_browsers_host_takes_the_file_and_gives_it_back(played):
    text = file_of(played)
    with open_tab(MemoryDevice()) as tab:
        added = [
            tab.ask("me", "POST", "/api/history/import", text)["answer"]["added"] for _ in "12"
        ]
        assert added == [2, 0]
        assert essence(tab.ask("me", "GET", "/api/history")["answer"]) == essence(history(played))
        assert tab.ask("me", "GET", "/api/history/record")["answer"] == text


@pytest.mark.parametrize(
    ("old", "new"),
    [("of player 2", "of player 3"), ("Event: History", "Event: Friday"), ("Date: ", "Date: x"),
     ("Date: 2", "Date: 0"), ("Date: 2", "Date: 9")],
)  # fmt: skip
def test_a_deal_that_does_not_say_whose_and_when_is_left_out(played, server, old, new):
    text, guest = file_of(played), Guest(server)
    assert code_of(bring_in(guest, text.replace(old, new))) == "not_own_games"
    assert bring_in(guest, text.replace(old, new, 1)).json() == {
        "added": 1,
        "known": 0,
        "skipped": 1,
    }


def test_a_changed_result_is_refused_and_imports_are_limited(played, serve):
    guest = Guest(serve(limits=replace(ROOMY, imports_per_address=Rate(1, 1e-6))))
    text = file_of(played)
    assert bring_in(guest, text.replace("Result: ", "Result: +9 ")).status_code == 400
    assert (history(guest)["deals"], file_of(guest).count("Game:")) == ([], 0)
    assert code_of(bring_in(guest, text)) == "too_many_imports"
    assert len(history(guest)["deals"]) == 1
