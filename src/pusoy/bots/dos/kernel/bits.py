"""Sets of cards as bits, and the random numbers that shuffle them."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from . import primitives
from .primitives import kernel, leading_zeros

Struct: TypeAlias = Any
"""One element of a structured array. Kernels read its fields as attributes."""
Array: TypeAlias = np.ndarray[Any, Any]

DECK = (1 << 52) - 1
LOW_SUIT = DECK // 15
"""The lowest card of every rank. A subset of it stands for a set of ranks."""
TWOS = 15 << 48
count, lowest = primitives.count, primitives.lowest


@kernel(inline=True)
def highest(cards: int) -> int:
    """The value of the highest card, or -1."""
    return 63 - int(leading_zeros(cards))


@kernel(inline=True)
def ranks_of(cards: int) -> int:
    either = cards | cards >> 2
    return (either | either >> 1) & LOW_SUIT


@kernel(inline=True)
def without_lowest_of_each_rank(cards: int) -> int:
    """What is left is the cards that can top a pair; done twice, those that can top a triple."""
    return cards & (cards - ranks_of(cards))


@kernel(inline=True)
def packed(ranks: int) -> int:
    """A set of ranks as 13 adjacent bits."""
    ranks = (ranks | ranks >> 3) & 0x0303030303030303
    ranks = (ranks | ranks >> 6) & 0x000F000F000F000F
    ranks = (ranks | ranks >> 12) & 0x000000FF000000FF
    return (ranks | ranks >> 24) & 0x1FFF


def new_random(seed: int) -> Array:
    """The state of a generator, for `random_bits` and the like."""
    return np.array([seed % 2**64], np.uint64)


@kernel(inline=True)
def random_bits(random: Array) -> int:
    """32 random bits, by SplitMix64."""
    random[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = random[0]
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32))  # type: ignore[return-value]


@kernel(inline=True)
def random_below(random: Array, limit: int) -> int:
    return random_bits(random) * limit >> 32


@kernel(inline=True)
def random_fraction(random: Array) -> float:
    return random_bits(random) / 2**32


@kernel
def draw(random: Array, pool: int, wanted: int) -> int:
    """That many cards of the pool, at random."""
    size = count(pool)
    kept = pool
    for _ in range(min(wanted, size - wanted)):
        card = 0
        while not card:
            card = kept & 1 << random_below(random, 52)
        kept ^= card
    return pool ^ kept if wanted <= size - wanted else kept
