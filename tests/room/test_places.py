"""Playing on for places, through a whole room."""

import itertools
import json
import re
from dataclasses import replace

import pytest
from msgspec import json as wire

from pusoy import parse_cards
from pusoy.room.present import Presenter, Viewer
from tests.refusals import refused
from tests.room.hosts import Host

ENDINGS = ("places", "places-free-lead")
MIXES = [
    {"ending": ending, "passing": passing, "last_card_rule": guards}
    for ending, passing, guards in itertools.product(ENDINGS, ("reenter", "lockout"), (False, True))
]
FOUR = ("Ana", "Ben", "Cel", "Dan")


def dealt(names, *hands, **settings):
    host = Host(*names, players=len(hands), **settings)
    host.policy = replace(host.policy, dealer=lambda n, _: tuple(map(parse_cards, hands[:n])))
    host.send(1, "start")
    return host


def sent(host, member, presenter=None):
    [state] = (presenter or Presenter()).states(
        host.room, [Viewer(member, "en")], host.online, None, host.now
    )
    return json.loads(wire.encode(state))


def play(host, *moves):
    """Each is a seat, which must be the one asked, and its cards."""
    for seat, cards in moves:
        assert list(host.room.deal.pending) == [seat]
        action = {"type": "play", "cards": cards.split()} if cards else {"type": "pass"}
        host.send(seat + 1, "act", decision=host.room.deal.pending[seat], action=action)


@pytest.mark.parametrize("passing", ["reenter", "lockout"])
def test_a_last_play_stands_until_each_of_the_others_has_passed_once(passing):
    rules = {"ending": "places", "passing": passing}
    host = dealt(FOUR, "3C", "4C 5C", "6C 7C", "8C 9C", rules=rules)
    play(host, (0, "3C"))
    screen = sent(host, 1)["deal"]["screen"]
    assert (screen["places"], screen["hand"], screen["scores"]) == ([0], [], None)
    play(host, (1, ""), (2, ""))
    assert sent(host, 1)["deal"]["screen"]["table"]["cards"] == ["3C"]
    play(host, (3, ""))
    assert sent(host, 1)["deal"]["screen"]["table"] is None
    with refused("nothing_to_skip"):
        host.send(1, "skip")
    play(host, (1, "4C"), (2, "6C"), (3, "8C"), (1, ""), (2, ""), (3, "9C"))
    play(host, (1, ""), (2, ""), (1, "5C"))
    assert host.room.match.points == (3, -1, -3, 1)


def test_under_lockout_a_last_play_with_nobody_left_to_answer_clears_at_once():
    rules = {"ending": "places", "passing": "lockout"}
    host = dealt(FOUR, "3C KC", "4C 5C", "6C 7C", "8C 9C TC", rules=rules)
    play(host, (0, "3C"), (1, ""), (2, ""), (3, "8C"), (0, "KC"), (3, ""), (1, "4C"))
    assert [turn["leads"] for turn in sent(host, 1)["deal"]["screen"]["history"]][-2:] == [0, 1]


def test_the_last_card_rule_looks_past_someone_who_is_out():
    rules = {"ending": "places-free-lead", "last_card_rule": True}
    host = dealt(FOUR[:3], "3C", "4C 5C", "6C 7C KC", rules=rules)
    play(host, (0, "3C"), (1, "4C"))
    screen = sent(host, 3)["deal"]["screen"]
    assert ([one["cards"] for one in screen["plays"]], screen["can_pass"]) == ([["KC"]], False)


@pytest.mark.parametrize("rules", MIXES, ids=lambda rules: "-".join(map(str, rules.values())))
def test_no_turn_stalls_and_whoever_is_out_sees_no_hidden_card(rules):
    watched = 0
    for seed in range(6):
        host = Host(*FOUR[:3], seed=seed, cards=4, format="single", timer=10, rules=rules)
        host.send(1, "start")
        presenter = Presenter()
        while host.room.phase == "playing":
            deal = host.room.deal.state
            hidden = {str(card) for hand in deal.hands for card in hand}
            [turn] = host.room.deal.pending
            assert deal.hands[turn]
            for seat in set(deal.places) - {3}:
                state = sent(host, seat + 1, presenter)
                assert state["deal"]["screen"]["places"] == list(deal.places)
                assert state["deal"]["decision"] is None
                assert hidden.isdisjoint(re.findall(r'"(\w\w)"', json.dumps(state)))
                watched += 1
            host.run_next_job()  # a bot's move, or a person's timeout
        assert sorted(host.room.match.points) == [-3, -1, 1, 3]
    assert watched > 10


@pytest.mark.parametrize("format", ["points", "matira-matibay"])
@pytest.mark.parametrize("rules", MIXES, ids=lambda rules: "-".join(map(str, rules.values())))
def test_alone_against_bots_a_skip_ends_at_the_result_of_that_deal(rules, format):
    host = dealt(["Ana"], "3C", "4C 9S KD", "5H 7C 8D", "6C JS QH", rules=rules, format=format)
    for played in (1, 2):
        assert sent(host, 1)["skip"] is None
        play(host, (0, "3C"))
        assert sent(host, 1)["skip"] == "offered"
        host.send(1, "skip")
        began = host.now
        while host.jobs():
            assert sent(host, 1)["skip"] == "under_way"
            host.run_next_job()
        state = sent(host, 1)
        assert (host.now, state["skip"], state["match"]["played"]) == (began, None, played)
        assert state["deal"]["screen"]["scores"][0]["note"] == "1st place"
        host.send(1, "ready")
