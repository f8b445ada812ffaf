"""What a best response gains on the solver, in units per opponent per deal.

python -m benchmarks.solver_response [TABLE ...] [--bank 100000] [--hands 1000]

A bank of random hands is solved. For each test hand, the bank's hands that share no card with it,
under any renaming of suits, are a fair sample of solved opponents from the other 39 cards. The
response picks whatever scores best against that sample, with none of the solver's model.

Scored on the sample it was picked on, the response is flattered, which bounds its true gain from
above: that is the figure held to the target. Picked on half and scored on the other half, it gives
a bound from below.
"""

from __future__ import annotations

import argparse
import sys
from itertools import permutations

import numpy as np

from benchmarks.hands import random_hands
from benchmarks.results import Estimate, verdict
from pusoy.bots.chinese import arrange, warm_up
from pusoy.bots.chinese.frontier import frontier
from pusoy.bots.chinese.grades import GRADES, KIND_OF_GRADE, Array, encode
from pusoy.cards import Cards
from pusoy.chinese import DECLARE, ROWS, SURRENDER, Natural, Rules, Setting, Shown, natural
from pusoy.chinese.rows import KINDS
from pusoy.chinese.rules import natural_pay, row_pay

TABLES = {
    "two-four": (Rules.preset("two-four"), 0.007),
    "plain": (Rules.preset("plain"), 0.02),
    "standard": (Rules(), 0.02),
    "one-bet": (Rules.preset("one-bet"), 0.003),
    # The solver has no model of its own for these rules.
    "house": (Rules(bonuses="add", sweep=6, overall=1, surrender=5), 0.02),
}
FIRST_BANK_SEED = 10**6
_SLICES = 8  # of a sample, so that each is scored within the processor's cache
_RENAMINGS = np.array(list(permutations(range(4))))


class Bank:
    """Solved hands, and what other hands score against them."""

    def __init__(self, hands: list[Cards], rules: Rules) -> None:
        self.rules = rules
        self.masks = np.array([(1 << encode(hand)).sum() for hand in hands])
        self.shown = [self._solved(hand) for hand in hands]
        self.grades = np.array([_grades(shown) for shown in self.shown], dtype=np.int16).T.copy()
        self.surrendered = np.array([shown == SURRENDER for shown in self.shown])
        self.natural_pay = np.array([self._natural_pay(shown) for shown in self.shown])
        by_kind = [[sum(row_pay(row, kind, rules)) for kind in KINDS] for row in ROWS]
        self.pay = np.array(by_kind, dtype=np.int16)[:, KIND_OF_GRADE]

    def beside(self, hand: Cards) -> Array:
        """The bank's hands that could be dealt beside this one, once for each renaming."""
        cards = encode(hand)
        masks = (1 << (cards // 4 * 4 + _RENAMINGS[:, cards % 4])).sum(axis=1)
        return np.concatenate([np.flatnonzero(self.masks & mask == 0) for mask in masks])

    def setting_units(self, grades: Array, others: Array) -> Array:
        """By setting (a column of grades) and opponent."""
        units, lead = np.zeros((2, grades.shape[1], len(others)), dtype=np.int16)
        rows = zip(grades.astype(np.int16), self.grades.take(others, axis=1), self.pay, strict=True)
        for mine, theirs, pay in rows:
            won, lost = mine[:, None] > theirs, mine[:, None] < theirs
            units += won * pay[mine, None] - lost * pay[theirs]
            lead += won.view(np.int8) - lost.view(np.int8)
        units += np.sign(lead) * (
            self.rules.overall + (abs(lead) == 3) * np.int16(self.rules.sweep)
        )
        left = np.flatnonzero(self.grades[0, others] == 0)
        exits = self.rules.surrender * self.surrendered[others] - self.natural_pay[others]
        units[:, left] = exits[left]
        return units

    def units(self, shown: Shown, others: Array) -> Array:
        """By opponent."""
        if isinstance(shown, Setting):
            return self.setting_units(np.array([_grades(shown)]).T, others)[0]
        if not isinstance(shown, Natural):
            return -self.rules.surrender * ~self.surrendered[others]
        units = np.where(self.surrendered[others], self.rules.surrender, self._natural_pay(shown))
        for at in np.flatnonzero(self.natural_pay[others]):
            theirs = self.shown[others[at]]
            if isinstance(theirs, Natural) and theirs.strength >= shown.strength:
                units[at] = -self._natural_pay(theirs) * (theirs.strength > shown.strength)
        return units

    def gains(self, hand: Cards) -> tuple[float, float, float]:
        """The response's gain from above and from below, and the error in the solver's forecast."""
        others, grades = self.beside(hand), frontier(np.sort(encode(hand)))[:3]
        exits = [natural(hand, self.rules), SURRENDER if self.rules.surrender else None]

        def totals(sample: Array) -> Array:
            slices = np.array_split(sample, _SLICES)
            rows = sum(self.setting_units(grades, part).sum(axis=1) for part in slices)
            return np.append(rows, [self.units(shown, sample).sum() for shown in exits if shown])

        played = self.units(self._solved(hand), others)
        halves = others % 2 == 0, others % 2 == 1
        even, odd = (totals(others[half]) - played[half].sum() for half in halves)
        held_out = odd[even.argmax()] + even[odd.argmax()]
        error = arrange(hand, self.rules).expected_units - played.mean()
        return (even + odd).max() / len(others), held_out / len(others), error

    def _solved(self, hand: Cards) -> Shown:
        action = arrange(hand, self.rules, count=1).action
        return natural(hand, self.rules) if action == DECLARE else action

    def _natural_pay(self, shown: Shown) -> int:
        return natural_pay(shown.kind, self.rules) if isinstance(shown, Natural) else 0


def _grades(shown: Shown) -> list[int]:
    return [GRADES[row.strength] for row in shown.rows] if isinstance(shown, Setting) else [0] * 3


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--bank", type=int, default=100_000)
    parser.add_argument("--hands", type=int, default=1000)
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - set(TABLES):
        parser.error(f"no table {min(unknown)}: choose from {', '.join(TABLES)}")
    warm_up()
    hands, met = random_hands(arguments.bank, FIRST_BANK_SEED), []
    for name in arguments.tables or TABLES:
        rules, target = TABLES[name]
        bank = Bank(hands, rules)
        above, below, errors = zip(*map(bank.gains, random_hands(arguments.hands)), strict=True)
        line = (
            f"{name}: forecasts are off by {np.abs(errors).mean():.3f} on average; a response gains"
            f" between {Estimate(below):.4f} and {Estimate(above):.4f}, target {target}"
        )
        met.append(verdict(line, Estimate(above).high <= target))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
