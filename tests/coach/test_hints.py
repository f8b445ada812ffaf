import random
from dataclasses import replace

import pytest

from pusoy import DECK, coach, parse_cards
from pusoy.bots.dos.normal import NormalBot
from pusoy.bots.dos.split import fewest_plays
from pusoy.dos import Deal, Rules, beats, classify, plays_in
from pusoy.dos.view import Turn
from tests.dos.house import random_positions, random_rules
from tests.refusals import refused


@pytest.mark.parametrize("strong", [False, True])
def test_a_hint_lists_every_legal_move_once_and_explains_the_first(strong):
    rng = random.Random(2)
    for deal in [deal for _ in range(3) for deal in random_positions(rng) if not deal.is_over][::3]:
        view = deal.view(deal.turn)
        found = coach.hint(view, strong=strong, effort=0.02)
        assert sorted(str(one.move) for one in found) == sorted(map(str, view.legal_moves()))
        assert all(one.reason for one in found[:3])
        assert strong or found[0].move == NormalBot().choose(view)


def test_a_forced_win_is_found_and_named():
    view = coach.position("4C 7D AD 2D", played="2C 2S 2H", left=[1, 5, 5])
    assert coach.hint(view)[0].reason.key != "coach.reason.runs_out"
    view = coach.position("4C AD 2D", played="2C 2S 2H", left=[1, 5, 5])
    best = coach.hint(view)[0]
    assert (str(best.move) in ("AD", "2D"), best.reason.key) == (True, "coach.reason.runs_out")


def test_hidden_cards_change_no_hint():
    deal = Deal.shuffled(seed=4)
    hands = list(deal.hands)
    one, other = [seat for seat in range(4) if seat != deal.turn][:2]
    hands[one], hands[other] = hands[other], hands[one]
    views = [twin.view(deal.turn) for twin in (deal, replace(deal, hands=tuple(hands)))]
    assert coach.hint(views[0], effort=0.1) == coach.hint(views[1], effort=0.1)


def test_a_hint_needs_a_turn():
    deal = Deal.start(["3C", "4C"])
    with refused("not_your_turn"):
        coach.hint(deal.view(1))


def test_the_strong_bot_takes_a_position_with_most_of_the_deck_gone():
    deal = Deal.shuffled(seed=1)
    gone = [card for hand in deal.hands for card in hand[2:]]
    view = coach.position(deal.hands[0][:2], played=gone, left=[2, 2, 2])
    assert len(coach.hint(view, effort=0.1)) == len(view.legal_moves())


def test_the_tracker_agrees_with_trying_every_unseen_play():
    rng, verdicts = random.Random(3), set()
    for _ in range(150):
        rules, deck = random_rules(rng), rng.sample(DECK, 52)
        hand, unseen = deck[: rules.hand_size], rng.randint(6, 20)
        left = [rng.randint(1, min(unseen, 7))]
        view = coach.position(hand, replace(rules, opener="winner"), left=left)
        gone = [Turn(0, classify(card, rules)) for card in deck[len(hand) : -unseen]]
        view = replace(view, history=tuple(gone))
        tracker, longest = coach.Tracker(view), left[0]
        assert len({*tracker.gone, *tracker.unseen, *view.hand}) == 52
        threats = [p for p in plays_in(tracker.unseen, view.rules) if len(p.cards) <= longest]
        best = {(p.kind, len(p.cards)): p for p in threats}
        for play in plays_in(view.hand, view.rules):
            beaten = any(beats(threat, play, view.rules) for threat in best.values())
            assert tracker.can_be_beaten(play) == beaten
            verdicts.add((len(play.cards), beaten))
        assert not any(map(tracker.can_be_beaten, tracker.unbeatable()))
    assert len(verdicts) == 10


def test_a_long_suit_is_one_unbeatable_flush_not_hundreds():
    view = coach.position("3D 4D 5D 7D 8D 9D JD QD KD 2D", left=[4, 4, 4])
    assert [str(play) for play in coach.Tracker(view).unbeatable()] == ["2D", "9D JD QD KD 2D"]


def test_plans_use_every_card_once_and_begin_with_the_fewest():
    for seed in range(20):
        hand = Deal.shuffled(seed=seed).hands[0]
        found = coach.plans(hand)
        assert [*map(len, found)] == sorted(map(len, found))
        assert len(found[0]) == fewest_plays(hand) >= len(found[-1]) - 2
        for plan in found:
            assert tuple(sorted(card for play in plan for card in play.cards)) == hand


def test_a_position_knows_the_table_and_what_has_gone():
    view = coach.position("4C 9S", table="8C", played="8C 2D", left=[3, 4, 13])
    assert (view.table, view.table_seat, view.passed) == (classify("8C"), 2, {3})
    assert sorted(view.played) == [*parse_cards("8C 2D")]


def test_a_position_may_have_seats_that_are_out_or_a_spare_card():
    view = coach.position("4C 9S", "places", table="8C", left=[3, 4, 0])
    assert (view.places, view.table_seat, view.passed) == ((3,), 2, set())
    assert coach.hint(view, effort=0.05)
    with refused("bad_cards_left"):
        coach.position("4C 9S", "places", left=[0, 0])
    deal = Deal.shuffled(Rules(hand_size=17, spare_card=True), 3, seed=1)
    assert coach.position(deal.hands[deal.turn], deal.rules).legal_moves() == deal.legal_moves()
    assert coach.position(deal.hands[deal.turn - 1], deal.rules).opening_card is None


def test_an_untouched_deal_must_be_opened_with_its_lowest_card():
    deal = Deal.shuffled(seed=1)
    assert coach.position(deal.hands[deal.turn]).legal_moves() == deal.legal_moves()
    assert coach.position(deal.hands[deal.turn - 1]).opening_card is None
    assert coach.position(deal.hands[deal.turn], Rules(opener="winner")).opening_card is None


def test_a_whole_hand_with_the_opening_card_cannot_be_following():
    hand = "3C 3S 3H 4C 5C 6C 7C 7D 9S JH KC AD 2D"
    for facts in {"table": "5D", "left": [13, 13, 12]}, {"table": "5D"}, {"left": [12]}:
        with refused("opening_card_held", "3C", "opener=winner"):
            coach.position(hand, **facts)
        for rules in Rules(opener="winner"), Rules(suit_order="DCHS"):
            assert coach.position(hand, rules, **facts).legal_moves()
        assert coach.position(hand[:-3], **facts).legal_moves()


def test_every_real_position_is_accepted_with_or_without_its_counts():
    rng = random.Random(5)
    for deal in [deal for _ in range(12) for deal in random_positions(rng) if not deal.is_over]:
        view = deal.view(deal.turn)
        facts = {"table": view.table.cards if view.table else (), "played": view.played}
        left = view.counts[deal.turn + 1 :] + view.counts[: deal.turn]
        made = coach.position(view.hand, view.rules, left=left, **facts)
        assert not deal.history or made.legal_moves() == view.legal_moves()
        assert coach.position(view.hand, view.rules, **facts).hand == view.hand


@pytest.mark.parametrize(
    ("hand", "facts", "code", "named"),
    [
        ("", {}, "bad_hand_size", "not 0"),
        ("3C 4C", {"table": "4C"}, "held_and_on_table", "4C"),
        ("3C 4C", {"played": "5C 3C"}, "held_and_played", "3C"),
        ("3C", {"table": "5C 6C"}, "table_is_no_play", "5C 6C"),
        ("3C", {"left": []}, "bad_opponent_count", "not 0"),
        ("3C", {"left": [1, 1, 1, 1]}, "bad_opponent_count", "not 4"),
        ("3C", {"left": [0, 1, 1]}, "bad_cards_left", "0"),
        ("3C", {"left": [14]}, "bad_cards_left", "14"),
        ("3C", {"left": [13], "table": "5C"}, "nobody_played_table", "5C"),
        ("3C", {"left": [13], "played": "3D4D5D6D7D8D9DTDJDQDKDAD2D"}, "too_many_cards", "26"),
    ],
)
def test_an_impossible_position_is_named(hand, facts, code, named):
    with refused(code, named):
        coach.position(hand, **facts)
