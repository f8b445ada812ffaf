"""Known answers for places, bombs, four-card plays, the spare card and the penalties."""

import random
from dataclasses import replace

import pytest

from pusoy import DECK
from pusoy.cards import deal_hands, parse_cards
from pusoy.dos import Deal, Rules, beats, classify, plays_in
from pusoy.record import Record, dumps, loads
from tests.dos.house import random_deal, random_rules
from tests.refusals import refused

BOMBS = Rules(bomb_all=True, four_cards="quads")
TWO_PAIRS = Rules(four_cards="two-pair")
SPARE = Rules(hand_size=17, spare_card=True)


def played(hands, moves, **options):
    """The deal after these moves from seat 0's lead, and the seats that were asked."""
    deal, asked = Deal.start(hands, Rules(**options), leader=0), []
    for move in moves.split(", "):
        asked.append(deal.turn)
        deal = deal.play(move)
    return deal, asked


@pytest.mark.parametrize("passing", ["reenter", "lockout"])
def test_when_nobody_beats_a_last_play_the_next_seat_leads(passing):
    hands = ["KD", "4C 5C", "4S 5S", "4H 5H"]
    deal, asked = played(hands, "KD, pass, pass, pass", ending="places", passing=passing)
    assert (asked, deal.turn, deal.table, deal.passed) == ([0, 1, 2, 3], 1, None, set())
    assert (deal.places, deal.winner, deal.is_over) == ((0,), None, False)
    assert deal.view(0).revealed is None
    assert deal.view(0).legal_moves() == ()


def test_a_last_play_may_be_beaten_and_those_who_are_out_are_skipped():
    hands = ["3C", "4C 9C", "4S 5S", "4H 5H"]
    deal, asked = played(hands, "3C, pass, pass, 4H, 9C, pass, pass, 4C, pass, 5H", ending="places")
    assert asked == [0, 1, 2, 3, 1, 2, 3, 1, 2, 3]
    assert (deal.places, deal.winner, deal.points()) == ((0, 1, 3, 2), 0, (3, 1, -3, -1))
    assert (deal.result().winners, deal.result().loser) == ((0,), 2)


def test_a_free_lead_clears_the_table_at_once():
    deal, _ = played(["KD", "4C 5C", "4S 5S"], "KD", ending="places-free-lead")
    assert (deal.turn, deal.table, deal.table_seat) == (1, None, None)


@pytest.mark.parametrize(
    ("hands", "moves", "leader"),
    [
        (["3C 9C", "4C 5C", "4S 5S", "4H KH KS"], "3C, pass, pass, 4H, 9C, KH", 3),
        (["3C 9C", "4C 5C", "4S 5S", "4H KH"], "3C, pass, pass, 4H, 9C, KH", 1),
        (["3C 9C 9S", "4C 5C", "4S", "4H KH"], "3C, pass, 4S, pass, 9C", 0),
        (["3C 9C", "4C 5C", "4S", "4H KH"], "3C, pass, 4S, pass, pass", 3),
    ],
)
def test_under_lockout_the_table_clears_as_soon_as_nobody_is_left_to_ask(hands, moves, leader):
    before, _ = played(hands, moves.rpartition(", ")[0], ending="places", passing="lockout")
    deal, _ = played(hands, moves, ending="places", passing="lockout")
    assert before.table is not None
    assert (deal.turn, deal.table, deal.passed) == (leader, None, set())


def test_the_last_card_rule_guards_against_the_next_seat_still_in():
    hands = ["3C 6C 8C KC", "4C", "3S", "4H 4D 7H"]
    deal, _ = played(hands, "3C", ending="places")
    deal = replace(deal, rules=Rules(ending="places", last_card_rule=True))
    deal = deal.play("4C").pass_turn().pass_turn()
    assert (deal.turn, deal.view(0).next_seat) == (0, 2)
    assert [str(move) for move in deal.legal_moves()] == ["KC"]


@pytest.mark.parametrize(
    ("players", "points"), [(2, [-1, 1]), (3, [-2, 0, 2]), (4, [-3, -1, 1, 3])]
)
def test_places_are_paid_the_same_whatever_the_penalty(players, points):
    rules = Rules(ending="places", penalty="tiered", twos_held=True, twos_finish=True)
    deal = Deal.shuffled(rules, players, seed=1)
    while not deal.is_over:
        deal = deal.apply(deal.legal_moves()[0])
    assert [deal.points()[seat] for seat in reversed(deal.places)] == points


def owed(left, last_play="3C", **options):
    return -played([last_play, left], last_play, **options)[0].points()[1]


@pytest.mark.parametrize(("cards", "points"), [(7, 7), (8, 16), (10, 30), (13, 52)])
def test_custom_steps(cards, points):
    assert owed(DECK[1 : cards + 1], penalty="custom") == points
    assert owed(DECK[1 : cards + 1], penalty="flat") == 1
    assert owed(DECK[1 : cards + 1], penalty_from={"double": 1}) == cards


def test_the_highest_step_reached_applies_and_zero_is_off():
    assert owed(DECK[1:14], penalty="custom", penalty_from={"quadruple": 0}) == 39
    assert owed(DECK[1:10], penalty="custom", penalty_from={"double": 0}) == 9
    assert owed(DECK[1:10], penalty="custom", penalty_from={"double": 9, "triple": 5}) == 27


def test_twos_double_the_penalty():
    assert owed("5C 2S 2H", "2D") == 3
    assert owed("5C 2S 2H", "2D", twos_held=True) == 12
    assert owed("5C 2S 2H", "2D", twos_held=True, twos_finish=True) == 24
    assert owed("5C 2S 2H", "2C 2D", twos_finish=True) == 12
    assert owed("5C 2S 2H", "2D", twos_held=True, penalty="flat") == 4


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("3C 3S 3H 3D", "2C 2D"),
        ("3C 3S 3H 3D", "2C 2S 2H AC AS"),
        ("3C 3S 3H 3D", "2D"),
        ("4C 4S 4H 4D 9C", "3C 3S 3H 3D"),
        ("5C 5S 5H 5D", "4C 4S 4H 4D 9C"),
        ("5H 6H 7H 8H 9H", "3C 3S 3H 3D"),
        ("5H 6H 7H 8H 9H", "4C 4S 4H 4D 9C"),
        ("5H 6H 7H 8H 9H", "2C 2S 2H"),
    ],
)
def test_a_bomb_beats_anything_lower(higher, lower):
    assert beats(higher, lower, BOMBS)
    assert not beats(lower, higher, BOMBS)


def test_bombs_follow_the_other_options():
    assert beats("3C 3S 3H 3D", "TD JD QD KD AD", replace(BOMBS, quads_top=True))
    assert not beats("TD JD QD KD AD", "3C 3S 3H 3D", replace(BOMBS, quads_top=True))
    twos_only = Rules(bomb_twos=True, four_cards="quads")
    assert beats("3C 3S 3H 3D", "2D", twos_only)
    for table in ("AD", "2C 2D", "4C 4S 4H 5C 5S"):
        assert not beats("3C 3S 3H 3D", table, twos_only)
    assert not beats("4C 4S 4H 4D 9C", "3C 3S 3H 3D", twos_only)
    assert not beats("3C 3S 4H 4D", "2D", replace(TWO_PAIRS, bomb_all=True))


def test_two_pairs_compare_by_their_highest_card_and_stand_below_fours():
    assert classify("9D 3C 9C 3S", TWO_PAIRS).kind == "two-pair"
    assert beats("3C 3S 9C 9D", "8H 8D 9S 9H", TWO_PAIRS)
    assert beats("3C 3S 3H 3D", "AH AD 2H 2D", TWO_PAIRS)
    assert classify("3C 3S 3H 9D", TWO_PAIRS) is None
    assert classify("3C 3S 9C 9D", BOMBS) is None
    assert sum(len(play.cards) == 4 for play in plays_in(DECK[:12], TWO_PAIRS)) == 3 + 3 * 36


def test_without_flushes_or_triples_their_better_forms_remain():
    rules = Rules(flushes="off", triples=False)
    kinds = {play.kind for play in plays_in("3C 3S 3H 4C 4S 5C 6C 7C 9C", rules)}
    assert kinds == {"single", "pair", "straight", "full-house", "straight-flush"}
    assert classify("JC QC KC AC 2C", rules) is None


@pytest.mark.parametrize(
    ("cards", "options", "code", "words"),
    [
        ("3C 3S 3H", {"triples": False}, "no_triples", "full house"),
        ("3C 3S 4H", {"triples": False}, "no_play_of_size", "one, two or five"),
        ("3C 3S 4C 4H", {}, "no_play_of_size", "one, two, three or five"),
        ("3C 3S 4C 4H", {"four_cards": "quads"}, "no_four_card_play", "make four of a kind"),
        ("3C 3S 3H 4H", {"four_cards": "two-pair"}, "no_four_card_play", "two pairs"),
        ("3C 4C 6C 8C 9C", {"flushes": "off"}, "no_flushes", "flush"),
        ("3C 4H 6C 8C 9C", {"flushes": "off"}, "no_five_card_hand", "a straight, a full house"),
    ],
)
def test_a_refusal_speaks_of_this_tables_plays(cards, options, code, words):
    with refused(code, words):
        played(["3C 3S 3H 4C 4H 6C 8C 9C", "KD"], cards, **options)


def test_a_lower_bomb_is_too_low_rather_than_the_wrong_size():
    deal = Deal.start(["4C 4S 4H 4D 9C KC", "3C 3S 3H 3D"], BOMBS, leader=0).play("4C 4S 4H 4D 9C")
    with refused("too_low"):
        deal.play("3C 3S 3H 3D")


@pytest.mark.parametrize(("spare", "taker"), [("3C", 1), ("2D", 0)])
def test_the_holder_of_the_lowest_of_51_takes_the_spare_card(spare, taker):
    cards = [card for card in DECK if str(card) != spare]
    hands = [cards[0::3], cards[1::3], cards[2::3]]
    hands[0], hands[taker] = hands[taker], hands[0]
    deal = Deal.start(hands, SPARE)
    assert deal.hands[taker] == tuple(sorted([*hands[taker], *parse_cards(spare)]))
    assert (deal.turn, str(deal.opening_card)) == (taker, "3C")


@pytest.mark.parametrize(("hand_size", "players"), [(17, 2), (13, 3)])
def test_at_any_other_table_there_is_no_spare_card(hand_size, players):
    deal = Deal.shuffled(replace(SPARE, hand_size=hand_size), players, seed=1)
    assert deal.hands == Deal.shuffled(Rules(hand_size=hand_size), players, seed=1).hands


def test_a_record_takes_the_hands_with_or_without_the_spare_card():
    record = Record("dos", deal_hands(3, 17, seed=1), rules=SPARE)
    assert sorted(map(len, record.hands)) == [17, 17, 18]
    assert loads(dumps(record)) == [record]
    with refused("wrong_card_count"):
        Record("dos", [DECK[:17], DECK[17:35], DECK[35:]], rules=SPARE)
    with refused("wrong_card_count"):
        Record("dos", [DECK[:18], DECK[18:35]], rules=SPARE)


def test_records_keep_deals_under_any_rules():
    rng = random.Random(1)
    for _ in range(25):
        deal = random_deal(rng)
        while not deal.is_over:
            deal = deal.apply(rng.choice(deal.legal_moves()))
        assert loads(dumps(Record.from_deal(deal)))[0].final == deal


def test_an_option_that_does_not_apply_has_no_effect():
    rng = random.Random(2)
    for _ in range(60):
        rules = random_rules(rng)
        unused = {name: getattr(Rules(), name) for name in rules.OPTIONS if not rules.applies(name)}
        plain = replace(rules, direction="clockwise", **unused)
        deal, twin = (Deal.shuffled(each, 3, seed=7) for each in (rules, plain))
        while not deal.is_over:
            assert deal.legal_moves() == twin.legal_moves()
            move = rng.choice(deal.legal_moves())
            deal, twin = deal.apply(move), twin.apply(move)
        assert deal.result() == twin.result()
