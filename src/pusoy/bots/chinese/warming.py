"""Swapping the solver's two hottest steps for their compiled twins, which give the same answers."""

from __future__ import annotations

import numpy as np

from pusoy.bots.chinese import frontier, kernel, odds
from pusoy.bots.chinese.grades import grade_rows
from pusoy.bots.chinese.opponents import shipped, traits
from pusoy.bots.compiled import prepare
from pusoy.chinese import Rules
from pusoy.chinese.rows import HAND_SIZE


def switch_to_kernels() -> None:
    prepare(_exercise)
    frontier.scan, odds.compiled_rows = kernel.scan, kernel.value_rows


def _exercise() -> None:
    hand, model = np.arange(HAND_SIZE), odds.Odds(shipped(Rules()), Rules())
    found = kernel.scan(*grade_rows(hand), *frontier.NO_CEILINGS)
    kernel.value_rows(model.outlook(np.array([traits(hand)])).bands, found[:3], *model.tables)
