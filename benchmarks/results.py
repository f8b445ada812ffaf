"""Reporting what was measured."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from statistics import fmean

from pusoy.arena.report import margin_of


class Estimate:
    """The mean of independent samples, with its 95% interval."""

    def __init__(self, samples: Sequence[float]) -> None:
        margin = margin_of(samples)
        self.mean, self.margin = fmean(samples), inf if margin is None else margin
        self.low, self.high = self.mean - self.margin, self.mean + self.margin

    def __format__(self, spec: str) -> str:
        return f"{self.mean:+{spec}} ± {self.margin:{spec}}"


def verdict(line: str, met: bool) -> bool:
    """Print a result beside whether it meets its target, and say whether it does."""
    print(f"{line}: {'met' if met else 'MISSED'}", flush=True)
    return met
