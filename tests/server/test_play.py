"""Moves: what is refused, what is applied once, and who is asked next."""

import json
import threading

import pytest

from pusoy import dos, parse_cards
from pusoy.dos.labels import label
from pusoy.room.present import Presenter
from tests.server.clients import TIMEOUT, Guest, choose, code_of, must_act, play_on, seated
from tests.server.live import stacked


@pytest.mark.parametrize("straights", dos.Rules.OPTIONS["straights"].values)
def test_a_straight_gets_the_librarys_answer(serve, straights):
    run = "JC QS KH AD 2C"
    url = serve(dealer=stacked(f"3C 2D {run}", "4C 5C"))
    ana, ben = seated(url, rules={"straights": straights})
    ana.play("3C")
    ben.play("")
    counts = dos.classify(parse_cards(run), dos.Rules(straights=straights)) is not None
    offered = [set(play["cards"]) for play in ana.sync()["deal"]["screen"]["plays"]]
    preview = ana.ask("preview", action={"type": "play", "cards": run.split()})["preview"]
    assert (set(run.split()) in offered) == (preview["refusal"] is None) == counts
    assert (ana.act(run)["type"] == "ack") == counts


def test_a_wrong_opening_is_refused_by_name_and_changes_nothing(serve):
    ana, ben = seated(serve(dealer=stacked("3C 4C", "5C 6C")))
    before = ana.sync()
    assert "3♣" in ana.act("4C")["reason"]["message"]
    assert code_of(ana.act("5C")) == "card_not_held"
    assert code_of(ana.act(action={"type": "fold"})) == "bad_dos_action"
    assert code_of(ben.act("5C", decision=ana.deal["decision"])) == "not_pending"
    assert ana.sync() == before


def test_a_bot_that_won_leads_the_next_deal_without_the_lowest_card(serve):
    hands = iter([("4C 5C", "3C"), ("3C 4C", "9C KD")])
    url = serve(dealer=lambda *asked: stacked(*next(hands))(*asked))
    guest = Guest(url)
    ana = guest.join(guest.create(start=True, players=2, rules={"opener": "winner"}))
    play_on([ana], must_act)
    assert ana.state["match"]["played"] == 1
    assert ana.screen["table"]["cards"] == ["9C"]


def test_passing_to_a_player_on_one_card_is_refused(serve):
    url = serve(dealer=stacked("9C 2D 2H", "TC KH", "AS"))
    ana, ben, _ = seated(url, 3, rules={"last_card_rule": True})
    ana.play("9C")
    ben.until(must_act)
    assert code_of(ben.act("")) == "must_beat_single"


def test_a_bot_knows_its_seat_and_who_is_next(serve):
    hands = "3C 4D 6D 8D TD QD", "5C 7S 9H JC AS", "4C 4S 6C", "KD"
    guest = Guest(serve(dealer=stacked(*hands)))
    ana = guest.join(guest.create(start=True, rules={"last_card_rule": True}))
    ana.play("3C")
    ana.until(lambda state: len(state["deal"]["screen"]["history"]) > 1)
    # It would have had to play its ace if it took the seat with one card to be next.
    assert ana.screen["history"][1]["seat"] == 1
    assert ana.screen["history"][1]["move"]["cards"] == ["5C"]


def test_a_pass_sent_twice_or_late_changes_nothing_and_brings_the_view(serve):
    ana, ben = seated(serve(dealer=stacked("3C 4C 5C", "6C 7C")))
    ana.play("3C")
    ben.until(must_act)
    first = {"type": "act", "id": "a", "decision": ben.deal["decision"], "action": {"type": "pass"}}

    def reply_to(message):
        seq = ben.sync()["seq"]
        ben.send(message)
        reply = ben.next()
        assert ben.next()["seq"] == seq
        return reply

    ben.do(**first)
    assert reply_to(first) == {"type": "ack", "id": "a"}
    assert code_of(reply_to({**first, "id": "b"})) == "not_pending"
    ana.play("4C")
    assert code_of(reply_to({**first, "id": "c"})) == "stale"


def test_a_resent_command_applies_once_from_any_tab(server):
    ana, ben = seated(server, start=False)
    for tab in (ana, ana, ana.guest.join(ana.code)):
        tab.do("say", id="once", text="Tara")
    ben.do("say", id="once", text="Sige")
    lines = Guest(server).join(ana.code).latest["chat"]["lines"]
    assert [line["text"] for line in lines] == ["Tara", "Sige"]


def test_settings_sent_at_the_same_moment_all_count_and_a_banker_meets_three(server):
    sockets = seated(server, 4, game="chinese", preset="banker", format="single")
    for socket in sockets:
        hand = socket.screen["hand"]
        action = {"type": "set", "front": hand[:3], "middle": hand[3:8], "back": hand[8:]}
        socket.send(
            {"type": "act", "id": "a", "decision": socket.deal["decision"], "action": action}
        )
    assert [socket.next("ack", "refused")["type"] for socket in sockets] == ["ack"] * 4
    accounts = sockets[0].sync()["deal"]["screen"]["reveal"]["accounts"]
    assert len({frozenset((one["seat"], one["opponent"])) for one in accounts}) == 3


def test_a_spectator_can_neither_act_nor_ask(server, game):
    ana, _ = seated(server, game=game)
    cel = Guest(server, "Cel").join(ana.code)
    assert cel.refusal("act", decision="0.0", action={}) == "only_watching"
    assert cel.refusal("preview", action={}) == "only_watching"
    assert cel.refusal("hint") == "only_watching"


def test_a_bot_that_fails_does_not_stall_its_room(server, monkeypatch, faults):
    monkeypatch.setattr("pusoy.bots.dos.easy.EasyBot.choose", lambda _, view: {}[str(view.hand)])
    guest = Guest(server)
    play_on([guest.join(guest.create(start=True, players=2, format="single"))])
    assert "KeyError" in (logged := "".join(faults()))
    assert "<Card" not in logged


def test_the_last_ready_deals_at_once_and_only_once(serve):
    ana, ben = seated(serve(dealer=stacked("3C", "4C")))
    ana.play("3C")
    ana.do("ready")
    ben.sync()
    seen = len(ben.heard)
    for _ in range(2):
        ben.do("ready", id="mine")
    states = [json.loads(text) for text in ben.heard[seen:] if '"type":"state"' in text]
    assert [(state["phase"], state["seq"]) for state in states] == [
        ("playing", ben.deal["id"] + 1)
    ] * 2


def test_each_language_at_a_table_gets_its_own_words(serve):
    url = serve(dealer=stacked("3C 3S 9D", "4C 4S 5D"))
    ana, _ = seated(url)
    tala = Guest(url, "Tala").join(ana.code, language="fil")
    ana.play("3C 3S")
    tala.sync()
    pair = dos.classify("3C 3S")
    for socket, language in (ana, "en"), (tala, "fil"):
        words = label(pair, dos.Rules()).render(language)
        assert socket.screen["table"]["label"] == words
        assert [turn["move"]["label"] for turn in socket.screen["history"]] == [words]
    assert ana.screen["table"] != tala.screen["table"]


def test_other_rooms_play_on_while_a_reveal_is_drawn_and_nobody_is_told_early(server, monkeypatch):
    began, go_on, draw = threading.Event(), threading.Event(), Presenter.drawn

    def slowly(*arguments):
        began.set()
        go_on.wait(TIMEOUT)
        return draw(*arguments)

    monkeypatch.setattr(Presenter, "drawn", slowly)
    ana, ben = seated(server, game="chinese")
    ana.play()
    last = {"id": "last", "decision": ben.deal["decision"], "action": choose(ben.screen)}
    ben.send({"type": "act", **last})
    assert began.wait(TIMEOUT)
    play_on(seated(server, preset="quick", format="single"))
    assert ana.refusal("preview", action={}) == "bad_chinese_action"  # and not "no_deal"
    go_on.set()
    assert [ben.next("ack")["id"], ben.next()["phase"]] == ["last", "between"]
    assert ben.screen["best"]
