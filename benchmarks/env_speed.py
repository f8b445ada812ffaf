"""Steps a second of the Pusoy Dos environments, beside RLCard's ``doudizhu``.

    python benchmarks/env_speed.py [--seconds 1] [--rounds 7]

A step is one random legal action, then the next player's observation and legal actions. Choosing
the action and dealing again are timed too. Every contender runs once in each round, on one core,
and is timed by processor time, so other work on the machine affects them alike. Needs the
``bench`` extra.
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections.abc import Iterator
from importlib.metadata import version

import numpy as np
import rlcard

from pusoy.envs import DosBatch, DosEnv

TARGET = 100
Run = Iterator[int]
"""Plays for ever, now and then saying how many more steps it has made."""


def doudizhu() -> Run:
    env, rng = rlcard.make("doudizhu", config={"seed": 1}), random.Random(1)
    while True:
        state, _ = env.reset()
        steps = 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        env.get_payoffs()
        yield steps


def one_table() -> Run:
    env, rng = DosEnv(), random.Random(1)
    env.reset(seed=1)
    while True:
        steps = 0
        while not any(env.terminations.values()):
            mask = env.last()[0]["action_mask"]
            env.step(rng.choice(mask.view(bool).nonzero()[0]))
            steps += 1
        env.reset()
        yield steps


def batched(size: int) -> Run:
    env, rng = DosBatch(size), np.random.default_rng(1)
    batch = env.reset(seed=1)
    while True:
        for _ in range(100):
            batch = env.step(batch.legal[rng.integers(batch.offsets[:-1], batch.offsets[1:])])
        yield 100 * size


def steps_a_second(run: Run, seconds: float) -> float:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        steps += next(run)
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=1, help="for each contender in a round")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    yardstick = f"RLCard {version('rlcard')} doudizhu"
    runs = {
        yardstick: doudizhu(),
        "DosEnv": one_table(),
        **{f"DosBatch({size})": batched(size) for size in (1, 64, 256, 1024, 4096)},
    }
    for run in runs.values():
        next(run)  # loading and compiling are not timed
    rounds = [
        {name: steps_a_second(run, options.seconds) for name, run in runs.items()}
        for _ in range(options.rounds)
    ]
    print(f"{'':24}{'steps/s':>12}   times RLCard: median (range of the rounds); target {TARGET}")
    for name in runs:
        speed = statistics.median(speeds[name] for speeds in rounds)
        ratios = [speeds[name] / speeds[yardstick] for speeds in rounds]
        spread = f"{statistics.median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"{name:24}{speed:12,.0f}   {spread}")


if __name__ == "__main__":
    main()
