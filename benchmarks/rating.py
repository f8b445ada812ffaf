"""How well the rating orders players, and whether it names their habits. Run it again to resume.

python -m benchmarks.rating GAME [--deals 160] [--others 40] [--points 400]

No deal here was used in fitting. Each figure is over sets of 20 deals, drawn with replacement and
separately for each player, so two who are compared hold different cards. A tie counts as wrong.
"""

from __future__ import annotations

import argparse
import sys
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random
from statistics import fmean, median

from benchmarks.rating_players import PLANTED, outsiders
from benchmarks.results import Estimate, verdict
from pusoy.coach.rating import LANDMARKS, Grade, Scale
from training.rating import Graded, GradedDeals, levels

FIRST_SEED = 1_000_000
DEALS, SETS, REPEATS = 20, 400, 40
LEAST_ORDERED = 0.9
OTHER_TABLES = {"dos": ((2, "standard"), (4, "places")), "chinese": ((2, "plain"),)}
Deals = dict[str, list[Graded]]
Measure = Callable[[Sequence[Graded]], float]
random = Random(0)


def sets_of(deals: Sequence[Graded], count: int = SETS) -> list[list[Graded]]:
    return [random.choices(deals, k=DEALS) for _ in range(count)]


def ordered(
    measure: Measure, weaker: list[Graded], stronger: list[Graded], count: int = SETS
) -> float:
    lower = sorted(map(measure, sets_of(weaker, count)))
    return fmean(bisect_left(lower, measure(one)) for one in sets_of(stronger, count)) / count


def points(deals: Sequence[Graded]) -> float:
    return fmean(one.points for one in deals)


class Trial:
    """Of one scale."""

    def __init__(self, name: str, scale: Scale, deals: Deals) -> None:
        self._name, self._scale, self._deals = name, scale, deals

    def neighbours(self) -> bool:
        met = []
        for names in pairwise(LANDMARKS):
            weaker, stronger = (self._deals[name] for name in names)
            right, by_points = (ordered(one, weaker, stronger) for one in (self._rating, points))
            others = sorted(
                ordered(
                    self._rating,
                    *(random.choices(one, k=len(one)) for one in (weaker, stronger)),
                    100,
                )
                for _ in range(REPEATS)
            )
            line = f"{' < '.join(names)}: {right:.1%} ({others[1]:.0%} to {others[-2]:.0%})"
            met.append(verdict(f"{line}; by points {by_points:.0%}", right >= LEAST_ORDERED))
        return all(met)

    def ratings(self, truth: Trial) -> None:
        """`truth` gives the rating that a margin should hold."""
        for name, deals in self._deals.items():
            whole = self._scale.rate(self._grades(deals))
            parts = [self._scale.estimate(self._grades(one)) for one in sets_of(deals)]
            true = truth._rating(deals)
            held = fmean(abs(rating - true) <= margin for rating, margin in parts)
            usual = median(margin for _, margin in parts)
            line = f"{name}: {whole.rating} ± {whole.margin} in {whole.deals} deals"
            print(f"{line}; in {DEALS}, ± {usual:.0f}, which holds {true} {held:.0%} of the time")

    def outsiders(self, played: Deals) -> None:
        """Against their true order, where their points on many deals leave no doubt of it."""
        pairs = []
        for one, other in combinations(played, 2):
            both = zip(played[one], played[other], strict=True)
            lead = Estimate([theirs.points - own.points for own, theirs in both])
            if not lead.low <= 0 <= lead.high:
                pairs.append((one, other) if lead.mean > 0 else (other, one))
        apart = [(self._deals[weaker], self._deals[stronger]) for weaker, stronger in pairs]
        right = sum(self._rating(weaker) < self._rating(stronger) for weaker, stronger in apart)
        soon, by_points = (
            fmean(ordered(by, *one) for one in apart) for by in (self._rating, points)
        )
        line = f"others: {right} of {len(apart)} pairs in order"
        print(f"{line}; in {DEALS} deals {soon:.1%}, and by points {by_points:.0%}")

    def leaks(self) -> bool:
        met = []
        for name in [*PLANTED[self._scale.game], "master"]:
            deals, wanted = self._deals[name], None if name == "master" else name
            soon = fmean(self._first_leak(one) == wanted for one in sets_of(deals))
            line = f"{name}: named first, {self._first_leak(deals)}; right in {soon:.0%} of sets"
            met.append(verdict(line, self._first_leak(deals) == wanted))
        return all(met)

    def _grades(self, deals: Sequence[Graded]) -> list[Grade]:
        return [one.grades[self._name] for one in deals]

    def _rating(self, deals: Sequence[Graded]) -> float:
        return self._scale.estimate(self._grades(deals))[0]

    def _first_leak(self, deals: Sequence[Graded]) -> str | None:
        return next((leak.habit for leak in self._scale.rate(self._grades(deals)).leaks), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLANTED)
    parser.add_argument("--deals", type=int, default=160, help="graded for each level")
    parser.add_argument("--others", type=int, default=40, help="graded for each other player")
    parser.add_argument("--points", type=int, default=400, help="played for their true order")
    options = parser.parse_args()
    kept, bots, others = GradedDeals(options.game), levels(options.game), outsiders(options.game)
    elsewhere = [
        replace(bots[1], name=f"normal, {preset}, {seats} seats", seats=seats, preset=preset)
        for seats, preset in OTHER_TABLES[options.game]
    ]
    deals = kept.of(bots, range(FIRST_SEED, FIRST_SEED + options.deals))
    deals |= kept.of(others + elsewhere, range(FIRST_SEED, FIRST_SEED + options.others))
    played = kept.of(others, range(2 * FIRST_SEED, 2 * FIRST_SEED + options.points), graded=False)
    for name, own in played.items():
        print(f"{name}: {Estimate([one.points for one in own]):.2f} points a deal")
    met = []
    for name, scale in kept.scales.items():
        print(f"\n{name}")
        trial = Trial(name, scale, deals)
        trial.ratings(Trial(options.game, kept.scales[options.game], deals))
        trial.outsiders(played)
        results = [trial.neighbours(), trial.leaks()]
        met += [] if scale.is_quick else results  # a quick rating promises less
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
