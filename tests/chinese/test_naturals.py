from collections import Counter
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

import pytest

from pusoy import Card, CardError, parse_cards
from pusoy.cards import deal_hands
from pusoy.chinese import Rules, natural
from pusoy.chinese.naturals import kinds_held
from tests.chinese.hands import DRAGON, NO_NATURAL, OTHER_DRAGON, SIX_PAIRS

RANKS = "23456789TJQKA"
LADDER = "A" + RANKS


def hand_of(counts):
    return tuple(Card(rank, suit) for rank, count in counts.items() for suit in "CSHD"[:count])


def hands_by_shape(kind):
    """Count the hands that make a natural that depends only on how often ranks repeat."""
    total = 0
    for shape in combinations_with_replacement(range(5), 13):
        if sum(shape) == 13 and kind in kinds_held(hand_of(dict(zip(RANKS, shape, strict=True)))):
            orders = factorial(13) // prod(map(factorial, Counter(shape).values()))
            total += orders * prod(comb(4, count) for count in shape)
    return total


def three_runs():
    threes, fives = ([LADDER[at : at + size] for at in range(15 - size)] for size in (3, 5))
    return {"".join(sorted("".join(runs))) for runs in product(threes, fives, fives)}


def test_how_many_hands_are_dragons():
    assert hands_by_shape("dragon") == 67_108_864


def test_how_many_hands_are_six_pairs():
    assert hands_by_shape("six-pairs") == 2_856_863_152


def test_how_many_hands_are_three_flushes():
    total = 0
    for lengths in product(range(14), repeat=4):
        if sum(lengths) == 13:
            suits = zip("CSHD", lengths, strict=True)
            hand = tuple(Card(rank, suit) for suit, length in suits for rank in RANKS[:length])
            if "three-flushes" in kinds_held(hand):
                total += prod(comb(13, length) for length in lengths)
    assert total == 5_705_516_392


def test_how_many_hands_are_three_straights():
    # Runs that wrap round are offered too, and must not be counted.
    threes, fives = ([(RANKS * 2)[at : at + size] for at in range(13)] for size in (3, 5))
    offered = map(Counter, {"".join(sorted("".join(r))) for r in product(threes, fives, fives)})
    found = [counts for counts in offered if "three-straights" in kinds_held(hand_of(counts))]
    assert sum(prod(comb(4, n) for n in counts.values()) for counts in found) == 2_029_579_776


def test_random_naturals_are_laid_out_as_what_they_are():
    runs, kinds = three_runs(), Counter()
    for hand in (hand for seed in range(2500) for hand in deal_hands(4, 13, seed)):
        ranks = "".join(sorted(card.rank for card in hand))
        assert ("three-straights" in kinds_held(hand)) == (ranks in runs)
        if (found := natural(hand)) is None:
            continue
        kinds[found.kind] += 1
        assert sorted(found.cards) == sorted(hand)
        assert [len(row) for row in found.layout] == [3, 5, 5]
        for row in found.layout:
            if found.kind == "three-flushes":
                assert len({card.suit for card in row}) == 1
            if found.kind == "three-straights":
                assert "".join(card.rank for card in reversed(row)) in LADDER
    assert min(kinds[kind] for kind in ("six-pairs", "three-straights", "three-flushes")) > 10


@pytest.mark.parametrize(
    ("hand", "kind"),
    [
        (DRAGON, "dragon"),
        ("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", "dragon"),
        (SIX_PAIRS, "six-pairs"),
        ("2C 2S 2H 2D 5C 5S 5H 9C 9S JH JD KH KD", "six-pairs"),
        ("AC 2D 3H 3S 4C 5D 6H 7S TC JD QH KS AD", "three-straights"),
        ("2C 4C 6C 8C 9C JC QC AC 2D 4D 7D 9D KD", "three-flushes"),
        ("2C 2S 2H 5C 5S 5H 9C 9S JH JD KH KD AD", None),
        ("KC AD 2H 3S 4C 5D 6H 7S 5C 6D 7H 8S 9D", None),
        (NO_NATURAL, None),
    ],
)
def test_kinds(hand, kind):
    assert getattr(natural(hand), "kind", None) == kind


def test_naturals_rise_by_kind_and_then_within_it():
    rising = [
        "2C 2S 3H 3D 5C 5S 9C 9S JH JD KH KD AD",
        "2C 2S 4H 4D 5C 5S 9C 9S JH JD KH KD 3D",
        "2C 2S 3H 3D 5C 5S 9C 9S JH JD AH AD 7D",
        "AC 2D 3H 3S 4C 5D 6H 7S 9C TD JH QS KD",
        "2C 3D 4H 3S 4C 5D 6H 7S 9C TD JH QS KD",
        "4D 5H 6S 4S 5C 6D 7H 8S 9C TD JH QS KD",
        "AC 2D 3H AS 2C 3D 4H 5S TC JD QH KS AD",
        "2C 4C 6C 8C KC 2D 4D 7D 9D KD 2H 3H 9H",
        "2C 4C 6C 8C KC 2D 4D 7D 9D KD 2H 3H TH",
        "2C 4C 6C 9C KC 2D 4D 7D 9D KD 2H 3H 5H",
        "2C 4C 6C 8C AC 2D 3D 4D 5D 7D 2H 3H 5H",
        "2C 3C 4C 5C 6C 2D 3D 4D 5D 7D 2H 3H 5H",
        DRAGON,
    ]
    strengths = [natural(hand).strength for hand in rising]
    assert strengths == sorted(set(strengths))
    assert natural(DRAGON).strength == natural(OTHER_DRAGON).strength


def test_the_odd_card_does_not_count_in_six_pairs():
    assert natural(SIX_PAIRS).strength == natural(SIX_PAIRS.replace("AH", "3H")).strength


def test_a_long_suit_is_split_at_its_best():
    front, middle, back = natural("2C 4C 6C 8C 9C JC QC AC 2D 4D 7D 9D KD").layout
    assert back == parse_cards("AC QC JC 9C 8C")
    assert (middle, front) == (parse_cards("KD 9D 7D 4D 2D"), parse_cards("6C 4C 2C"))


def test_the_rules_decide_which_natural_is_declared():
    both = "2C 4C 6C 8C KC 2D 4D 6D 8D QD KH QH 9H"
    assert natural(both, Rules()).kind == "three-flushes"
    assert natural(both, Rules(natural_units={"six-pairs": 4})).kind == "six-pairs"
    assert natural(DRAGON, Rules(natural_units={"dragon": 0})).kind == "three-straights"
    assert natural(both, Rules.preset("plain")) is None


def test_a_natural_needs_thirteen_cards():
    with pytest.raises(CardError, match="13 cards, but found 2"):
        natural("2C 2D")
