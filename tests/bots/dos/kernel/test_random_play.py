"""The shortcuts of random play against the plain move generator and step."""

from collections import Counter

import numpy as np
import pytest

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel import random_play
from pusoy.bots.dos.kernel.bits import new_random, random_below
from pusoy.bots.dos.kernel.moves import MAX_MOVES, legal_moves
from pusoy.bots.dos.kernel.state import DEAL, start, step
from pusoy.bots.dos.kernel.tables import tables_for, to_bits
from pusoy.cards import parse_cards
from pusoy.dos import Rules

MOVES = np.empty(MAX_MOVES, np.int64)
TRIES = 100_000


@kernel
def play_many(tables, deals, quickly, moves, cards, endings):
    for ending in range(len(endings)):
        deals[1] = deals[0]
        deal = deals[1]
        if quickly:
            random_play.play_out_at_random(tables, deal, moves, cards)
        while deal.winner < 0:
            step(tables, deal, moves[random_below(cards, legal_moves(tables, deal, moves))])
        endings[ending] = deal.played


@pytest.mark.parametrize(
    ("hands", "options", "leader"),
    [
        (["3C 3S 3H 3D 4C 4S 5C 6C 7C", "8C 8D 9D TD JD QD", "5S 5H 5D 2C"], {}, -1),
        (["3C 4S 5C 6C AD 2C 2H", "7C 7S 7H 9C 9S KD", "8S 8H 8D"], {"straights": "high-two"}, 0),
        (["3C JC QC KC AC 2C 2S", "4C 4S 9H", "5C 5D TH", "6C KS KD"], {"straights": "both"}, 0),
        (["3C 7S 7H KD", "4C 9H 9S", "5C TD TH", "6C 8S AD"], {"passing": "lockout"}, -1),
        (["3C 2C 9H", "5C 5S 5H 5D 6C KD"], {"bomb_twos": True, "last_card_rule": True}, -1),
    ],
)
def test_every_ending_is_as_likely_as_it_is_move_by_move(hands, options, leader):
    rules, deals = Rules(**options), np.zeros(2, DEAL)
    deals[0]["hands"][: len(hands)] = [to_bits(parse_cards(hand), rules) for hand in hands]
    start(deals[0], len(hands), leader)
    endings = np.empty((2, TRIES), np.int64)
    for quickly in (0, 1):
        play_many(tables_for(rules), deals, quickly, MOVES, new_random(quickly), endings[quickly])
    plain, quick = (Counter(row.tolist()) for row in endings)
    # Each term is a chi-square with a mean of 1 if the two agree.
    terms = [(plain[key] - quick[key]) ** 2 / total for key, total in (plain + quick).items()]
    assert abs(sum(terms) - len(terms)) < 4 * (2 * len(terms)) ** 0.5
    assert max(terms) < 25


@pytest.mark.parametrize(("players", "size"), [(4, 13), (3, 17), (2, 9)])
def test_a_random_deal_uses_each_card_once_and_ends(players, size):
    deal, tables = np.zeros(1, DEAL)[0], tables_for(Rules(hand_size=size))
    assert random_play.play_random_deals(tables, deal, players, 10, MOVES, new_random(1)) > 10
    assert deal["hands"][deal["winner"]] == 0
    assert np.bitwise_count(deal["played"] + deal["hands"].sum()) == players * size
