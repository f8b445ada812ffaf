import random
from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from pusoy import DECK, parse_cards
from pusoy.dos import PASS, Rules, beats, classify, plays_in
from pusoy.dos.labels import label
from pusoy.dos.plays import _classify
from pusoy.dos.ranking import ranking
from tests.dos.house import random_rules
from tests.refusals import refused

STANDARD, CLASSIC, BOMBA = map(Rules.preset, ("standard", "classic", "bomba"))
PLAIN_RUNS = "34567 45678 56789 6789T 789TJ 89TJQ 9TJQK TJQKA"
RUNS = {
    "low-ace": f"A2345 23456 {PLAIN_RUNS}",
    "rank-order": f"{PLAIN_RUNS} JQKA2",
    "both": f"A2345 23456 {PLAIN_RUNS} JQKA2",
    "no-twos": PLAIN_RUNS,
    "high-two": f"{PLAIN_RUNS} A2345 23456",
}


def assert_rising(rules, *hands):
    for low, high in combinations([classify(hand, rules) for hand in hands], 2):
        assert beats(high, low, rules), (high, low)
        assert not beats(low, high, rules), (low, high)


def suited(ranks, suits):
    return [rank + suit for rank, suit in zip(ranks, suits, strict=True)]


@pytest.mark.parametrize(
    ("high", "low"),
    [
        ("3S", "3C"),
        ("4C", "3D"),
        ("9D 9C", "9H 9S"),
        ("9C 9S 9H 4C 4S", "8C 8S 8H KC KS"),
        ("3D 4D 5D 6D 8D", "9H JH KH AH 2H"),
        ("2C 3S 4H 5C 6C", "AD 2D 3D 4D 5H"),
        ("AC 2C 3S 4S 5D", "AD 2D 3D 4D 5H"),
        ("2C 2S", "AH AD"),
        ("4C 4S 4H", "3S 3H 3D"),
        ("5C 5S 5H 5D 3C", "4C 4S 4H 4D 2D"),
        ("2C 3C 4C 5C 7C", "AC KC QC JC 9C"),
    ],
)
def test_known_answers(high, low):
    assert_rising(STANDARD, low, high)


def test_nothing_beats_the_two_of_diamonds():
    top = classify("2D")
    others = [classify(card) for card in DECK] + list(plays_in("3C 3S 3H 3D 4C 5C 6C 7C"))
    assert not any(beats(play, top) for play in others)


@pytest.mark.parametrize(
    "cards",
    [
        "",
        "3C 4C",
        "3C 3S 4C",
        "3C 3S 3H 3D",
        "3C 3S 4C 4S",
        "3C 3S 4C 4S 5C",
        "3C 3S 3H 4C 5S",
        "3C 4C 5C 6C",
        "3C 4C 5C 6C 7C 8C",
        "3C 3S 3H 4C 4S 4H",
        "3C 4C 5C 6C 8S",
    ],
)
def test_what_is_no_play(cards):
    assert classify(cards) is None


def test_every_suit_order_ranks_singles_pairs_straights_and_flushes():
    for order in permutations("CSHD"):
        rules = Rules(suit_order="".join(order))
        a, b, c, d = order
        assert_rising(rules, *[f"9{suit}" for suit in order], f"T{a}")
        assert_rising(rules, f"9{b} 9{c}", f"9{a} 9{d}")
        assert_rising(rules, *[f"3{d} 4{a} 5{d} 6{d} 7{suit}" for suit in order])
        assert_rising(rules, *[suited("34568", suit * 5) for suit in order])


@pytest.mark.parametrize("straights", RUNS)
def test_the_list_of_straights(straights):
    rules, runs = Rules(straights=straights), RUNS[straights].split()
    for low, high in pairwise(runs):
        assert_rising(rules, suited(low, "DDHDD"), suited(high, "CCSCC"))
        assert_rising(rules, suited(low, "DDDDD"), suited(high, "CCCCC"))
    for run in [*RUNS["both"].split(), "QKA23", "KA234"]:
        mixed, one_suit = (classify(suited(run, suits), rules) for suits in ("CSCCC", "CCCCC"))
        expected = ("straight", "straight-flush") if run in runs else (None, "flush")
        assert (mixed and mixed.kind, one_suit.kind) == expected


@pytest.mark.parametrize(
    ("straights", "run", "top"),
    [
        ("low-ace", "A2345", "5"),
        ("low-ace", "23456", "6"),
        ("both", "A2345", "5"),
        ("both", "23456", "6"),
        ("both", "JQKA2", "2"),
        ("rank-order", "JQKA2", "2"),
        ("no-twos", "TJQKA", "A"),
        ("high-two", "A2345", "2"),
        ("high-two", "23456", "2"),
    ],
)
def test_the_top_cards_suit_breaks_a_tie_between_runs(straights, run, top):
    low = [rank + ("S" if rank == top else "D") for rank in run]
    high = [rank + ("H" if rank == top else "C") for rank in run]
    assert_rising(Rules(straights=straights), low, high)


@pytest.mark.parametrize(
    ("flushes", "rising"),
    [
        ("suit-first", ["3C 4C 5C QC KC", "3C 4C 5C 7C 2C", "3S 4S 5S 6S KS", "3H 4H 5H 6H 8H"]),
        ("top-card", ["3H 4H 5H 6H 8H", "3C 4C 5C QC KC", "3S 4S 5S 6S KS", "3C 4C 5C 7C 2C"]),
        ("all-ranks", ["3S 4S 5S 6S KS", "3H 4H 5H 6H KH", "3C 4C 5C 7C KC", "3C 4C 5C 7C 2C"]),
        ("suit-first", ["3C 6C 8C TC KC", "4C 6C 8C TC KC", "3C 4C 5C JC KC"]),
        ("all-ranks", ["3D 6D 8D TD KD", "4C 6C 8C TC KC"]),
    ],
)
def test_flushes(flushes, rising):
    assert_rising(Rules(flushes=flushes), *rising)


def test_the_worst_of_a_kind_beats_the_best_of_the_kind_below():
    below = [
        "TD JD QD KH AD",
        "3C 4C 5C 6C 8C",
        "9D QD KD AD 2D",
        "3C 3S 3H 4C 4S",
        "2S 2H 2D AH AD",
    ]
    fours = ["3C 3S 3H 3D 4C", "2C 2S 2H 2D AD"]
    straight_flushes = ["3C 4C 5C 6C 7C", "TD JD QD KD AD"]
    assert_rising(STANDARD, *below, *fours, *straight_flushes)
    assert_rising(BOMBA, *below, *straight_flushes, *fours)


def test_only_four_of_a_kind_bombs_and_only_a_single_two():
    rules, four = Rules(bomb_twos=True), classify("3C 3S 3H 3D 4C")
    assert_rising(rules, "2D", "3C 3S 3H 3D 4C")
    assert not beats(four, classify("2C"), BOMBA)
    assert not beats(classify("TD JD QD KD AD"), classify("2C"), rules)
    for safe in ("AD", "2C 2S", "2C 2S 2H"):
        assert not beats(four, classify(safe), rules)


def test_plays_are_compared_under_the_rules_given():
    assert beats(classify("9S"), classify("9D"), Rules.preset("hong-kong"))
    with refused("not_a_play", "AC"):
        beats(classify("AC 2S 3H 4D 5C"), classify("3C 4S 5H 6D 7C"), CLASSIC)
    with refused("not_a_play"):
        beats(None, classify("3C"))


@pytest.mark.parametrize(("rules", "total", "with_3c"), [(STANDARD, 36, 13), (CLASSIC, 30, 11)])
def test_known_counts_of_plays(rules, total, with_3c):
    plays = plays_in("3C 3S 3H 4C 5C 6C 7C 7D 9S JH KC AD 2D", rules)
    assert len(plays) == total
    assert sum(parse_cards("3C")[0] in play.cards for play in plays) == with_3c


def test_plays_in_finds_each_subset_that_is_a_play_once_and_in_order():
    rng = random.Random(2)
    for _ in range(40):
        rules = random_rules(rng)
        hand = rng.sample(rng.choice([DECK, DECK[:16] + DECK[-8:], DECK[::2]]), 11)
        subsets = [cards for size in range(1, 7) for cards in combinations(hand, size)]
        plays = plays_in(hand, rules)
        assert Counter(plays) == Counter(filter(None, (classify(c, rules) for c in subsets)))
        for earlier, later in pairwise(plays):
            assert len(earlier.cards) < len(later.cards) or not beats(earlier, later, rules)


@pytest.mark.parametrize(
    ("rules", "counts"),
    [(STANDARD, (10_200, 5_108, 3_744, 624, 40)), (CLASSIC, (9_180, 5_112, 3_744, 624, 36))],
)
def test_census_of_all_five_card_sets(rules, counts):
    # `classify` less its parsing and sorting: the deck is already in these rules' order.
    order = ranking(rules)
    found = Counter(
        (play := _classify(cards, order)) and play.kind for cards in combinations(DECK, 5)
    )
    kinds = ("straight", "flush", "full-house", "four-of-a-kind", "straight-flush")
    assert found == {**dict(zip(kinds, counts, strict=True)), None: 2_598_960 - sum(counts)}


@pytest.mark.parametrize(
    ("cards", "kind", "words"),
    [
        ("TD", "single", "Single 10♦"),
        ("6C 6D", "pair", "Pair of sixes"),
        ("AC AS AD", "triple", "Three aces"),
        ("AC 2S 3H 4D 5C", "straight", "Straight, 5♣ high"),
        ("3H 5H 7H 9H 2H", "flush", "Flush, 2♥ high"),
        ("9C 9S 9H KC KS", "full-house", "Full house, nines"),
        ("9C 9S 9H 4C 4S", "full-house", "Full house, nines"),
        ("3C 3S 3H 3D 2D", "four-of-a-kind", "Four threes"),
        ("2S 3S 4S 5S 6S", "straight-flush", "Straight flush, 6♠ high"),
        ("", "pass", "Pass"),
    ],
)
def test_kinds_and_labels(cards, kind, words):
    move = classify(cards) or PASS
    assert (move.kind, label(move, STANDARD).render()) == (kind, words)
