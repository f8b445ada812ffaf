import random
from dataclasses import replace
from functools import cache

import pytest

from pusoy.bots.dos.endgame import sure_win
from pusoy.bots.dos.kernel.bits import DECK
from pusoy.bots.dos.kernel.tables import to_bits
from pusoy.cards import DECK as CARDS
from pusoy.dos import Deal, Play, Rules
from tests.dos.house import random_rules


def solved(view, unseen):
    return sure_win(view, view.legal_moves(), unseen)


@pytest.mark.parametrize(
    ("hands", "options", "first"),
    [
        (["4C 2D", "5C 6C"], {}, "2D"),
        (["4C 2H", "5C 6C"], {}, None),
        (["4C 5C 2D", "6C 7C"], {}, None),
        (["4C 4S 5C 5S 9H", "6C"], {}, "4C 4S"),
        (["3C 4C 5C 6C 7D 9H", "6S 7S 8S 9S"], {}, "3C 4C 5C 6C 7D"),
        (["3C 4C 5C 6C 7D 9H", "6S 7S 8S 9S KD"], {}, None),
        (["4C 2D", "5C 6C 7C 8C TD"], {"bomb_twos": True}, None),
        (["4C 2D", "5C 6C 7C 8C"], {"bomb_twos": True}, "2D"),
        (["4C 2H 2D", "5C 6C 7C 8C TD"], {"bomb_all": True}, None),
        (["4C 2D", "5C 6C 7C 8C"], {"bomb_all": True}, "2D"),
        (["4C 2D", "5C 6C 7C 8C"], {"bomb_all": True, "four_cards": "quads"}, None),
        (["4C 4S 5C 5S 9H", "6C 7C 8C"], {"four_cards": "two-pair"}, "4C 4S 5C 5S"),
        (["4C 2H 2D", "5C"], {"last_card_rule": True}, "2H 2D"),
    ],
)
def test_known_endings(hands, options, first):
    view = Deal.start(hands, Rules(**options), leader=0).view(0)
    move = solved(view, DECK ^ to_bits(view.hand, view.rules))
    assert (move and str(move)) == first


def test_a_sure_win_can_be_made_to_end_on_a_two():
    view = Deal.start(["AD 2D", "5C 6C"], Rules(twos_finish=True), leader=0).view(0)
    unseen, moves = to_bits(CARDS[:40], view.rules), view.legal_moves()[::-1]
    assert str(sure_win(view, moves, unseen)) == "2D"
    assert str(sure_win(view, moves, unseen, twos=1)) == "AD"
    assert sure_win(view, moves, to_bits(CARDS[:-1], view.rules), twos=1) is None


@cache
def runs_out(deal, seat):
    """By the rules alone: whether the seat goes out with nobody else ever able to play."""
    if deal.is_over:
        return True
    plays = [move for move in deal.legal_moves() if isinstance(move, Play)]
    if deal.turn != seat:
        return not plays and runs_out(deal.pass_turn(), seat)
    return any(runs_out(replace(deal.apply(play), history=()), seat) for play in plays)


def test_it_agrees_with_brute_force_when_the_other_hand_is_known():
    rng, wins = random.Random(1), 0
    for _ in range(400):
        cards, mine = rng.sample(CARDS[-24:], 16), rng.randint(2, 8)
        deal = Deal.start(
            [cards[:mine], cards[8 : rng.randint(9, 16)]], random_rules(rng), leader=0
        )
        move = solved(deal.view(0), to_bits(deal.hands[1], deal.rules))
        assert (move is not None) == runs_out(deal, 0), deal
        if move:
            assert runs_out(deal.apply(move), 0)
            wins += 1
    assert 50 < wins < 350
