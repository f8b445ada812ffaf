"""Every setting of a hand, found the slow way with the rules library alone."""

from functools import cache
from itertools import combinations

from pusoy import parse_cards
from pusoy.cards import deal_hands
from pusoy.chinese import classify

RANDOM_HANDS = [deal_hands(1, 13, seed)[0] for seed in range(300)]
ODD_HANDS = [
    parse_cards(text)
    for text in (
        "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "AC AS AH AD KC KS KH KD QC QS QH QD JC",
        "2C 2S 2H 2D 3C 3S 3H 3D 4C 4S 4H 4D 5C",
        "2C 3D 4H 5S 6C 7D 8H 9S TC JD QH KS AC",
        "2C 2D 3H 4S 5C 7D 8H 9S TC QD KH KS 3C",
    )
]


@cache
def all_settings(hand):
    """The front, middle and back of all 72,072, legal or not."""
    rows = {cards: classify(cards) for size in (3, 5) for cards in combinations(hand, size)}
    return [
        (rows[tuple(card for card in rest if card not in middle)], rows[middle], rows[back])
        for back in combinations(hand, 5)
        for rest in [[card for card in hand if card not in back]]
        for middle in combinations(rest, 5)
    ]


@cache
def legal_strengths(hand):
    every = {tuple(row.strength for row in rows) for rows in all_settings(hand)}
    return {rows for rows in every if rows[0] <= rows[1] <= rows[2]}
