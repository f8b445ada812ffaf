"""The kernel against `pusoy.dos`, move for move."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

from pusoy.bots.dos.kernel import state
from pusoy.bots.dos.kernel.bits import DECK, draw, new_random
from pusoy.bots.dos.kernel.moves import ANY, MAX_MOVES, add_fives, legal_moves, strength
from pusoy.bots.dos.kernel.tables import KIND_SHIFT, tables_for, to_bits, to_cards
from pusoy.cards import DECK as CARDS
from pusoy.dos import Deal, Rules, classify, scoring
from tests.dos.house import lumpy_deal, random_deal, random_rules

MOVES = np.empty(MAX_MOVES, np.int64)


def play_side_by_side(deal, rng):
    rules, players = deal.rules, len(deal.hands)
    tables, twin = tables_for(rules), np.zeros(1, state.DEAL)[0]
    twin["hands"][:players] = [to_bits(hand, rules) for hand in deal.hands]
    state.start(twin, players, -1 if deal.opening_card else deal.turn)
    answers = set()
    while not deal.is_over:
        moves = deal.legal_moves()
        found = MOVES[: legal_moves(tables, twin, MOVES)].tolist()
        assert sorted(found) == sorted(to_bits(move.cards, rules) for move in moves), deal
        assert np.bitwise_count(found).tolist() == [len(move.cards) for move in moves]
        # Evenly by kind, so that bombs and passes are as common as singles.
        kind = rng.choice(sorted({move.kind for move in moves}))
        move = rng.choice([move for move in moves if move.kind == kind])
        if deal.table and move.cards:
            answers.add(tuple((play.kind, len(play.cards)) for play in (move, deal.table)))
        deal = deal.apply(move)
        state.step(tables, twin, to_bits(move.cards, rules))
        assert twin["turn"] == deal.turn
        assert to_cards(twin["table"], rules) == (deal.table.cards if deal.table else ())
        assert [twin["places"][seat] for seat in deal.places] == [*range(len(deal.places))]
        assert twin["passed"] == sum(1 << seat for seat in deal.passed)
    assert twin["winner"] == deal.winner
    assert legal_moves(tables, twin, MOVES) == 0
    assert tuple(state.points(tables, twin, seat) for seat in range(players)) == deal.points()
    assert state.loser(twin) == scoring.loser(deal.hands, rules)
    for goal in (state.POINTS, state.WIN, state.SURVIVE):
        payoffs = [state.payoff(tables, twin, seat, goal) for seat in range(players)]
        assert sum(payoffs) == pytest.approx(0)
        assert payoffs[deal.winner] == max(payoffs)
    return answers


def test_deals_agree_under_random_house_rules():
    rng = random.Random(1)
    for _ in range(400):
        play_side_by_side(random_deal(rng), rng)


def test_deals_agree_when_hands_are_rich_in_bombs_and_twos():
    rng = random.Random(2)
    for _ in range(200):
        cards = rng.sample(CARDS[-28:], 28)
        hands = [cards[: rng.randint(1, 3)], cards[3:16], cards[16:]]
        play_side_by_side(Deal.start(hands, random_rules(rng)), rng)


def test_deals_agree_when_bombs_meet():
    rng, answers = random.Random(3), set()
    for _ in range(1500):
        answers |= play_side_by_side(lumpy_deal(rng), rng)
    bombs = [("four-of-a-kind", 4), ("four-of-a-kind", 5), ("straight-flush", 5)]
    tables = [*bombs, ("single", 1), ("pair", 2), ("triple", 3), ("two-pair", 4), ("full-house", 5)]
    assert answers >= set(product(bombs, tables))


@pytest.mark.parametrize(
    ("preset", "kinds"),
    [("standard", [10_200, 5_108, 3_744, 624, 40]), ("classic", [9_180, 5_112, 3_744, 624, 36])],
)
def test_the_whole_deck_holds_the_known_five_card_hands(preset, kinds):
    tables = tables_for(Rules.preset(preset))
    fives = MOVES[: add_fives(tables, DECK, ANY, MOVES, 0)].tolist()
    assert len(set(fives)) == len(fives)
    found = Counter(strength(tables, five) >> KIND_SHIFT for five in fives)
    assert [found[kind] for kind in range(5)] == kinds


def test_five_card_hands_rank_as_the_rules_rank_them():
    rng = random.Random(3)
    for _ in range(20):
        rules = random_rules(rng)
        tables = tables_for(rules)
        fives = rng.sample(MOVES[: add_fives(tables, DECK, ANY, MOVES, 0)].tolist(), 500)
        ours = [strength(tables, five) for five in fives]
        theirs = [classify(to_cards(five, rules), rules).strength for five in fives]
        places = [np.unique(each, return_inverse=True)[1].tolist() for each in (ours, theirs)]
        assert places[0] == places[1]


def test_the_buffer_holds_every_lead_of_the_largest_hand():
    deal = np.zeros(1, state.DEAL)[0]
    deal["hands"][:2] = DECK - 1, 1
    state.start(deal, 2, 0)
    roomy = np.empty(2 * MAX_MOVES, np.int64)
    tables = tables_for(Rules(straights="both", four_cards="two-pair"))
    assert 21_000 < legal_moves(tables, deal, roomy) < MAX_MOVES


@pytest.mark.parametrize("wanted", [0, 3, 13, 20])
def test_every_card_is_as_likely_to_be_drawn(wanted):
    cards, pool = new_random(4), (1 << 20) - 1 << 7
    hands = np.array([draw(cards, pool, wanted) for _ in range(4000)])
    assert set(np.bitwise_count(hands & pool)) == set(np.bitwise_count(hands)) == {wanted}
    shares = [(hands >> card & 1).mean() for card in range(7, 27)]
    assert shares == pytest.approx([wanted / 20] * 20, abs=0.03)


def test_the_spare_card_goes_to_the_seat_that_then_opens():
    deal, cards = np.zeros(1, state.DEAL)[0], new_random(6)
    for _ in range(200):
        state.shuffle(tables_for(Rules(hand_size=17, spare_card=True)), deal, 3, -1, cards)
        assert (deal["hands"].sum(), deal["opening"]) == (DECK, 1)
        assert np.bitwise_count(deal["hands"][deal["turn"]]) == 18


def test_a_shuffle_deals_whole_hands_with_no_card_twice():
    deal = np.zeros(1, state.DEAL)[0]
    state.shuffle(tables_for(Rules(hand_size=9)), deal, 3, -1, new_random(5))
    assert np.bitwise_count(deal["hands"]).tolist() == [9, 9, 9, 0]
    assert np.bitwise_count(deal["hands"].sum()) == 27
    assert deal["hands"][deal["turn"]] & deal["opening"]
