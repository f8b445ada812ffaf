"""Of a hand's 72,072 settings, the legal ones that no other setting matches in every row.

There are about a hundred, and the best setting is among them. NumPy finds them until `warm_up`
has loaded a compiled kernel, which finds the very same ones sooner.
"""

from __future__ import annotations

from bisect import bisect_left
from itertools import combinations

import numpy as np

from pusoy.bots.chinese.grades import FIVES, STRENGTHS, THREES, Array, grade_rows
from pusoy.chinese.rows import HAND_SIZE

NO_CEILINGS = (len(STRENGTHS), len(STRENGTHS))


def _halves() -> Array:
    """For each front, the 126 ways to halve the other ten cards, as a pair of `FIVES`."""
    five_of_mask = np.zeros(1 << HAND_SIZE, dtype=np.uint16)
    five_of_mask[(1 << FIVES).sum(axis=1)] = np.arange(len(FIVES))
    rest = 1 << np.array([sorted({*range(HAND_SIZE)} - {*front}) for front in THREES.tolist()])
    one = rest[:, [[0, *others] for others in combinations(range(1, 10), 4)]].sum(axis=2)
    return np.ascontiguousarray(five_of_mask[np.array([one, rest.sum(axis=1)[:, None] - one])])


HALVES = _halves()
_WAYS = HALVES.shape[2]


def frontier(hand: Array, ceilings: tuple[int, int] = NO_CEILINGS) -> Array:
    """The unmatched settings of an encoded hand in rising order, one of each set of equals.

    Each is a column: the grades of its front, middle and back, then a number for `places`.
    Settings whose middle or back is graded above the `ceilings` are left out of the contest.
    """
    fronts, fives = grade_rows(hand)
    return _scan(fronts, fives, HALVES, *ceilings)


def places(split: int) -> tuple[list[int], list[int], list[int]]:
    """Where in the hand a setting's front and its two halves are. The stronger half is the back."""
    front, way = divmod(split, _WAYS)
    one, other = FIVES[HALVES[0, front, way]], FIVES[HALVES[1, front, way]]
    return THREES[front].tolist(), one.tolist(), other.tolist()


def scan_with_numpy(
    fronts: Array, fives: Array, halves: Array, top_middle: int, top_back: int
) -> Array:
    """Strongest front first, then strongest middle. Among equals, the first split is kept."""
    one, other = fives.take(halves)
    middles, backs = np.minimum(one, other), np.maximum(one, other)
    allowed = (middles >= fronts[:, None]) & (middles <= top_middle) & (backs <= top_back)
    middles, backs = middles * allowed, backs * allowed
    # Most splits lose to their own front's best back or best middle, and need no closer look.
    beside_best_back = (middles * (backs == backs.max(axis=1)[:, None])).max(axis=1)[:, None]
    beside_best_middle = (backs * (middles == middles.max(axis=1)[:, None])).max(axis=1)[:, None]
    splits = np.flatnonzero(allowed & (middles >= beside_best_back) & (backs >= beside_best_middle))
    found = np.array([fronts[splits // _WAYS], middles.take(splits), backs.take(splits), splits])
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


_scan = scan_with_numpy


def warm_up() -> None:
    """Switch to the compiled kernel, compiling it first if it is not cached. This blocks."""
    from pusoy.bots.chinese.kernel import scan
    from pusoy.bots.compiled import prepare

    global _scan
    prepare(_exercise)
    _scan = scan


def _exercise() -> None:
    from pusoy.bots.chinese.kernel import scan

    scan(*grade_rows(np.arange(HAND_SIZE)), HALVES, *NO_CEILINGS)
