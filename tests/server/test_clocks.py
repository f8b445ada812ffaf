"""Timers, absence and coming back."""

import asyncio
import threading
import time

import pytest

from pusoy import chinese, games
from pusoy.server.common.config import Waits
from tests.server.clients import Guest, eventually, in_phase, must_act, play_on, seated
from tests.server.live import live_server, read_deal, stacked

HANDS = "3C 4C 5C 6C", "7S 8S 9S TS"


def is_away(socket, member):
    return next(one["away"] for one in socket.sync()["members"] if one["id"] == member)


def test_timeouts_pass_then_hand_the_seat_to_a_bot_until_its_player_is_back(serve, skip_ahead):
    ana, ben = seated(serve(dealer=stacked(*HANDS)), timer=10)
    ana.play("3C")
    skip_ahead(11)
    ana.play("4C")
    assert ana.screen["history"][1]["move"]["cards"] == []
    skip_ahead(11)
    ana.play("5C")
    assert is_away(ana, ben.member)
    ana.until(lambda state: state["deal"]["screen"]["table"]["cards"] == ["7S"])
    ben.do("back")
    assert ben.state["seats"][1]["bot"] is None


def test_a_timeout_submits_the_draft_or_else_a_legal_setting(serve, skip_ahead, tmp_path):
    rows = {"front": "3C 4D 6S", "middle": "7C 7D 8S 9H JC", "back": "KC KD KS QH 2C"}
    url = serve(dealer=stacked(" ".join(rows.values()), "3D 3S 4C 5H 6D 8C 9D TS JD QC AC AD 2D"))
    ana, ben = seated(url, game="chinese", timer=10)
    draft = {"type": "set", **{row: cards.split() for row, cards in rows.items()}}
    assert ben.refusal("draft", decision=ben.deal["decision"], action=draft) == "card_not_held"
    ana.do("draft", decision=ana.deal["decision"], action=draft)
    assert set(ana.guest.join(ana.code).deal["draft"]["front"]) == set(draft["front"])
    assert ben.sync()["deal"]["draft"] is None
    skip_ahead(11)
    ana.until(in_phase("between"))
    record = read_deal(tmp_path / "0.db", ana.deal["replay"])
    settings = {
        one.seat: chinese.Setting(*(one.action[row] for row in rows)) for one in record.actions
    }
    assert settings[0] == chinese.Setting(*rows.values())
    assert settings[1].is_legal


def test_going_out_during_a_countdown_leaves_the_next_deal_clean(serve, skip_ahead):
    ana, ben = seated(serve(dealer=stacked("3C", "4C")), timer=10)
    skip_ahead(6)
    ana.play("3C")
    assert ana.state["clock"] is None
    play_on([ana, ben], in_phase("playing"))
    assert ana.state["clock"]["remaining"] == 10
    skip_ahead(5)  # past the first deal's deadline
    time.sleep(0.1)  # for a stale timeout to show itself
    assert ana.sync()["deal"]["screen"]["history"] == []


@pytest.mark.parametrize("people", [1, 2])
def test_rejoining_four_seconds_into_a_ten_second_turn_shows_six(serve, skip_ahead, people):
    ana, *_ = seated(serve(dealer=stacked(*HANDS)), people, timer=10)
    ana.close()
    skip_ahead(4)
    assert ana.guest.join(ana.code).state["clock"] == {
        "remaining": 6,
        "total": 10,
    }


def test_a_phone_asleep_for_ten_minutes_wakes_to_the_same_cards_and_a_full_turn(serve, skip_ahead):
    url = serve(dealer=stacked(*HANDS))
    (ana,) = seated(url, 1, timer=10)
    watcher = Guest(url, "Cel").join(ana.code)
    ana.close()
    watcher.until(lambda state: state["notice"] == "paused")
    skip_ahead(600)
    back = ana.guest.join(ana.code)
    assert back.deal == ana.deal
    assert back.state["clock"]["remaining"] == 10


def test_a_card_that_a_bot_played_for_someone_absent_is_gone_when_they_return(serve):
    ana, ben = seated(serve(dealer=stacked(*HANDS), waits=Waits(absence=0.05)))
    ben.close()
    ana.play("3C")
    ana.until(must_act)
    back = ben.guest.join(ana.code)
    assert back.screen["hand"] == ["8S", "9S", "TS"]
    assert (back.state["seat"], back.state["seats"][1]["bot"]) == (1, None)


def test_a_player_whose_old_socket_closes_after_the_new_one_opens_is_present(serve, game):
    ana, ben = seated(serve(waits=Waits(absence=0.05)), game=game)
    new = ben.guest.join(ana.code)
    ben.close()
    time.sleep(0.2)
    assert [(one["online"], one["away"]) for one in ana.sync()["members"]] == [(True, False)] * 2
    assert new.screen["hand"] == ben.screen["hand"]


def test_an_absent_host_is_stood_in_for_but_not_thrown_out(serve):
    ana, ben = seated(serve(waits=Waits(absence=0.05)), start=False)
    ana.close()
    ben.until(lambda state: state["host"] == ben.member)
    assert ben.refusal("remove", member=ana.member) == "cannot_remove"
    assert ana.guest.join(ana.code).state["host"] == ana.member


def test_the_next_deal_does_not_wait_for_ever(serve):
    ana, _ = seated(serve(dealer=stacked("3C", "4C"), waits=Waits(next_deal=0.1)))
    ana.play("3C")
    ana.do("ready")
    assert ana.until(in_phase("playing"))["match"]["played"] == 1


def test_a_room_with_nobody_in_it_has_nothing_running(serve, game, monkeypatch):
    jobs = []
    start = asyncio.create_task

    def noting(work, **options):
        task = start(work, **options)
        if work.__qualname__.startswith("JobRunner"):
            jobs.append(task)
        return task

    monkeypatch.setattr(asyncio, "create_task", noting)
    (ana,) = seated(serve(), 1, game=game, timer=60, pace="relaxed")
    eventually(lambda: jobs)
    ana.close()
    eventually(lambda: all(job.done() for job in jobs))
    assert ana.guest.join(ana.code).state["seq"] == ana.state["seq"]


def test_a_restart_keeps_seats_cards_and_chat_and_adds_time(database, game, skip_ahead):
    with live_server(database) as url:
        ana, ben = seated(url, game=game, timer=10, deals=1)
        ana.do("say", id="once", text="Tara")
        play_on([ana, ben], lambda state: state["seq"] > ana.deal["id"] + 2)
    assert ana.wait_closed() == 1012
    with live_server(database) as url:
        ana.guest.url = ben.guest.url = url
        back = [old.guest.join(old.code) for old in (ana, ben)]
        assert [new.deal for new in back] == [ana.deal, ben.deal]
        assert back[1].state["clock"]["remaining"] == 25
        back[0].do("say", id="once", text="Tara")
        assert [line["seq"] for line in back[0].latest["chat"]["lines"]] == [ana.deal["id"] + 1]
        play_on(back)


def test_a_strong_bot_plays_while_its_search_is_being_compiled(serve, monkeypatch):
    warm = threading.Event()
    monkeypatch.setattr(games.GAMES["dos"].bots, "warm_up", warm.wait)
    monkeypatch.setattr("pusoy.bots.dos.is_ready", lambda level: False)
    monkeypatch.setattr("pusoy.bots.dos.can_search", lambda wait: wait and warm.wait())
    url = serve(dealer=stacked(*reversed(HANDS)))
    try:
        (me,) = seated(url, 1, bot_level="master")
        state = me.until(must_act)
        assert state["deal"]["screen"]["history"]
        assert state["notice"] is None
    finally:
        warm.set()
