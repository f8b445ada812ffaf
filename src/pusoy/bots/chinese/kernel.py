"""The compiled twin of `frontier.scan_with_numpy`."""

from __future__ import annotations

import numpy as np

from pusoy.bots.chinese.grades import Array
from pusoy.bots.compiled import kernel


@kernel(allocates=True)
def scan(fronts: Array, fives: Array, halves: Array, top_middle: int, top_back: int) -> Array:
    """Walk the fronts from the strongest, keeping a staircase of the best back for each middle."""
    # Renumber the hand's own grades from 0, so that the staircase is short.
    below = np.zeros(max(fives.max(), fronts.max()) + 2, np.uint16)
    for grade in fives:
        below[grade + 1] = 1
    grade_of = np.empty(len(fives), np.intp)
    steps = 0
    for grade in range(1, len(below)):
        if below[grade]:
            grade_of[steps] = grade - 1
            steps += 1
        below[grade] = steps
    step_of = np.empty(len(fives), np.uint16)
    for five in range(len(fives)):
        step_of[five] = below[fives[five]]

    ways = halves.shape[2]
    heights = np.zeros(steps + 1, np.int32)  # one more than the best back's step
    builders = np.full(steps, -1, np.intp)
    found = np.empty((len(fronts) * ways, 4), np.intp)
    count, rose = 0, False
    falling = np.argsort(-fronts, kind="mergesort")
    for turn, front in enumerate(falling):
        lowest = below[fronts[front]]
        for way in range(ways):
            one, other = step_of[halves[0, front, way]], step_of[halves[1, front, way]]
            middle, back = min(one, other), max(one, other)
            if (middle >= lowest) & (back >= heights[middle]):
                if grade_of[middle] > top_middle or grade_of[back] > top_back:
                    continue
                builders[middle], rose = front * ways + way, True
                step = np.intp(middle)
                while step >= 0 and heights[step] <= back:
                    heights[step] = back + 1
                    step -= 1
        if rose and (turn + 1 == len(falling) or fronts[falling[turn + 1]] != fronts[front]):
            for corner in range(steps - 1, -1, -1):
                if builders[corner] >= 0 and heights[corner] > heights[corner + 1]:
                    found[count, 0], found[count, 1] = fronts[front], grade_of[corner]
                    found[count, 2] = grade_of[heights[corner] - 1]
                    found[count, 3] = builders[corner]
                    count += 1
                builders[corner] = -1
            rose = False
    return found[:count].T.copy()
