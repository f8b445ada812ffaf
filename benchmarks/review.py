"""How often a review marks each level's moves as mistakes, and how long the coach takes.

python -m benchmarks.review [--deals 100]

In each four-handed deal of the standard rules, seat 0 is the level under review and the others
are `normal`. The bots' seeds are not the review's, so `master` is not judged by its own samples.
Forced moves are not counted. Times are seconds of CPU.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median

from benchmarks.results import Estimate, verdict
from pusoy import chinese, coach, dos
from pusoy.bots import chinese as chinese_bots
from pusoy.bots.dos import dos_bot, warm_up

LEVELS = ("easy", "normal", "master")
MOST_FOR_MASTER = 0.01
LEAST_FOR_EASY = 0.20
HINT_SECONDS = 1.0
REVIEW_SECONDS = 5.0
MOST_FOR_LONG_HANDS = 3
"""Times as long as a review with 13 cards."""


def play(level: str, seed: int, hand_size: int = 13, players: int = 4) -> list[dos.Deal]:
    """Every state of one deal."""
    bots = [dos_bot(level, seed + 1), *[dos_bot("normal")] * 3]
    states = [dos.Deal.shuffled(dos.Rules(hand_size=hand_size), players, seed)]
    while not (deal := states[-1]).is_over:
        states.append(deal.apply(bots[deal.turn].choose(deal.view(deal.turn))))
    return states


def share(marked: Sequence[int], free: Sequence[int]) -> tuple[float, float]:
    """The share marked and its 95% margin, taking deals, not moves, as independent."""
    mean = sum(marked) / sum(free)
    spread = sum((hits - mean * count) ** 2 for hits, count in zip(marked, free, strict=True))
    return mean, 1.96 * sqrt(spread) / sum(free)


def review_dos(level: str, deals: int) -> bool:
    marked, free, lost, seconds = [], [], [], []
    for seed in range(deals):
        states, began = play(level, seed), time.process_time()
        review = coach.review(states, 0)
        seconds.append(time.process_time() - began)
        marked.append(sum(one.is_mistake for one in review.decisions))
        free.append(sum(not one.is_forced for one in review.decisions))
        lost.append(review.lost)
    mean, margin = share(marked, free)
    line = f"dos {level}: {sum(marked)} of {sum(free)} marked, {mean:.1%} ± {margin:.1%}"
    print(f"{line}; points lost a deal {Estimate(lost):.2f}")
    met = [_timed("review", seconds, REVIEW_SECONDS)]
    if level == "master":
        met.append(verdict(f"  at most {MOST_FOR_MASTER:.0%}", mean <= MOST_FOR_MASTER))
    if level == "easy":
        met.append(verdict(f"  over {LEAST_FOR_EASY:.0%}", mean - margin > LEAST_FOR_EASY))
    return all(met)


def time_hints(deals: int) -> bool:
    seconds = []
    for seed in range(deals):
        for deal in play("normal", seed)[:-1]:
            if deal.turn == 0 and len(deal.legal_moves()) > 1:
                began = time.process_time()
                coach.hint(deal.view(0))
                seconds.append(time.process_time() - began)
    print(f"hints: {len(seconds)}")
    return _timed("hint", seconds, HINT_SECONDS)


def time_long_hands(deals: int) -> bool:
    """Three players with 17 cards against four with 13, turn and turn about."""
    seconds = {13: 0.0, 17: 0.0}
    for seed in range(deals):
        for size in seconds:
            states, began = play("normal", seed, size, 52 // size), time.process_time()
            coach.review(states, 0)
            seconds[size] += (time.process_time() - began) / deals
    ratio = seconds[17] / seconds[13]
    line = f"a review with 17 cards: mean {seconds[17]:.2f} s, {ratio:.1f} times one with 13"
    return verdict(line, ratio <= MOST_FOR_LONG_HANDS)


def review_settings(level: str, deals: int) -> None:
    marked = []
    for seed in range(deals):
        deal = chinese.Deal.shuffled(players=2, seed=seed)
        for seat in deal.pending:
            deal = deal.apply(seat, chinese_bots.chinese_bot(level, seed).choose(deal.view(seat)))
        marked.append(int(coach.review_setting(deal.view(0)).is_mistake))
    _, margin = share(marked, [1] * deals)
    print(f"chinese {level}: {sum(marked)} of {deals} marked, {fmean(marked):.1%} ± {margin:.1%}")


def _timed(what: str, seconds: Sequence[float], target: float) -> bool:
    line = f"  a {what}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    return verdict(f"{line}, target under {target:.0f} s", max(seconds) < target)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    deals = parser.parse_args().deals
    warm_up()
    met = [*(review_dos(level, deals) for level in LEVELS), time_hints(deals)]
    met.append(time_long_hands(deals // 3 + 1))
    for level in LEVELS:
        review_settings(level, 10 * deals)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
