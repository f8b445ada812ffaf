"""From what opponents hold when they do something, to how your own cards change its chance.

By Bayes' rule, your hand multiplies the chance of a deed by P(your hand | deed) / P(your hand).
Your hand is any 13 of the 39 cards that the opponent lacks, so the chance of each of its traits
follows exactly from the opponent's traits, with no second hand to sample.
"""

from __future__ import annotations

from itertools import permutations
from math import comb, prod

import numpy as np

from pusoy.bots.chinese.grades import Array
from pusoy.bots.chinese.opponents import RANK_TRAITS, SUIT_SHAPES

TINY = 1e-7
_FITTING_ROUNDS = 12
_WAYS = np.array([comb(4, count) for count in range(5)], dtype=float)
_YOUR_COUNT = np.array(
    [
        [comb(4 - theirs, yours) * comb(35 + theirs, 13 - yours) for yours in range(5)]
        for theirs in range(5)
    ]
) / comb(39, 13)


def _shape_chances(left: list[int]) -> list[float]:
    """The chance of each suit shape, for 13 cards drawn from suits of these lengths."""
    return [
        sum(prod(map(comb, left, order)) for order in set(permutations(shape)))
        / comb(sum(left), 13)
        for shape in SUIT_SHAPES
    ]


_ANY_SHAPE = np.array(_shape_chances([13] * 4))
_YOUR_SHAPE = np.array([_shape_chances([13 - held for held in shape]) for shape in SUIT_SHAPES])


def log_factors(tallies: Array) -> Array:
    """Factors by trait and outcome, from counts of hands by outcome and trait."""
    totals = tallies[:, RANK_TRAITS:].sum(axis=1)
    seen = tallies[totals > 0] / totals[totals > 0, None]
    ranks = _fit_ranks(seen[:, :RANK_TRAITS].reshape(-1, 13, 5) @ _YOUR_COUNT)
    shapes = seen[:, RANK_TRAITS:] @ _YOUR_SHAPE / _ANY_SHAPE
    factors = np.ones(tallies.shape)
    factors[totals > 0] = np.hstack([ranks.reshape(-1, RANK_TRAITS), shapes])
    return np.log(np.maximum(factors, TINY)).T


def _fit_ranks(wanted: Array) -> Array:
    """A factor for each count of each rank, whose product gives counts with the `wanted` chances.

    The counts add up to 13, so they are not independent: this is iterative proportional fitting.
    """
    factors = np.ones(wanted.shape)
    for rank in list(range(13)) * _FITTING_ROUNDS:
        others = np.zeros((len(wanted), 14))  # the weight of holding so many cards of other ranks
        others[:, 0] = 1
        for weights in np.delete(factors, rank, axis=1).transpose(1, 0, 2) * _WAYS:
            before, others = others, np.zeros_like(others)
            for count in range(5):
                others[:, count:] += weights[:, count, None] * before[:, : 14 - count]
        factors[:, rank] = wanted[:, rank] * comb(52, 13) / (_WAYS * others[:, :-6:-1])
    return factors
