"""Grades: every distinct strength of a row, front or not, numbered from 1 for the weakest."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pusoy.cards import SUITS, Card, Cards
from pusoy.chinese.rows import HAND_SIZE, KINDS, POKER_RANKS, VALUES, rank_row

Array: TypeAlias = NDArray[Any]

THREES = np.array(list(combinations(range(HAND_SIZE), 3)))
FIVES = np.array(list(combinations(range(HAND_SIZE), 5)))
"""Every row of a hand, as places in it."""
THREE_MASKS, FIVE_MASKS = ((1 << rows).sum(axis=1).astype(np.uint16) for rows in (THREES, FIVES))
WHOLE_HAND = (1 << HAND_SIZE) - 1

# A row's key is a sum over its cards. The low bits number its ranks, which come in rising order,
# in the combinatorial number system. Five suit codes add up to five times one only in a flush.
_RANK_BITS = 13
_SUIT_CODES = np.array([0, 1, 6, 31])
_RANK_CODES = np.array([[comb(rank + at, at + 1) for rank in range(13)] for at in range(5)])
_FLUSH_SHIFT = np.zeros(5 * _SUIT_CODES.max() + 1, dtype=np.intp)
_FLUSH_SHIFT[5 * _SUIT_CODES] = 1 << _RANK_BITS
_SUITED_CODES = (_RANK_CODES[:, :, None] + (_SUIT_CODES << _RANK_BITS)).reshape(5, 52)
_THREE_TERMS, _FIVE_TERMS = (
    np.ascontiguousarray((rows + HAND_SIZE * np.arange(rows.shape[1])).T)
    for rows in (THREES, FIVES)
)


def _strengths(size: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """The key and the strength of every row of that size, up to a change of suits."""
    cards = [[Card(rank, suit) for suit in SUITS] for rank in POKER_RANKS]
    codes = _RANK_CODES.tolist()
    for ranks in combinations_with_replacement(range(13), size):
        key = sum(codes[at][rank] for at, rank in enumerate(ranks))
        if size == 3 or ranks[0] != ranks[4]:
            mixed = tuple(cards[rank][at % 4] for at, rank in enumerate(ranks))
            yield key, rank_row(mixed).strength
        if len(set(ranks)) == 5:
            suited = tuple(cards[rank][0] for rank in ranks)
            yield key + (1 << _RANK_BITS), rank_row(suited).strength


def _lookup(strengths: dict[int, tuple[int, ...]]) -> Array:
    table = np.zeros(2 << _RANK_BITS, dtype=np.int16)
    table[list(strengths)] = [GRADES[strength] for strength in strengths.values()]
    return table


_FRONTS, _OTHERS = dict(_strengths(3)), dict(_strengths(5))
STRENGTHS: list[tuple[int, ...]] = [(0, 0), *sorted({*_FRONTS.values(), *_OTHERS.values()})]
"""`Row.strength` by grade. Grade 0 is below every row, and stands for a mis-set."""
GRADES = {strength: grade for grade, strength in enumerate(STRENGTHS)}
KIND_OF_GRADE = np.array([strength[0] for strength in STRENGTHS])
FRONT_GRADES = sorted(GRADES[strength] for strength in _FRONTS.values())
FIVE_CARD_GRADES = sorted(GRADES[strength] for strength in _OTHERS.values())
_FRONT_LOOKUP, _FIVE_LOOKUP = _lookup(_FRONTS), _lookup(_OTHERS)


def _with_high_wheel() -> Array:
    grades = np.arange(len(STRENGTHS), dtype=np.int16)
    for kind in ("straight", "straight-flush"):
        below_aces = np.flatnonzero(KINDS.index(kind) == KIND_OF_GRADE)[:-1]
        grades[below_aces] = np.roll(below_aces, 1)
    return grades


HIGH_WHEEL_GRADES = _with_high_wheel()
"""What each grade becomes where A2345 is second highest. The straights that it passes move down."""


def encode(hand: Cards) -> Array:
    """Cards as numbers that rise with their poker rank: four times the rank, plus the suit."""
    return np.array([(VALUES[card.index] - 2) * 4 + card.index % 4 for card in hand])


def grade_rows(hand: Array, wheel: str = "lowest") -> tuple[Array, Array]:
    """The grades of the `THREES` and the `FIVES` of an encoded hand that is in rising order."""
    terms = _SUITED_CODES.take(hand, axis=1)
    threes, fives = terms.take(_THREE_TERMS).sum(axis=0), terms.take(_FIVE_TERMS).sum(axis=0)
    ranks = (1 << _RANK_BITS) - 1
    flushes = _FLUSH_SHIFT.take(fives >> _RANK_BITS)
    grades = _FIVE_LOOKUP.take((fives & ranks) + flushes)
    grades = grades if wheel == "lowest" else HIGH_WHEEL_GRADES.take(grades)
    return _FRONT_LOOKUP.take(threes & ranks), grades
