import random

import pytest

from pusoy.bots.dos.easy import EasyBot
from pusoy.dos import PASS, Deal, Rules, beats
from tests.dos.house import random_positions
from tests.refusals import refused


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("3C 9C 9S 9H KD", "3C"),
        ("3C 3S 3H 9C", "3C 3S 3H"),
        ("3C 3S 4C 5C 6C 7C 7D", "3C 4C 5C 6C 7D"),
        ("3C 4S 5S 6S 7S 2D AD", "3C 4S 5S AD 2D"),
        ("3C 5S 6S 7S 8S 9S", "3C"),
    ],
)
def test_it_leads_the_weakest_longest_play_with_its_lowest_card(hand, lead):
    assert str(EasyBot().choose(Deal.start([hand, "QH"], leader=0).view(0))) == lead


@pytest.mark.parametrize(("hand", "lead"), [("3C 5C KD", "KD"), ("3C 5C 5S KD", "5C 5S")])
def test_the_last_card_rule_moves_it_to_the_lowest_card_it_may_play(hand, lead):
    deal = Deal.start([hand, "QH"], Rules(last_card_rule=True), leader=0)
    assert str(EasyBot().choose(deal.view(0))) == lead


def test_it_follows_with_the_weakest_play_and_passes_only_when_it_must():
    rng = random.Random(1)
    for _ in range(40):
        for deal in random_positions(rng):
            if deal.is_over:
                continue
            move, moves = EasyBot().choose(deal.view(deal.turn)), deal.legal_moves()
            assert move in moves
            assert (move == PASS) == (moves == (PASS,))
            if deal.table and move != PASS:
                assert not any(beats(move, other, deal.rules) for other in moves if other != PASS)


def test_it_refuses_a_view_with_no_decision():
    deal = Deal.start(["3C", "4C"])
    with refused("not_your_turn"):
        EasyBot().choose(deal.view(1))
    with refused("deal_over"):
        EasyBot().choose(deal.play("3C").view(0))
