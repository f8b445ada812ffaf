"""A full solve, against phevaluator merely ranking the hand's 1,287 five-card rows from Python.

python -m benchmarks.solver_speed
"""

from __future__ import annotations

import sys
from itertools import combinations
from time import process_time

from phevaluator import Card, evaluate_cards

from benchmarks.hands import random_hands
from benchmarks.results import Estimate, verdict
from pusoy.bots.chinese import arrange, warm_up
from pusoy.chinese import Rules

TARGET = 1 / 3
TABLES = {"standard": Rules(), "two-four": Rules.preset("two-four"), "sweep=3": Rules(sweep=3)}
BLOCKS, HANDS_A_BLOCK = 40, 50


def ratios(rules: Rules) -> list[float]:
    """Solve time over phevaluator's, for blocks of hands that the two take turns at."""
    arrange(random_hands(1)[0], rules)  # reads the tables
    found = []
    for block in range(BLOCKS):
        hands = random_hands(HANDS_A_BLOCK, block * HANDS_A_BLOCK)
        numbered = [[Card.to_id(card.rank + card.suit.lower()) for card in hand] for hand in hands]
        start = process_time()
        for numbers in numbered:
            for row in combinations(numbers, 5):
                evaluate_cards(*row)
        ranked = process_time()
        for hand in hands:
            arrange(hand, rules)
        found.append((process_time() - ranked) / (ranked - start))
    return found


def main() -> int:
    print(f"standard, before warm_up (no target): {Estimate(ratios(Rules())):.3f}")
    warm_up()
    met = []
    for name, rules in TABLES.items():
        ratio = Estimate(ratios(rules))
        met.append(verdict(f"{name}: {ratio:.3f}, target {TARGET:.3f}", ratio.high <= TARGET))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
