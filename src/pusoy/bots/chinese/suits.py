"""Where suits settle ties: the settings that differ only in suits, and how each fares in a tie."""

from __future__ import annotations

from math import comb

import numpy as np

from pusoy.bots.chinese.frontier import BACKS, MIDDLES
from pusoy.bots.chinese.grades import FIVES, STRENGTHS, THREES, Array, encode, grade_rows
from pusoy.cards import Cards
from pusoy.chinese import Row, Rules
from pusoy.chinese.rows import rank_row, tie_breakers, with_wheel


def in_every_suit(columns: Array, hand: Cards, rules: Rules) -> tuple[Array, Array]:
    """Every setting of a rising hand that is graded as one of these, and its rows' `tie_share`."""
    fronts, fives = grade_rows(encode(hand), rules.wheel)
    keys = _key(fronts[:, None], fives.take(MIDDLES), fives.take(BACKS))
    at = np.flatnonzero(np.isin(keys, _key(*columns[:3])))
    threes, middles, backs = at // BACKS.shape[1], MIDDLES.take(at), BACKS.take(at)

    def shares(rows: Array, chosen: Array) -> Array:
        different, spread = np.unique(chosen, return_inverse=True)
        ranked = (rank_row(tuple(hand[place] for place in row)) for row in rows[different].tolist())
        return np.array([tie_share(row, hand, rules) for row in ranked])[spread]

    found = [fronts[threes], fives[middles], fives[backs], threes * len(FIVES) + backs]
    return np.array(found, np.int32), np.array(
        [shares(THREES, threes), shares(FIVES, middles), shares(FIVES, backs)]
    )


def tie_share(row: Row, hand: Cards, rules: Rules) -> float:
    """The chance that a row wins a tie, against cards of that rank from outside the hand."""
    mine = tie_breakers(with_wheel(row, rules.wheel))
    best = max(rules.suit_order.index(card.suit) for card in mine)
    held = {card.suit for card in hand if card.rank == mine[0].rank}
    unseen = [place for place, suit in enumerate(rules.suit_order) if suit not in held]
    ways = comb(len(unseen), len(mine))
    return comb(sum(place < best for place in unseen), len(mine)) / ways if ways else 0.5


def _key(front: Array, middle: Array, back: Array) -> Array:
    return (front.astype(np.int64) * len(STRENGTHS) + middle) * len(STRENGTHS) + back
