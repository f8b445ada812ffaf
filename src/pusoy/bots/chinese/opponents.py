"""What an opponent is likely to put down, given the 13 cards that they cannot hold.

Rows fall into bands of neighbouring grades. Self-play gives each band's usual chance, and a
factor on it for each trait of your own hand: how many you hold of each rank, and your suit
lengths. ``training/chinese`` makes the tables.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from pusoy.bots.chinese.grades import (
    FIVE_CARD_GRADES,
    FRONT_GRADES,
    HIGH_WHEEL_GRADES,
    STRENGTHS,
    Array,
)
from pusoy.chinese import Rules
from pusoy.chinese.naturals import NATURALS
from pusoy.chinese.rows import KINDS
from pusoy.chinese.rules import row_pay

TABLES_FILE = "opponents.npz"
BANDS = len(FRONT_GRADES) + 1
"""For each row. Band 0 holds only grade 0, and the five-card rows leave their last ones empty."""
EXITS = (*NATURALS, "surrender")
"""What an opponent may do instead of setting rows."""
CELLS = 16
"""Along each side of the grid that says how the three rows' strengths go together."""
SUIT_SHAPES: list[tuple[int, ...]] = [
    shape for shape in combinations_with_replacement(range(14), 4) if sum(shape) == 13
]
RANK_TRAITS = 13 * 5
TRAITS = RANK_TRAITS + len(SUIT_SHAPES)

_BONUS_STYLES = ("plain", "standard")
_EXTRAS: tuple[dict[str, int], ...] = ({}, {"overall": 1}, {"sweep": 3})
_SURRENDERS = range(5)
_BY_THE_ROW = tuple(
    Rules.preset(style, **extras, surrender=surrender)
    for style, extras, surrender in product(_BONUS_STYLES, _EXTRAS, _SURRENDERS)
)
ONE_BET = (Rules.preset("one-bet"), Rules.preset("one-bet", surrender=1))
STUDIED = _BY_THE_ROW + ONE_BET
"""The rules that have a model of their own. Other rules borrow the nearest."""

_SHAPE_TRAIT = {shape: RANK_TRAITS + at for at, shape in enumerate(SUIT_SHAPES)}
_ONE_RANK_DECIDES = [KINDS.index(k) for k in ("three-of-a-kind", "full-house", "four-of-a-kind")]


def _bands(grades: list[int], deciding_ranks: int) -> Array:
    bands, numbers = np.zeros(len(STRENGTHS), dtype=np.intp), dict[tuple[int, ...], int]()
    for grade in grades:
        kind, *values = STRENGTHS[grade]
        name = (kind, *values[: 1 if kind in _ONE_RANK_DECIDES else deciding_ranks])
        bands[grade] = numbers.setdefault(name, len(numbers) + 1)
    return bands


BAND_OF_GRADE = np.array([_bands(FRONT_GRADES, 3), *[_bands(FIVE_CARD_GRADES, 2)] * 2])
"""By row and grade."""


class Opponents(NamedTuple):
    """One model. Its columns are the `BANDS` of each row in turn, and then the `EXITS`."""

    log_chances: Array
    """By column."""
    log_factors: Array
    """By trait and column."""
    shares: Array
    """By row and grade: the grade's share of its band."""
    cells: Array
    """The chance of each cell of the grid. A row's axis is the share of such rows that it beats."""


def traits(hand: Array) -> list[int]:
    """The 14 traits of an encoded hand: one for each rank, and one for its suit lengths."""
    found, lengths = list(range(0, RANK_TRAITS, 5)), [0] * 4
    for card in hand.tolist():
        found[card >> 2] += 1
        lengths[card & 3] += 1
    return [*found, _SHAPE_TRAIT[tuple(sorted(lengths))]]


def with_high_wheel(model: Opponents) -> Opponents:
    """The same play, with its straights where `HIGH_WHEEL_GRADES` puts them."""
    columns = np.arange(len(model.log_chances))
    for row in (1, 2):
        bands = BAND_OF_GRADE[row] + row * BANDS
        columns[bands[HIGH_WHEEL_GRADES]] = bands
    return model._replace(
        log_chances=model.log_chances[columns], log_factors=model.log_factors.take(columns, axis=1)
    )


def nearest_studied(rules: Rules) -> Rules:
    """The studied rules under which hands are set, and surrendered, most as under these."""
    stake = _stake(rules)

    def distance(other: Rules) -> float:
        pairs = zip(_incentives(rules), _incentives(other), strict=True)
        return sum((mine - theirs) ** 2 for mine, theirs in pairs)

    alike = _BY_THE_ROW if all(rules.row_units.values()) else STUDIED
    nearest = min((other for other in alike if not other.surrender), key=distance)
    price = max(1, round(rules.surrender * _stake(nearest) / stake)) if rules.surrender else 0
    # Nobody surrenders at a price above those studied.
    priced = replace(nearest, surrender=price) if price in _SURRENDERS else nearest
    return priced if priced in STUDIED else nearest


@cache
def shipped(rules: Rules) -> Opponents:
    """The model for one of the `STUDIED` rules."""
    at = STUDIED.index(rules)
    with files(__package__).joinpath(TABLES_FILE).open("rb") as file, np.load(file) as tables:
        factors = np.hstack([tables["shared_factors"], tables["surrender_factors"][at, :, None]])
        parts = tables["log_chances"][at], factors, tables["shares"], tables["cells"][at]
    return Opponents(*(part.astype(np.float32, order="C") for part in parts))


def _stake(rules: Rules) -> int:
    return max(1, sum(rules.row_units.values()) + _sweep(rules) + rules.overall)


def _sweep(rules: Rules) -> int:
    return rules.sweep + rules.sweep_doubles * sum(rules.row_units.values())


def _incentives(rules: Rules) -> tuple[float, ...]:
    """What the two common bonuses, most rows and a sweep add, as shares of a whole hand's stake."""
    common = ("front", "three-of-a-kind"), ("middle", "full-house")
    bonuses = sum(sum(row_pay(row, kind, rules)) - rules.row_units[row] for row, kind in common)
    return tuple(units / _stake(rules) for units in (bonuses / 3, rules.overall, _sweep(rules)))
