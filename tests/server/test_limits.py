"""Past each limit comes a clear refusal, while other rooms play on."""

import asyncio
import socket
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from pusoy.room.inputs import CHAT_LENGTH, MESSAGE_BYTES, NAME_LENGTH
from pusoy.server.common.config import Limits, Rate, Waits
from pusoy.server.live.admission import Admission
from pusoy.server.live.room import LiveRoom
from pusoy.server.runtime.uvicorn_protocols import SOCKET_OPTIONS
from pusoy.server.storage.event_store import EventStore
from tests.server.clients import (
    TIMEOUT,
    Guest,
    Socket,
    code_of,
    eventually,
    http,
    must_act,
    play_on,
    seated,
)
from tests.server.live import ROOMY, live_server

SLOWLY = 1e-3


@pytest.fixture
def limited(serve):
    return lambda **limits: serve(limits=replace(ROOMY, **limits))


def address(url):
    return "127.0.0.1", urlsplit(url).port


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"type":"say","id":"a","text":"' + "x" * MESSAGE_BYTES + '"}', "message_too_big"),
        ('{"a":' * 9 + "1" + "}" * 9, "message_too_deep"),
        ("[" * 2000 + "]" * 2000, "message_too_deep"),
        ("[]", "not_json"),
        ('{"name":"\\ud800"}', "not_json"),
        ('{"deals":NaN}', "not_json"),
        (b"\xff", "not_json"),
    ],
    ids=range(7),
)
def test_size_and_nesting(server, text, code):
    (ana,) = seated(server, 1, start=False)
    ana.send(text)
    assert code_of(ana.next("refused")) == code
    assert code_of(http.post(f"{server}/api/settings", content=text)) == code
    ana.do("start")


def test_a_huge_message_closes_the_socket(server):
    (ana,) = seated(server, 1, start=False)
    ana.send("x" * 5 * MESSAGE_BYTES)
    assert ana.wait_closed() == 1009


def test_name_and_chat_length(server):
    (ana,) = seated(server, 1, start=False)
    ana.do("rename", name="ñ" * NAME_LENGTH)
    ana.do("say", text="🂡" * CHAT_LENGTH)
    assert ana.refusal("rename", name="n" * (NAME_LENGTH + 1)) == "name_too_long"
    assert ana.refusal("say", text="x" * (CHAT_LENGTH + 1)) == "chat_too_long"


def test_a_flood_is_refused_then_cut_off_while_others_play(limited):
    url = limited(messages=Rate(20, SLOWLY))
    ana, ben = seated(url, start=False)
    for number in range(120):
        ben.send({"type": "ping", "id": str(number)})
    assert code_of(ben.next("refused")) == "too_fast"
    assert ben.close_reason() == "too_fast"
    assert ben.guest.join(ana.code).refusal("ping") == "too_fast"
    ana.do("start")


def test_chat_and_hints_have_rates_of_their_own(limited):
    sockets = seated(limited(chat=Rate(1, SLOWLY), hints=Rate(1, SLOWLY)))
    mover = next(one for one in sockets if must_act(one.state))
    mover.do("say", text="Tara")
    mover.do("hint")
    assert mover.refusal("say", text="Tara") == "chat_too_fast"
    assert mover.refusal("rename", name="Tara") == "chat_too_fast"
    assert mover.refusal("hint") == "too_fast"
    mover.play()


def test_a_rate_recovers(limited):
    guest = Guest(limited(requests_per_address=Rate(2, 5)))
    refused = eventually(lambda: (got := guest.get("/api/rooms")).status_code == 429 and [got])
    assert code_of(refused[0]) == "too_fast"
    eventually(lambda: guest.get("/api/rooms").status_code == 200)


def test_rooms_and_joins_per_address(limited):
    url = limited(rooms_per_address=Rate(1, SLOWLY), joins_per_address=Rate(1, SLOWLY))
    ana, ben = seated(url, start=False)
    assert code_of(ana.guest.try_create()) == "too_many_rooms"
    assert Guest(url, "Cel").say_hello(ana.code).close_reason() == "too_many_joins"
    ben.guest.join(ana.code)


def test_wrong_codes_shut_out_guessers_but_not_members(limited):
    url = limited(guesses_per_address=Rate(2, SLOWLY))
    (ana,) = seated(url, 1, start=False)
    stranger = Guest(url, "Eve")
    assert code_of(stranger.get("/api/rooms/BABABABA")) == "no_such_room"
    assert stranger.say_hello("nonsense").close_reason() == "no_such_room"
    for code in ("BABABABA", ana.code):  # a right guess must look like a wrong one
        assert code_of(stranger.get(f"/api/rooms/{code}")) == "too_many_guesses"
        assert code_of(stranger.get(f"/api/rooms/{code}/qr.svg")) == "too_many_guesses"
        assert stranger.say_hello(code).close_reason() == "too_many_guesses"
    ana.guest.join(ana.code)


@pytest.mark.parametrize(
    ("limit", "code"), [("sockets_per_address", "too_many_sockets"), ("sockets", "server_full")]
)
def test_sockets(limited, limit, code):
    url = limited(**{limit: 2})
    ana, ben = seated(url, start=False)
    assert Socket(url, ana.code).close_reason() == code
    ana.sync()
    ben.close()
    ana.until(lambda state: not state["members"][1]["online"])
    ben.guest.join(ana.code)


def test_tabs_and_members(limited):
    url = limited(sockets_per_member=1, members_per_room=2)
    ana, _ = seated(url, start=False)
    assert Guest(url, "Cel").say_hello(ana.code).close_reason() == "room_full"
    newer = ana.guest.join(ana.code)
    assert ana.close_reason() == "too_many_tabs"
    newer.do("start")


@pytest.mark.parametrize("limit", ["open_rooms", "stored_rooms"])
def test_a_full_server_turns_new_rooms_away_and_keeps_the_running_ones(limited, limit, caplog):
    sockets = seated(limited(**{limit: 1}), format="single", preset="quick")
    refused = sockets[0].guest.try_create()
    assert (refused.status_code, code_of(refused)) == (503, "server_full")
    sockets[0].guest.try_create()
    assert [one.fields for one in caplog.records if one.levelname == "WARNING"] == [
        {"limit": limit}
    ]
    play_on(sockets)


def test_a_log_has_an_end(limited):
    (ana,) = seated(limited(events_per_room=4), 1, start=False)
    ana.do("say", text="one")
    assert ana.refusal("say", text="two") == "room_worn_out"


def test_an_idle_room_leaves_memory_and_comes_back(serve):
    url = serve(limits=replace(ROOMY, open_rooms=1), waits=Waits(idle_room=0.05))
    (ana,) = seated(url, 1, pace="relaxed")
    ana.close()
    eventually(lambda: ana.guest.try_create().status_code == 201)
    assert ana.guest.join(ana.code).deal == ana.deal


def test_rooms_that_end_are_freed(serve, monkeypatch):
    rooms, start = weakref.WeakSet(), LiveRoom.__init__
    monkeypatch.setattr(
        LiveRoom, "__init__", lambda room, *rest: rooms.add(room) or start(room, *rest)
    )
    monkeypatch.setattr("pusoy.server.runtime.cleanup._MANY_ROOMS", 1)
    (ana,) = seated(serve(waits=Waits(idle_room=0.05)), 1, timer=60)
    assert len(rooms) == 1
    ana.close()
    eventually(lambda: not rooms)


def test_an_abandoned_room_is_deleted_but_not_its_history_or_a_room_in_use(
    serve, monkeypatch, skip_ahead
):
    monkeypatch.setattr("pusoy.server.runtime.cleanup._DELETE_EVERY_SECONDS", 0.05)
    url, real = serve(waits=Waits(idle_room=0.05, abandoned_room=3600)), time.time
    (quiet,), (ana,) = seated(url, 1, start=False), seated(url, 1, format="single", preset="quick")
    play_on([ana])
    ana.close()
    skip_ahead(7200)
    monkeypatch.setattr(time, "time", lambda: real() + 7200)

    def is_gone():
        time.sleep(0.4)  # each look keeps it a little longer
        return ana.guest.get(f"/api/rooms/{ana.code}").status_code == 404

    eventually(is_gone)
    assert len(ana.guest.get("/api/history").json()["deals"]) == 1
    quiet.do("start")


@pytest.fixture
def beside_the_deaf(limited, monkeypatch):
    """Gives a host whose guest has stopped reading, and has since been sent a great deal."""

    def listen_with_small_buffers(host, port):  # or the system would hold megabytes for it
        listener = socket.create_server((host, port))
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return listener

    def start(**limits):
        url = limited(**limits)
        (ana,) = seated(url, 1, start=False)
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(address(url))
        deaf = Socket(url, ana.code, sock=narrow, max_queue=1)
        deaf.send({"type": "hello", "token": Guest(url).token, "name": "Deaf"})
        ana.until(lambda state: len(state["members"]) == 2)
        for number in range(100):
            ana.ask("configure", settings={"deals": 1 + number % 2})
        return ana

    monkeypatch.setattr("pusoy.server.common.network.listen", listen_with_small_buffers)
    with socket.socket() as narrow:
        yield start


def test_a_client_that_stops_reading_is_dropped(beside_the_deaf):
    ana = beside_the_deaf(outbox_bytes=20_000)
    assert not ana.sync()["members"][1]["online"]
    port = address(ana.guest.url)[1]

    def served():
        found = psutil.Process().net_connections("tcp")
        return [one for one in found if one.raddr and one.laddr.port == port]

    eventually(lambda: len(served()) == 1)  # though it never takes what is left


def test_a_client_that_misses_its_ping_is_dropped_though_it_has_mail(beside_the_deaf, monkeypatch):
    monkeypatch.setitem(SOCKET_OPTIONS, "ws_ping_interval", 1)
    monkeypatch.setitem(SOCKET_OPTIONS, "ws_ping_timeout", 2)
    ana = beside_the_deaf()
    ana.until(lambda state: not state["members"][1]["online"])


def test_a_client_that_says_nothing_is_dropped(serve):
    assert Socket(serve(waits=Waits(hello=0.1)), "BABABABA").close_reason() == "hello_late"
    url = serve(waits=Waits(request=0.1))

    def answer_to(sent):
        with socket.create_connection(address(url), timeout=TIMEOUT) as slow:
            with suppress(ConnectionError):
                slow.sendall(sent)
                return slow.recv(12)
            return b""

    head = b"POST /api/settings HTTP/1.1\r\nHost: localhost\r\n"
    assert answer_to(b"") == answer_to(head) == b""
    # On a busy machine even the head can come too late.
    assert eventually(lambda: answer_to(head + b"Content-Length: 9\r\n\r\n")) == b"HTTP/1.1 408"


def test_guesses_sent_all_at_once_are_counted_too(limited):
    stranger = Guest(limited(guesses_per_address=Rate(3, SLOWLY)))
    codes = [f"BABABAB{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    with ThreadPoolExecutor(len(codes)) as pool:
        answers = list(pool.map(lambda code: code_of(stranger.get(f"/api/rooms/{code}")), codes))
    assert answers.count("no_such_room") == 3


def test_a_crowd_that_opens_the_right_link_after_a_restart_is_not_guessing(
    serve, tmp_path, monkeypatch
):
    with live_server(tmp_path / "party.db") as url:
        code = Guest(url).create()
    asked, find, read = [], Admission.find, EventStore.read

    async def read_once_all_have_asked(*arguments):
        while len(asked) < 45:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return await read(*arguments)

    monkeypatch.setattr(Admission, "find", lambda *all: asked.append(1) or find(*all))
    monkeypatch.setattr(EventStore, "read", read_once_all_have_asked)
    url = serve(tmp_path / "party.db", limits=Limits())
    with ThreadPoolExecutor(45) as pool:
        answers = pool.map(lambda _: Guest(url).get(f"/api/rooms/{code}"), range(45))
    assert [answer.status_code for answer in answers] == [200] * 45


def test_looking_up_your_own_rooms_is_free_and_tells_nothing_of_others(limited):
    url = limited(guesses_per_address=Rate(1, SLOWLY))
    ana, eve = Guest(url), Guest(url, "Eve")
    code = ana.create()
    right, wrong = (eve.get(f"/api/rooms/{one}?mine=1") for one in (code, "BABABABA"))
    assert (right.status_code, right.content) == (404, wrong.content)
    assert ana.get(f"/api/rooms/{code}?mine=1").json()["is_member"]
    assert eve.get(f"/api/rooms/{code}").status_code == 200
    assert code_of(http.get(f"{url}/api/rooms/{code}?mine=1")) == "bad_token"


@pytest.mark.parametrize(
    ("path", "status"), [("settings", 413), ("replays", 413), ("rooms", 401), ("nowhere", 404)]
)
def test_a_client_that_is_still_sending_hears_why_it_is_refused(server, path, status):
    with closing(HTTPConnection(*address(server), timeout=TIMEOUT)) as client:
        client.request("POST", f"/api/{path}", b"x" * 20_000_000, {"Connection": "close"})
        assert client.getresponse().status == status


def test_a_command_that_changes_nothing_is_not_logged(server):
    (ana,) = seated(server, 1, start=False)
    seq = ana.sync()["seq"]
    ana.do("sit", seat=0)
    assert ana.state["seq"] == seq


def test_a_full_log_still_lets_its_deal_finish(limited):
    sockets = seated(limited(events_per_room=12))
    play_on(sockets, lambda state: state["phase"] == "between")
    assert sockets[0].refusal("ready") == "room_worn_out"
