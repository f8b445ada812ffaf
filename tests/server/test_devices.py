"""One person on several devices: codes, the recovery key, signing out and the cookie."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from pusoy.server.common import codes
from pusoy.server.common.config import Limits
from pusoy.server.features.guests import routes
from pusoy.server.storage import tables
from tests.server.clients import Guest, code_of, http, play_on, seated
from tests.server.live import ROOMY, UNHURRIED, stacked, with_services

QUICK = stacked("3C", "4C 5S", "4S 6C")


def new_code(guest):
    return guest.post("/api/guests/link", {}).json()["code"]


def new_key(guest):
    return guest.post("/api/guests/key", {}).json()["key"]


def claim(url, code):
    return http.post(f"{url}/api/guests/claim", json={"code": code})


def another_device(guest, url=None):
    other = Guest(url or guest.url, guest.name)
    other.token = claim(other.url, new_code(guest)).json()["token"]
    return other


def link(first, second):
    assert second.post("/api/guests/claim", {"code": new_code(first)}).json() == {
        "token": second.token
    }


def play_a_deal(guest):
    play_on([guest.join(guest.create(start=True, players=2, format="single"))])


def history(guest):
    return guest.get("/api/history").json()


def everything_in(database):
    async def read(services):
        every = tables.metadata.sorted_tables
        return repr([await services.database.read(sa.select(table)) for table in every])

    return with_services(database, read)


def test_a_code_gives_another_device_the_same_seat_and_history(serve, database):
    phone = Guest(serve(database, dealer=QUICK, waits=UNHURRIED))
    play_a_deal(phone)
    table = phone.join(phone.create(start=True, players=2))
    made = phone.post("/api/guests/link", {}).json()
    assert (made["link"], made["seconds"]) == (f"{phone.url}/devices#{made['code']}", 600)
    laptop = Guest(phone.url, "Someone")
    laptop.token = claim(phone.url, f" {made['code'].lower().replace('-', ' ')}\n").json()["token"]
    assert laptop.token != phone.token
    assert history(laptop) == history(phone) != history(Guest(phone.url))
    assert laptop.get("/api/guests/rooms").json() == {"codes": [table.code], "name": "Ana"}
    again = laptop.join(table.code)
    assert (again.member, again.screen["hand"]) == (table.member, ["3C"])
    assert code_of(claim(phone.url, made["code"])) == "bad_link_code"


def test_a_code_lasts_ten_minutes_and_a_key_until_it_is_replaced(server, monkeypatch):
    ana, start = Guest(server), time.time()

    def after(seconds):
        monkeypatch.setattr(routes, "time", SimpleNamespace(time=lambda: start + seconds))

    after(0)
    early, late, key = new_code(ana), new_code(ana), new_key(ana)
    after(599)
    assert claim(server, early).is_success
    after(601)
    assert code_of(claim(server, late)) == "bad_link_code"
    after(10**8)
    assert claim(server, key).is_success
    assert claim(server.replace("127.0.0.1", "localhost"), key).is_success
    newer = new_key(another_device(ana))
    assert code_of(claim(server, key)) == "bad_link_code"
    assert claim(server, newer).is_success


def test_guessing_is_limited_even_all_at_once(serve):
    url = serve(limits=replace(ROOMY, claims_per_address=Limits().claims_per_address))
    ana = Guest(url)
    assert all(claim(url, new_code(ana)).is_success for _ in range(12))
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda code: code_of(claim(url, code)), ["", "ñ\0", "AAA"] * 8))
    assert set(found) == {"bad_link_code", "too_many_guesses"}
    assert 10 <= found.count("bad_link_code") <= 11
    assert claim(url, new_code(ana)).status_code == 429


def test_two_guests_who_are_linked_lose_no_result_and_no_seat(serve, database):
    url = serve(database, dealer=QUICK, waits=UNHURRIED)
    ana, ben = seated(url, format="single")
    first, second = ana.guest, ben.guest
    third, key = another_device(second), new_key(second)
    play_a_deal(first)
    play_a_deal(second)
    own_room = second.create(start=True, players=2, format="single")
    link(first, second)
    link(second, first)
    assert [one.join(ana.code).state["seat"] for one in (first, second)] == [0, 1]
    play_on([first.join(own_room)])
    play_on([ana, ben])
    fourth = Guest(url)
    fourth.token = claim(url, key).json()["token"]
    assert history(first) == history(second) == history(third) == history(fourth)
    assert history(first)["totals"][0]["deals"] == 5


def test_someone_who_was_removed_cannot_return_on_another_device(server):
    ana, ben = seated(server, start=False)
    ana.do("remove", member=ben.member)
    other = Guest(server)
    link(other, ben.guest)
    assert other.say_hello(ana.code).close_reason() == "removed"


def test_signing_out_closes_sockets_and_secrets_and_keeps_the_games(serve, database):
    url = serve(database, dealer=QUICK, waits=UNHURRIED)
    other_node = serve(database) if database.startswith("postgres") else url
    lost = Guest(other_node)
    room, key = lost.create(start=True, players=2), new_key(lost)
    kept, third, code = another_device(lost, url), another_device(lost), new_code(lost)
    sockets = [one.join(room) for one in (lost, kept, third)]
    agent = {"User-Agent": "Mozilla/5.0 (Linux; Android 13) Chrome/120.0 Mobile Safari/537.36"}
    this, *others = kept.get("/api/guests/devices", **agent).json()["devices"]
    assert (this["kind"], this["is_this"], len(others)) == ("Chrome · Android", True, 2)
    id = lost.get("/api/guests/devices").json()["devices"][0]["id"]
    assert code_of(Guest(url).post("/api/guests/sign-out", {"device": id})) == "no_such_device"

    left = kept.post("/api/guests/sign-out", {"device": id}).json()
    assert (len(left["devices"]), left["key_made_at"]) == (2, None)
    assert sockets[0].close_reason() == lost.say_hello(room).close_reason() == "signed_out"
    assert lost.get("/api/history").status_code == 401
    assert code_of(lost.post("/api/guests/claim", {"code": new_code(kept)})) == "signed_out"
    assert code_of(claim(url, key)) == code_of(claim(url, code)) == "bad_link_code"
    assert sockets[2].sync()["seat"] == 0

    assert len(kept.post("/api/guests/sign-out", {}).json()["devices"]) == 1
    assert sockets[2].close_reason() == "signed_out"
    sockets[1].play()


def test_of_two_nodes_only_one_can_use_a_code(serve, postgres):
    database = postgres.new_database()
    urls = [serve(database), serve(database)]
    code = new_code(Guest(urls[0]))
    with ThreadPoolExecutor(6) as pool:
        found = [one.status_code for one in pool.map(claim, urls * 3, [code] * 6)]
    assert sorted(found) == [200] + [404] * 5


def test_a_node_that_was_out_of_touch_closes_what_it_missed(tmp_path):
    token = codes.new_token()
    row = {"id": codes.guest_of(token), "guest": "g", "signed_out": True, "kind": "", "seen_at": 0}

    async def missed(services):
        closed = asyncio.get_running_loop().create_future()
        with services.guests.watching(token, closed.set_result):
            await services.database.write(lambda to: to.execute(tables.devices.insert(), row))
            services.guests.check_sockets()
            return (await asyncio.wait_for(closed, 20)).code

    assert with_services(tmp_path / "pusoy.db", missed) == "signed_out"


def test_no_secret_is_stored_or_logged(serve, postgres, caplog):
    caplog.set_level(logging.DEBUG, "pusoy")
    database = postgres.new_database()
    ana = Guest(serve(database))
    secrets = [ana.token, another_device(ana).token, new_code(ana), new_key(ana)]
    kept = everything_in(database) + caplog.text
    assert codes.guest_of(ana.token) in kept
    assert not [one for one in secrets if one in kept or one.replace("-", "") in kept]


def resume(url, **headers):
    http.cookies.clear()
    return http.post(f"{url}/api/guests/resume", headers=headers)


def test_the_cookie_brings_back_the_token_and_signs_nothing(server):
    ana = Guest(server)
    cookie, *flags = ana.post("/api/guests/resume", {}).headers["set-cookie"].split("; ")
    assert set(flags) == {"HttpOnly", "SameSite=strict", "Path=/api/guests", "Max-Age=34560000"}
    assert resume(server, Cookie=cookie).json() == {"token": ana.token}
    assert resume(server, Cookie=cookie + "x").json()["token"] != ana.token
    assert (
        http.post(f"{server}/api/guests", headers={"Cookie": cookie}).json()["token"] != ana.token
    )
    for route in ("link", "key", "sign-out", "forget"):
        answer = http.post(f"{server}/api/guests/{route}", json={}, headers={"Cookie": cookie})
        assert code_of(answer) == "bad_token"
    another_device(ana).post("/api/guests/sign-out", {})
    assert resume(server, Cookie=cookie).json()["token"] != ana.token


@pytest.mark.parametrize(
    "elsewhere",
    [{"Origin": "http://localhost:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_another_site_can_neither_read_nor_replace_the_cookie(server, elsewhere):
    cookie = resume(server).headers["set-cookie"].partition(";")[0]
    answer = resume(server, Cookie=cookie, **elsewhere)
    assert code_of(answer) == "bad_origin"
    assert "set-cookie" not in answer.headers


def test_over_https_the_cookie_is_secure(serve):
    site = "https://pusoy.example"
    answer = resume(serve(public_url=site), Origin=site, Host="pusoy.example")
    cookie, *flags = answer.headers["set-cookie"].split("; ")
    assert cookie.startswith("__Host-pusoy=")
    assert {"Secure", "HttpOnly", "Path=/"} <= set(flags)
