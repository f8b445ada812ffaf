"""House rules as look-up tables, filled by asking `pusoy.dos`, so that no rule is written twice."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from pusoy.cards import DECK, RANKS, Card, Cards
from pusoy.dos import Rules, classify, scoring
from pusoy.dos.ranking import RUNS, ranking
from pusoy.dos.rules import for_places, spare_cards

if TYPE_CHECKING:  # which loads Numba
    from pusoy.bots.dos.kernel.bits import Array, Struct

_MOST_RUNS = max(map(len, RUNS.values()))
KIND_SHIFT = 16
"""A five-card strength, shifted right by this, is the place of its kind."""
STRAIGHT, FLUSH, FULL_HOUSE = range(3)
BELOW_BOMBS = (FULL_HOUSE + 1 << KIND_SHIFT) - 1
"""A strength that only four of a kind and the straight flush beat."""
NO_PLAY = -1

_FIVES = np.dtype(
    [
        ("run_count", "i8"),
        ("run_ranks", "i8", _MOST_RUNS),
        ("run_shifts", "i8", (_MOST_RUNS, 5)),  # each rank's lowest bit; the top card's is last
        ("straight", "i4", (_MOST_RUNS, 4)),  # strengths, by run and the top card's suit
        ("full_house", "i4", 13),
        ("four", "i4", 13),
        ("suited", "i4", (4, 1 << 13)),  # by suit and packed ranks; may be NO_PLAY
    ]
)
TABLES = np.dtype(
    [
        ("lockout", "i8"),
        ("bomb_twos", "i8"),
        ("last_card_rule", "i8"),
        ("bomb_all", "i8"),
        ("triples", "i8"),
        ("bare_fours", "i8"),
        ("two_pairs", "i8"),
        ("flushes", "i8"),
        ("hand_size", "i8"),
        ("spare_card", "i8"),
        ("for_places", "i8"),
        ("free_lead", "i8"),
        ("twos_held", "i8"),
        ("twos_finish", "i8"),
        ("penalty", "i8", 53),  # by cards left
        *_FIVES.descr,
    ],
    align=True,
)


@lru_cache(maxsize=64)
def tables_for(rules: Rules) -> Struct:
    """The `TABLES` record of these rules. It is shared: do not write to it."""
    tables = np.zeros(1, TABLES)[0]
    tables["lockout"] = rules.passing == "lockout"
    tables["bomb_twos"] = rules.bomb_twos
    tables["last_card_rule"] = rules.last_card_rule
    tables["bomb_all"] = rules.bomb_all
    tables["triples"] = rules.triples
    tables["bare_fours"] = rules.four_cards != "off"
    tables["two_pairs"] = rules.four_cards == "two-pair"
    tables["flushes"] = rules.flushes != "off"
    tables["hand_size"] = rules.hand_size
    tables["spare_card"] = spare_cards(rules)
    tables["for_places"] = for_places(rules)
    tables["free_lead"] = rules.ending == "places-free-lead"
    if not for_places(rules):
        tables["twos_held"] = rules.twos_held
        tables["twos_finish"] = rules.twos_finish
        tables["penalty"] = [scoring.penalty(left, rules) for left in range(53)]
    # Bits follow the house's suit order, so every order has the same tables.
    fives = _five_card_tables(
        Rules(straights=rules.straights, flushes=rules.flushes, quads_top=rules.quads_top)
    )
    for name in _FIVES.names or ():
        tables[name] = fives[name]
    return tables


def to_bits(cards: Iterable[Card], rules: Rules) -> int:
    values = ranking(rules).values
    return sum(1 << values[card.index] for card in cards)


def to_cards(bits: int, rules: Rules) -> Cards:
    """Lowest first."""
    order, bits = ranking(rules), int(bits)
    return order.sort(card for card in DECK if bits >> order.value(card) & 1)


@lru_cache(maxsize=64)
def _five_card_tables(rules: Rules) -> Struct:
    def strength(values: Iterable[int]) -> int:
        play = classify([DECK[value] for value in values], rules)
        return NO_PLAY if play is None else play.strength

    tables = np.zeros(1, _FIVES)[0]
    runs = ranking(rules).runs
    tables["run_count"] = len(runs)
    for place, run in enumerate(runs):
        *rest, top = shifts = [4 * RANKS.index(rank) for rank in run]
        tables["run_ranks"][place] = sum(1 << shift for shift in shifts)
        tables["run_shifts"][place] = shifts
        for suit in range(4):
            off_suit = [shift + (suit + 1) % 4 for shift in rest]
            tables["straight"][place, suit] = strength([*off_suit, top + suit])
    for rank in range(13):
        own, other = range(4 * rank, 4 * rank + 4), 4 * ((rank + 1) % 13)
        tables["full_house"][rank] = strength([*own[:3], other, other + 1])
        tables["four"][rank] = strength([*own, other])
    for ranks in combinations(range(13), 5):
        tables["suited"][:, sum(1 << rank for rank in ranks)] = [
            strength(4 * rank + suit for rank in ranks) for suit in range(4)
        ]
    _number_flushes(tables["suited"])
    return tables


def _number_flushes(suited: Array) -> None:
    """Restate each flush's strength as how many it beats, which means the same in every house."""
    is_flush = suited >> KIND_SHIFT == FLUSH
    strengths = suited[is_flush].tolist()
    rising = sorted(strengths)
    suited[is_flush] = [FLUSH << KIND_SHIFT | bisect_left(rising, each) for each in strengths]
