"""What the solver's benchmarks share."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from pusoy.cards import Cards, deal_hands


def random_hands(count: int, first_seed: int = 0) -> list[Cards]:
    """Hands from separate shuffles."""
    return [deal_hands(1, 13, first_seed + at)[0] for at in range(count)]


class Estimate:
    """The mean of many independent samples, with its 95% interval."""

    def __init__(self, samples: Sequence[float]) -> None:
        self.mean = fmean(samples)
        self.margin = 1.96 * stdev(samples) / sqrt(len(samples))
        self.low, self.high = self.mean - self.margin, self.mean + self.margin

    def __format__(self, spec: str) -> str:
        return f"{self.mean:+{spec}} ± {self.margin:{spec}}"


def verdict(line: str, met: bool) -> bool:
    """Print a result beside whether it meets its target, and say whether it does."""
    print(f"{line}: {'met' if met else 'MISSED'}", flush=True)
    return met
