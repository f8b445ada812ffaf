import base64
import zlib
from datetime import date

import pytest

from pusoy import games
from pusoy.answers.study.replayable import id_for, unpack
from pusoy.answers.study.replays import RECORD_BYTES
from pusoy.record import Record, dumps, loads
from pusoy.server.common import codes
from pusoy.server.common.config import Limits, Rate
from tests.coach.deals import played
from tests.server.clients import Guest, code_of, http, must_act, play_on, seated
from tests.server.study.calls import replay_of, review_lines, upload


def test_a_deal_played_here_replays_downloads_and_is_reviewed(server, game):
    sockets = seated(server, game=game, format="single")
    assert sockets[0].deal["replay"] is None
    play_on(sockets)
    path = f"/api/replays/{sockets[0].deal['replay']}"

    answer = http.get(f"{server}{path}?seat=1")
    replay = answer.json()
    assert answer.headers["content-encoding"] == "gzip"
    assert (replay["game"], replay["names"], replay["at"] > 0) == (game, ["Ana", "Ben"], True)
    assert replay["frames"][-1]["screen"] == sockets[1].screen

    download = http.get(f"{server}{path}/record")
    [record] = loads(download.content)
    assert download.headers["content-disposition"].startswith("attachment")
    assert record.date == date.fromtimestamp(replay["at"]).isoformat()
    assert f"{game}-{record.date}-deal-1.pusoy" in download.headers["content-disposition"]
    assert len(replay["frames"]) == len(record.actions) + 1
    assert replay["frames"][0]["hands"] == [[*map(str, hand)] for hand in record.hands]
    assert review_lines(server, path, 0)[-1]["review"]["game"] == game


def test_a_record_file_keeps_its_date_and_event(server):
    text = dumps(played()).replace("Deal: ", "Event: Noche Buena\nDate: 24 Dec\nDeal: ")
    [record] = loads(http.get(f"{server}{replay_of(server, *loads(text))}/record").content)
    assert (record.event, record.date) == ("Noche Buena", "24 Dec")


@pytest.mark.parametrize(
    ("config", "site", "is_local"),
    [
        ({}, "http://127.0.0.1:", True),
        ({"host": "0.0.0.0"}, "http://192.168.1.5:", False),
    ],
)
def test_a_replays_link_is_one_that_others_can_open(serve, monkeypatch, config, site, is_local):
    monkeypatch.setattr("pusoy.server.common.network.lan_address", lambda: "192.168.1.5")
    server = serve(**config)
    replay = http.get(server + replay_of(server, played())).json()
    assert replay["link"] == f"{site}{server.rpartition(':')[2]}/replay/{replay['id']}"
    assert replay["link_is_local"] == is_local


def test_without_a_seat_the_screens_are_a_spectators(server, game):
    path = replay_of(server, played(game))
    answer = http.get(server + path, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in answer.headers
    assert {len(frame["screen"]["hand"]) for frame in answer.json()["frames"]} == {0}


@pytest.mark.parametrize("tail", ["", "/record", "/review?seat=0"])
def test_a_live_deal_cannot_be_reached_even_with_its_id(serve, monkeypatch, tail):
    id = codes.new_replay_id()
    monkeypatch.setattr("pusoy.server.common.config.new_replay_id", lambda: id)
    server = serve()
    sockets = seated(server, format="single")
    assert http.get(f"{server}/api/replays/{id}{tail}").status_code == 404
    retry = Guest(server).post(f"/api/replays/{id}/retry", {"seat": 0, "step": 0, "name": "A"})
    assert retry.status_code == 404
    play_on(sockets)
    assert http.get(f"{server}/api/replays/{id}{tail}").status_code == 200


@pytest.mark.parametrize("seat", ["4", "-1", "x", "", "٠", "1.0"])
def test_a_seat_must_be_in_the_deal(server, seat):
    path = replay_of(server, played())
    for tail in ("", "/review"):
        assert code_of(http.get(f"{server}{path}{tail}?seat={seat}")) == "bad_seat"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_record_opens_in_any_encoding_and_on_any_server(server, serve, encoding):
    records = [played(players=2, names=["Niño", "<b>"]), played("chinese", banker="rotating")]
    unfinished = Record("dos", records[0].hands)
    opened = upload(server, dumps([*records, unfinished]).encode(encoding)).json()
    assert [deal["game"] for deal in opened["deals"]] == ["dos", "chinese"]
    assert (opened["deals"][0]["names"], opened["unfinished"]) == (["Niño", "<b>"], 1)
    other = serve() if encoding == "utf-8" else server
    for deal, record in zip(opened["deals"], records, strict=True):
        assert loads(http.get(f"{other}/api/replays/{deal['id']}/record").content) == [record]


def test_a_bad_file_is_refused_with_its_fault(server):
    record = played()
    assert code_of(upload(server, b"")) == "record_empty"
    assert code_of(upload(server, dumps(Record("dos", record.hands)))) == "no_finished_deal"
    assert code_of(upload(server, b" " * (RECORD_BYTES + 1))) == "record_too_big"
    illegal = upload(server, dumps(record).replace("pass", "3C", 1))
    assert "Line" in illegal.json()["reason"]["message"]


def test_only_a_whole_finished_deal_unpacks():
    record = played(names=[chr(0xE0001 + seat) * 100 for seat in range(4)])
    id = id_for(record)
    assert unpack(id).record() == record
    padding = base64.urlsafe_b64encode(zlib.compress(dumps(record).encode() + b"\n" * 10**6))
    for bad in (id[:-6], id[1:], "", "ñ", id_for(Record("dos", record.hands)), padding.decode()):
        assert unpack(bad) is None


def test_trying_again_starts_from_that_decision(server):
    record = played(passing="lockout")
    step = [n for n, action in enumerate(record.actions) if action.seat == 2][2]
    guest, path = Guest(server), replay_of(server, record)
    card = guest.post(f"{path}/retry", {"seat": 2, "step": step, "name": "Ana"}).json()
    socket = guest.join(card["code"])
    assert must_act(socket.state)
    assert socket.screen == guest.get(f"{path}?seat=2").json()["frames"][step]["screen"]
    for late in (len(record.actions), -1):
        refused = guest.post(f"{path}/retry", {"seat": 2, "step": late, "name": "Ana"})
        assert code_of(refused) == "nothing_to_retry"


def test_setting_a_hand_again_meets_the_same_settings(server):
    record = played("chinese", banker="rotating")
    guest, path = Guest(server), replay_of(server, record)
    card = guest.post(f"{path}/retry", {"seat": 0, "step": 3, "name": "Ana"}).json()
    socket = guest.join(card["code"])
    socket.do(
        "act",
        decision=socket.deal["decision"],
        action=games.entry("chinese").game.dump_action(record.actions[0].action),
    )
    assert socket.screen["reveal"]["points"] == list(record.result.points)


def test_replays_and_uploads_are_rate_limited(serve):
    url = serve(limits=Limits(hints=Rate(1, 1e-6)))
    uploads = [upload(url, dumps(played())).status_code for _ in range(4)]
    assert uploads == [200, 200, 200, 429]
    assert [http.get(f"{url}/api/replays/x").status_code for _ in range(6)] == [404] * 5 + [429]


def test_names_in_a_file_cannot_turn_the_page_around(server):
    names = ["\u202eAna", "Ben\u2067\x1b Cruz", "\u202e", "نيلو\u200cفر"]
    plain = ["Ana", "Ben Cruz", "Player 3", names[3]]
    [deal] = upload(server, dumps(played(names=names)).encode()).json()["deals"]
    assert deal["names"] == http.get(f"{server}/api/replays/{deal['id']}").json()["names"] == plain
