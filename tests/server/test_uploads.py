"""Deals played elsewhere, joining a guest's History."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pusoy import dos, record
from pusoy.answers.uploads import MOST_DEALS, UPLOAD_BYTES
from pusoy.bots import dos_bot
from pusoy.server.common.codes import new_replay_id
from pusoy.server.common.config import Rate
from tests.server.clients import Guest, code_of, http
from tests.server.live import ROOMY

ROUTE = "/api/history/deals"


def played():
    deal = dos.Deal.shuffled(dos.Rules(hand_size=9), players=2, seed=1)
    while not deal.is_over:
        deal = deal.apply(dos_bot("easy").choose(deal.view(deal.turn)))
    return record.Record.from_deal(deal, ["Ana", "Maya"])


RECORD = played()
TEXT = record.dumps(RECORD)
UNFINISHED = record.dumps(record.Record("dos", RECORD.hands, rules=RECORD.rules))


def deal(**changes):
    return {"id": new_replay_id(), "at": 1000.5, "seat": 0, "record": TEXT, **changes}


def upload(guest, *deals):
    return guest.post(ROUTE, {"deals": deals}).json()


def history(guest):
    return guest.get("/api/history").json()["deals"]


def test_a_deal_counts_once_however_often_it_is_sent(server):
    ana, ben, sent = Guest(server), Guest(server), deal()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: upload(ana, sent, sent), range(4)))
    assert answers == [{"kept": [sent["id"]] * 2, "refused": []}] * 4
    upload(ben, {**sent, "seat": 1, "record": TEXT.replace("Ana", "Ben")})
    [row], result = history(ana), RECORD.result
    assert (row["at"], row["replay"], row["opponents"]) == (1000.5, sent["id"], ["Maya"])
    assert (row["points"], row["won"]) == (result.points[0], 0 in result.winners)
    assert history(ben) == []
    assert ben.get(f"/api/replays/{sent['id']}").json()["names"] == ["Ana", "Maya"]


def test_deals_may_share_a_time_but_not_come_from_the_future_and_practice_does_not_count(server):
    ana, practice = Guest(server), deal(counts=False)
    assert len(upload(ana, deal(), deal(), deal(at=1e300), practice, deal(seat=None))["kept"]) == 5
    newest, *others = (row["at"] for row in history(ana))
    assert (newest <= time.time(), others) == (True, [1000.5] * 2)
    assert ana.get(f"/api/replays/{practice['id']}").status_code == 200


def test_being_forgotten_deletes_an_uploaded_deal_or_takes_the_name_off_it(server):
    ana, deals = Guest(server), [deal(), deal(counts=False)]
    upload(ana, *deals)
    assert ana.post("/api/guests/forget", {}).is_success
    own, practice = (http.get(f"{server}/api/replays/{one['id']}") for one in deals)
    assert (own.status_code, practice.json()["names"]) == (404, ["Player 1", "Maya"])


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"id": "a/b"}, "bad_deal_id"),
        ({"at": -1}, "bad_time"),
        ({"seat": 2}, "bad_seat"),
        ({"seat": -1}, "bad_seat"),
        ({"record": UNFINISHED}, "one_finished_deal"),
        ({"record": f"{TEXT}\n{TEXT}"}, "one_finished_deal"),
        ({"record": f"{UNFINISHED}1: pass\n2: pass\n"}, "record_line"),
        ({"record": TEXT + "\n" * 9000}, "record_too_big"),
    ],
)
def test_a_bad_deal_is_refused_and_the_others_are_kept(server, change, code):
    ana, good = Guest(server), deal()
    answer = upload(ana, deal(**change), good)
    assert ([code_of(one) for one in answer["refused"]], answer["kept"]) == ([code], [good["id"]])
    assert len(history(ana)) == 1


def test_uploads_are_bounded(serve):
    url = serve(limits=replace(ROOMY, uploads_per_address=Rate(2, 1e-6)))
    ana = Guest(url)
    assert code_of(http.post(url + ROUTE, json={"deals": []})) == "bad_token"
    assert code_of(upload(ana, *[deal()] * (MOST_DEALS + 1))) == "too_many_deals"
    assert code_of(upload(ana, deal(record="a" * UPLOAD_BYTES))) == "message_too_big"
    assert code_of(upload(ana, deal(points=100))) == "bad_message"
    assert [code_of(one) for one in upload(ana, deal(), deal(), deal())["refused"]] == ["too_fast"]
    assert len(history(ana)) == 2
