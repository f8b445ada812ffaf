"""Rows of three or five cards, ranked as in poker."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pusoy.cards import DECK, Card, Cards, CardsLike, format_cards, parse_cards
from pusoy.errors import CardError

ROWS = ("front", "middle", "back")
SIZES = (3, 5, 5)
HAND_SIZE = sum(SIZES)
POKER_RANKS = "23456789TJQKA"
"""Rising. A rank's value is its place here plus two, so the ace is 14."""
ACE = 14
KINDS = (
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
)
VALUES = tuple(POKER_RANKS.index(card.rank) + 2 for card in DECK)
"""The value of each card's rank, by `Card.index`."""

_KIND_OF_GROUPS = {
    (1, 1): "high-card",
    (2, 1): "pair",
    (2, 2): "two-pair",
    (3,): "three-of-a-kind",
    (3, 1): "three-of-a-kind",
    (3, 2): "full-house",
    (4, 1): "four-of-a-kind",
}
_WHEEL = (ACE, 5, 4, 3, 2)


class Row(NamedTuple):
    """Three or five cards as a poker hand. Compare rows by their `strength`."""

    cards: Cards
    """The cards that count most come first."""
    kind: str
    values: tuple[int, ...]
    """The ranks that decide between rows of this kind, in turn, from 2 up to 14 for the ace."""

    @property
    def strength(self) -> tuple[int, ...]:
        """Higher beats lower. A front that runs out of cards first is below the five-card row."""
        return (KINDS.index(self.kind), *self.values)

    def __repr__(self) -> str:
        return f"<Row {self.kind} {format_cards(self.cards)}>"


def classify(cards: CardsLike) -> Row:
    """The poker hand that three or five cards make. Three make no straight and no flush.

    >>> classify("9C JC 2D JH 9D")
    <Row two-pair JH JC 9D 9C 2D>
    >>> classify("AD 2H 3S 4C 5D").strength < classify("2C 3D 4H 5S 6C").strength
    True
    """
    cards = parse_cards(cards)
    if len(cards) not in SIZES:
        raise CardError("not_a_row", count=len(cards))
    return rank_row(cards)


def rank_row(cards: Cards) -> Row:
    """`classify`, for cards that are known to be a row."""
    values = [VALUES[card.index] for card in cards]
    ranked = sorted(
        zip(map(values.count, values), values, [card.index for card in cards], strict=True),
        reverse=True,
    )
    cards = tuple([DECK[index] for _, _, index in ranked])
    groups = {value: count for count, value, _ in ranked}
    deciding = tuple(groups)
    if len(deciding) < 5:
        return Row(cards, _KIND_OF_GROUPS[tuple(groups.values())[:2]], deciding)
    suited = len({card.suit for card in cards}) == 1
    if deciding == _WHEEL:
        cards, top = (*cards[1:], cards[0]), 5
    elif deciding[0] - deciding[4] == 4:
        top = deciding[0]
    else:
        return Row(cards, "flush" if suited else "high-card", deciding)
    return Row(cards, "straight-flush" if suited else "straight", (top,))


def high_first(cards: Iterable[Card]) -> Cards:
    """Cards from the aces down to the twos."""
    return tuple(sorted(cards, key=lambda card: (VALUES[card.index], card.index), reverse=True))
