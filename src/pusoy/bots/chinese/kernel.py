"""The compiled twins of `frontier.scan_with_numpy` and `Odds.rows_with_numpy`."""

from __future__ import annotations

import numpy as np

from pusoy.bots.chinese.grades import FIVE_MASKS, STRENGTHS, THREE_MASKS, WHOLE_HAND, Array
from pusoy.bots.chinese.odds import NUDGE, SCALE
from pusoy.bots.compiled import kernel

_GRADES = len(STRENGTHS)


@kernel
def _descending_order(steps: Array, count: int) -> Array:
    """The order of numbers below `count`, highest first and equals as they came."""
    starts = np.zeros(count + 1, np.uint16)
    for step in steps:
        starts[count - step] += 1
    for at in range(count):
        starts[at + 1] += starts[at]
    order = np.empty(len(steps), np.uint16)
    for at, step in enumerate(steps):
        order[starts[count - 1 - step]] = at
        starts[count - 1 - step] += 1
    return order


@kernel
def scan(fronts: Array, fives: Array, top_middle: int, top_back: int) -> Array:
    """Walk the fronts from the strongest, keeping a staircase of the best back for each middle."""
    # The hand's own grades, numbered from 0 as steps, keep the staircase short.
    step_of = np.zeros(_GRADES, np.uint16)
    for grade in fives:
        step_of[grade] = 1
    for grade in fronts:
        step_of[grade] = 1
    grade_of = np.empty(len(fives) + len(fronts) + 1, np.uint16)
    steps = 0
    for grade in range(len(step_of)):
        held = step_of[grade]
        step_of[grade], grade_of[steps] = steps, grade
        steps += held
    front_steps, five_steps = np.empty(len(fronts), np.uint16), np.empty(len(fives), np.uint16)
    for front in range(len(fronts)):
        front_steps[front] = step_of[fronts[front]]
    # A front and a back that overlap leave a mask that is no row, and so is above every back.
    step_of_mask = np.full(WHOLE_HAND + 1, steps, np.uint16)
    for five in range(len(fives)):
        step_of_mask[FIVE_MASKS[five]] = five_steps[five] = step_of[fives[five]]
    front_order = _descending_order(front_steps, steps)
    back_order = _descending_order(five_steps, steps)

    # A height is one more than the best back's step. Middles below the front are out of reach.
    heights = np.full(steps + 1, steps, np.uint16)
    heights[steps], lowest = 0, steps
    builders = np.full(steps, -1, np.int32)
    found = np.empty((4, len(fronts) * 126), np.int32)
    count, first_built, last_built = 0, steps, -1
    for turn, front in enumerate(front_order):
        while lowest > front_steps[front]:
            lowest -= 1
            heights[lowest] = heights[lowest + 1]
        rest = np.uint16(WHOLE_HAND ^ THREE_MASKS[front])
        for five in back_order:
            back = five_steps[five]
            if back < heights[back]:
                break  # matched even with a middle as strong as itself, as every weaker back is
            middle = step_of_mask[np.uint16(rest ^ FIVE_MASKS[five])]
            if max(middle, heights[middle]) > back:
                continue
            if grade_of[middle] <= top_middle and grade_of[back] <= top_back:
                builders[middle] = front * len(fives) + five
                first_built, last_built = min(first_built, middle), max(last_built, middle)
                step = np.intp(middle)
                while step >= 0 and heights[step] <= back:
                    heights[step] = back + 1
                    step -= 1
        if turn + 1 == len(fronts) or front_steps[front_order[turn + 1]] != lowest:
            for corner in range(last_built, first_built - 1, -1):
                if builders[corner] >= 0 and heights[corner] > heights[corner + 1]:
                    found[0, count], found[1, count] = fronts[front], grade_of[corner]
                    found[2, count] = grade_of[heights[corner] - 1]
                    found[3, count] = builders[corner]
                    count += 1
                builders[corner] = -1
            first_built, last_built = steps, -1
    return found[:, :count].copy()


@kernel
def value_rows(
    bands: Array, grades: Array, columns: Array, pay: Array, unbeaten: Array, extras: Array
) -> tuple[Array, Array]:
    """For one hand. Its sums go in NumPy's order, so that the two agree to the last bit."""
    running, owed = np.empty_like(pay), np.empty_like(pay)
    for row in range(3):
        so_far = owed_so_far = np.float32(0)
        for band in range(pay.shape[1]):
            so_far += bands[0, row, band]
            owed_so_far += bands[0, row, band] * pay[row, band]
            running[row, band], owed[row, band] = so_far, owed_so_far
    units = np.zeros(grades.shape[1], np.float32)
    chances = np.empty((2, 3, len(units)), np.float32)
    for row in range(3):
        for at, grade in enumerate(grades[row]):
            band = columns[row, grade] - row * pay.shape[1]
            not_won = bands[0, row, band] * unbeaten[0, row * _GRADES + grade]
            lost = bands[0, row, band] * unbeaten[1, row * _GRADES + grade]
            chances[0, row, at] = running[row, band] - not_won
            chances[1, row, at] = running[row, band] - lost
            net = pay[row, band] * (chances[0, row, at] - lost)
            units[at] += net - (owed[row, -1] - owed[row, band])
    if len(extras):
        for at in range(len(units)):
            units[at] += _read_grid(extras, chances, 0, at) + _read_grid(extras, chances, 1, at)
    return units, chances[0]


@kernel(inline=True)
def _read_grid(grids: Array, points: Array, grid: int, at: int) -> float:
    x, along_x = _locate(points[grid, 0, at])
    y, along_y = _locate(points[grid, 1, at])
    z, along_z = _locate(points[grid, 2, at])
    low_low = _between(grids[grid, x, y, z], grids[grid, x + 1, y, z], along_x)
    low_high = _between(grids[grid, x, y, z + 1], grids[grid, x + 1, y, z + 1], along_x)
    high_low = _between(grids[grid, x, y + 1, z], grids[grid, x + 1, y + 1, z], along_x)
    high_high = _between(grids[grid, x, y + 1, z + 1], grids[grid, x + 1, y + 1, z + 1], along_x)
    low, high = _between(low_low, high_low, along_y), _between(low_high, high_high, along_y)
    return _between(low, high, along_z)


@kernel(inline=True)
def _locate(chance: float) -> tuple[int, float]:
    place = chance * SCALE + NUDGE
    return int(place), place - np.floor(place)


@kernel(inline=True)
def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
