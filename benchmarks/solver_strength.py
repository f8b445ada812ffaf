"""The solver against back-first, and each level of bot against the one below it.

python -m benchmarks.solver_strength [--deals 10000]

Every hand of a four-handed deal is played by both sides against the other three, so the luck of
the cards cancels. Figures are units per opponent per deal, under the plain rules.
"""

from __future__ import annotations

import argparse
import sys
from itertools import pairwise, permutations
from statistics import fmean

from benchmarks.results import Estimate, verdict
from pusoy.bots.chinese import LEVELS, chinese_bot, warm_up
from pusoy.chinese import Deal, Rules, score

TARGET = 0.70
RULES = Rules.preset("plain")
BACK_FIRST, SOLVER = LEVELS[0], LEVELS[-1]


def margins(deals: int) -> dict[tuple[str, str], Estimate]:
    """By a weaker and a stronger level, what the stronger wins."""
    samples: dict[tuple[str, str], list[float]] = {
        pair: [] for pair in ((BACK_FIRST, SOLVER), *pairwise(LEVELS))
    }
    for seed in range(deals):
        deal = Deal.shuffled(RULES, seed=seed)
        views = [deal.view(seat) for seat in range(4)]
        shown = {
            level: [view.check(chinese_bot(level, seed).choose(view)) for view in views]
            for level in LEVELS
        }
        for (weaker, stronger), found in samples.items():
            tables = ((shown[stronger][a], shown[weaker][b]) for a, b in permutations(range(4), 2))
            found.append(fmean(score(table, RULES)[0] for table in tables))
    return {pair: Estimate(found) for pair, found in samples.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    deals = parser.parse_args().deals
    warm_up()
    met = []
    for (weaker, stronger), margin in margins(deals).items():
        target = TARGET if (weaker, stronger) == (BACK_FIRST, SOLVER) else 0
        line = f"{stronger} over {weaker}: {margin:.3f}, target above {target:.2f}"
        met.append(verdict(line, margin.low > target))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
