"""Of a hand's 72,072 settings, the legal ones that no other setting matches in every row.

There are about a hundred, and the best setting is among them. NumPy finds them until `warm_up`
has loaded a compiled kernel, which finds the very same ones sooner.
"""

from __future__ import annotations

from bisect import bisect_left

import numpy as np

from pusoy.bots.chinese.grades import (
    FIVE_MASKS,
    FIVES,
    FRONT_GRADES,
    STRENGTHS,
    THREE_MASKS,
    THREES,
    WHOLE_HAND,
    Array,
    grade_rows,
)
from pusoy.bots.settings import solver_loaded
from pusoy.chinese.rows import HAND_SIZE

NO_CEILINGS = (len(STRENGTHS), len(STRENGTHS))
_TOP_FRONT = FRONT_GRADES[-1]
_PLACES = frozenset(range(HAND_SIZE))


def _splits() -> tuple[Array, Array]:
    """For each front, its 252 possible backs and the middles that they leave, among the `FIVES`."""
    five_of_mask = np.zeros(WHOLE_HAND + 1, dtype=np.intp)
    five_of_mask[FIVE_MASKS] = np.arange(len(FIVES))
    backs = np.array([np.flatnonzero(FIVE_MASKS & front == 0) for front in THREE_MASKS])
    return five_of_mask[WHOLE_HAND ^ THREE_MASKS[:, None] ^ FIVE_MASKS[backs]], backs


MIDDLES, BACKS = _splits()


def frontier(
    hand: Array,
    ceilings: tuple[int, int] = NO_CEILINGS,
    top_front: int = _TOP_FRONT,
    wheel: str = "lowest",
) -> Array:
    """The unmatched settings of an encoded hand in rising order, one of each set of equals.

    Each is a column: the grades of its front, middle and back, then a number for `places`.
    Settings whose middle or back is graded above the `ceilings` are left out of the contest, as
    are those with a front above `top_front`.
    """
    fronts, fives = grade_rows(hand, wheel)
    if top_front >= _TOP_FRONT:
        return _scan(fronts, fives, ceilings)
    fronts[fronts > top_front] = len(STRENGTHS) - 1  # too strong for all but a royal flush behind
    found = _scan(fronts, fives, ceilings)
    return found[:, found[0] <= top_front]


def _scan(fronts: Array, fives: Array, ceilings: tuple[int, int]) -> Array:
    if solver_loaded.is_set():
        from pusoy.bots.chinese import kernel  # here, because it loads Numba

        return kernel.scan(fronts, fives, *ceilings)
    return scan_with_numpy(fronts, fives, *ceilings)


def places(split: int) -> tuple[list[int], list[int], list[int]]:
    """Where in the hand a setting's front, middle and back are."""
    three, five = divmod(split, len(FIVES))
    front, back = THREES[three].tolist(), FIVES[five].tolist()
    return front, list(_PLACES.difference(front, back)), back


def scan_with_numpy(fronts: Array, fives: Array, top_middle: int, top_back: int) -> Array:
    """Strongest front first, then strongest middle. Among equals, the first split is kept."""
    middles, backs = fives.take(MIDDLES), fives.take(BACKS)
    legal = (fronts[:, None] <= middles) & (middles <= backs)
    allowed = legal & (middles <= top_middle) & (backs <= top_back)
    middles, backs = middles * allowed, backs * allowed
    # Most splits lose to their own front's best back or best middle, and need no closer look.
    beside_best_back = (middles * (backs == backs.max(axis=1)[:, None])).max(axis=1)[:, None]
    beside_best_middle = (backs * (middles == middles.max(axis=1)[:, None])).max(axis=1)[:, None]
    at = np.flatnonzero(allowed & (middles >= beside_best_back) & (backs >= beside_best_middle))
    threes = at // BACKS.shape[1]
    splits = threes * len(FIVES) + BACKS.take(at)
    found = np.array([fronts[threes], middles.take(at), backs.take(at), splits], dtype=np.int32)
    found = found[:, np.lexsort(-found[2::-1])]

    kept = []
    steps, heights = [NO_CEILINGS[0]], [0]  # the best back so far beside a middle at least this
    for column, (middle, back) in enumerate(found[1:3].T.tolist()):
        end = start = bisect_left(steps, middle)
        if back > heights[end]:
            kept.append(column)
            while start and heights[start - 1] <= back:
                start -= 1
            end += steps[end] == middle
            steps[start:end], heights[start:end] = [middle], [back]
    return found.take(kept, axis=1)
