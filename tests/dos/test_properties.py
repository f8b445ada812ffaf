"""What holds in every position of random deals under random house rules."""

import copy
import json
import pickle
import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from pusoy import DECK, IllegalMoveError, Match
from pusoy.cards import deal_hands
from pusoy.dos import PASS, beats
from pusoy.dos.game import GAME
from pusoy.dos.view import leads
from pusoy.match import COUNTED_FORMATS, FORMATS
from tests.dos.house import random_deal, random_positions, random_rules


@pytest.fixture(scope="module")
def deals():
    rng = random.Random(3)
    return [list(random_positions(rng)) for _ in range(120)]


def accepts(deal, cards):
    try:
        deal.play(cards)
    except IllegalMoveError:
        return False
    return True


def test_cards_are_conserved(deals):
    for positions in deals:
        dealt = sorted(sum(positions[0].hands, ()))
        assert len(set(dealt)) == len(dealt)
        for deal in positions:
            assert sorted(sum(deal.hands, deal.view(None).played)) == dealt


def test_scores_sum_to_zero_and_follow_the_order_of_going_out(deals):
    for *_, end in deals:
        assert sum(end.points()) == 0
        if end.rules.ending == "first-out":
            assert [gain > 0 for gain in end.points()] == [not hand for hand in end.hands]
            assert end.places == (end.winner,)
        else:
            assert sorted(end.places, key=lambda seat: -end.points()[seat]) == [*end.places]
            assert [seat for seat, hand in enumerate(end.hands) if hand] == [end.places[-1]]
            assert (end.winner, end.result().loser) == (end.places[0], end.places[-1])


def test_a_deal_ends_even_if_everyone_passes_whenever_they_can():
    rng = random.Random(4)
    for _ in range(100):
        deal = random_deal(rng)
        longest = len(deal.hands) ** 2 * max(map(len, deal.hands))
        while not deal.is_over:
            moves = deal.legal_moves()
            deal = deal.apply(PASS if PASS in moves else moves[0])
            assert len(deal.history) <= longest


def test_legal_moves_are_exactly_what_play_accepts(deals):
    rng = random.Random(5)
    positions = [deal for positions in deals for deal in positions[:-1]]
    short = [deal for deal in positions if len(deal.hands[deal.turn]) <= 8]
    guarded = [d for d in short if d.rules.last_card_rule and 1 in map(len, d.hands)]
    openings = [positions[0] for positions in deals if positions[0].rules.hand_size < 17]
    for deal in rng.sample(short, 300) + guarded[:100] + openings[:12] + rng.sample(positions, 20):
        hand = deal.hands[deal.turn]
        tried = (cards for size in range(6) for cards in combinations(hand, size))
        accepted = [cards for cards in tried if accepts(deal, cards)]
        assert sorted(move.cards for move in deal.legal_moves()) == sorted(accepted)


def test_turns_go_clockwise_and_each_play_beats_the_table(deals):
    for positions in deals:
        players, lockout = len(positions[0].hands), positions[0].rules.passing == "lockout"
        out, last_to_play = set(), None
        for deal, following in pairwise(positions[:-1]):
            seat, move = following.history[-1]
            assert seat == deal.turn
            if move == PASS:
                out.add(seat)
            else:
                assert deal.table is None or beats(move, deal.table, deal.rules)
                out, last_to_play = out if lockout else set(), seat
            still_in = [(seat + step) % players for step in range(1, players + 1)]
            still_in = [other for other in still_in if following.hands[other]]
            waiting = [other for other in still_in if other not in out | {last_to_play}]
            free_lead = deal.rules.ending == "places-free-lead" and seat not in still_in
            if free_lead or not waiting:
                leader = min(still_in, key=lambda other: (other - last_to_play) % players)
                assert (following.turn, following.table, following.passed) == (leader, None, set())
                out = set()
            else:
                assert following.turn == waiting[0]
                assert following.table is not None


def test_the_history_tells_which_turns_were_leads(deals):
    for *before, end in deals:
        assert leads(end.view(None)) == [deal.table is None for deal in before]


def test_a_view_does_not_change_when_unseen_cards_are_swapped(deals):
    rng = random.Random(6)
    for positions in deals:
        for deal in [positions[0], *rng.choices(positions[:-1], k=5)]:
            for seat in [None, *range(len(deal.hands))]:
                view = deal.view(seat)
                unseen = [card for card in DECK if card not in view.hand + view.played]
                rng.shuffle(unseen)
                hands = tuple(
                    hand if other == seat else tuple(unseen.pop() for _ in hand)
                    for other, hand in enumerate(deal.hands)
                )
                swapped = replace(deal, hands=hands)
                if deal.opening_card and not deal.history and seat != deal.turn:
                    swapped = replace(swapped, opening_card=hands[deal.turn][0])
                assert swapped.view(seat) == view


def test_deals_and_views_survive_pickling_and_copying(deals):
    for positions in deals[:20]:
        deal = positions[len(positions) // 2]
        for value in (deal, deal.view(deal.turn)):
            for twin in (pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)):
                assert {twin} == {value}
                assert twin.legal_moves() == value.legal_moves()


def test_a_deal_replays_from_its_actions_as_json(deals):
    for start, *_, end in deals[:30]:
        deal = start
        for seat, move in end.history:
            data = json.loads(json.dumps(GAME.dump_action(move)))
            deal = GAME.apply(deal, seat, GAME.parse_action(data))
        assert deal == end


@pytest.mark.parametrize("format", FORMATS)
def test_whole_matches_end_with_a_winner(format):
    rng = random.Random(format)
    for _ in range(5):
        rules = random_rules(rng)
        players = len(random_deal(rng, rules).hands)
        match = Match.start(format, players, 3 if format in COUNTED_FORMATS else None, target=1)
        while not match.is_over:
            hands = deal_hands(len(match.active), rules.hand_size, rng.getrandbits(32))
            winner = match.active.index(match.last_winner) if match.played else None
            deal = GAME.start(hands, rules, match.played, winner)
            while not deal.is_over:
                deal = deal.apply(rng.choice(deal.legal_moves()))
            match = match.record(GAME.result(deal))
            assert match.played <= 11
        assert match.winners
        assert sum(match.points) == 0
