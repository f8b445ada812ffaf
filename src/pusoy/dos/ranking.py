"""The order of cards, runs and five-card hands under one set of rules, as plain tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from pusoy.cards import DECK, RANKS, Card, Cards
from pusoy.dos.rules import Rules

BOMBS = ("four-of-a-kind", "straight-flush")
"""The two highest kinds, which `bomb_all` lets beat anything."""
_PLAIN_RUNS = tuple(RANKS[start : start + 5] for start in range(8))

# Lowest run first. The last rank of a run is its top card, whose suit breaks a tie.
RUNS: Mapping[str, tuple[str, ...]] = {
    "low-ace": ("A2345", "23456", *_PLAIN_RUNS),
    "rank-order": (*_PLAIN_RUNS, "JQKA2"),
    "both": ("A2345", "23456", *_PLAIN_RUNS, "JQKA2"),
    "no-twos": _PLAIN_RUNS,
    "high-two": (*_PLAIN_RUNS, "345A2", "34562"),
}


@dataclass(frozen=True, eq=False)
class Ranking:
    """Everything that decides which play is higher. Equal rules share one instance."""

    values: tuple[int, ...]
    """By `Card.index`: 0 to 51, four times the rank's place plus the suit's place in this house."""
    runs: tuple[str, ...]
    run_places: Mapping[frozenset[str], int]
    flushes: str
    five_card_kinds: tuple[str, ...]
    """Lowest first."""
    four_cards: str
    sizes: tuple[int, ...]
    """How many cards a play may have, fewest first."""

    def value(self, card: Card) -> int:
        return self.values[card.index]

    def sort(self, cards: Iterable[Card]) -> Cards:
        values = self.values
        return tuple(sorted(cards, key=lambda card: values[card.index]))


def ranking(rules: Rules) -> Ranking:
    return _ranking(
        rules.suit_order,
        rules.straights,
        rules.flushes,
        rules.quads_top,
        rules.triples,
        rules.four_cards,
    )


@cache
def _ranking(
    suit_order: str, straights: str, flushes: str, quads_top: bool, triples: bool, four_cards: str
) -> Ranking:
    return Ranking(
        values=tuple(RANKS.index(card.rank) * 4 + suit_order.index(card.suit) for card in DECK),
        runs=RUNS[straights],
        run_places={frozenset(run): place for place, run in enumerate(RUNS[straights])},
        flushes=flushes,
        five_card_kinds=("straight", "flush", "full-house", *(BOMBS[::-1] if quads_top else BOMBS)),
        four_cards=four_cards,
        sizes=(1, 2, *[3] * triples, *[4] * (four_cards != "off"), 5),
    )
