"""Loading the solver's kernels, which give the same answers as its NumPy code, but sooner."""

from __future__ import annotations

import numpy as np

from pusoy.bots.chinese import frontier, kernel, odds
from pusoy.bots.chinese.grades import grade_rows
from pusoy.bots.chinese.opponents import shipped, traits
from pusoy.bots.compiled import prepare
from pusoy.bots.settings import solver_loaded
from pusoy.chinese import Rules
from pusoy.chinese.rows import HAND_SIZE


def load() -> None:
    prepare(_exercise)
    solver_loaded.set()


def _exercise() -> None:
    hand, model = np.arange(HAND_SIZE), odds.Odds(shipped(Rules()), Rules())
    found = kernel.scan(*grade_rows(hand), *frontier.NO_CEILINGS)
    kernel.value_rows(model.outlook(np.array([traits(hand)])).bands, found[:3], *model.tables)
