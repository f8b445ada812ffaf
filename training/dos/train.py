"""Train a Pusoy Dos policy by self-play. Run it again to resume. See docs/bots.md.

python -m training.dos.train NAME --deals 20e6 [--players 4] [--start-from OTHER_NAME]
"""

from __future__ import annotations

import argparse
import random
import time
from pathlib import Path

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, new_random
from pusoy.bots.dos.kernel.network import NARROW, POLICY, WIDE, aligned_zeros
from pusoy.bots.dos.kernel.state import POINTS, SURVIVE, WIN
from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.bots.dos.weights import save_policy
from pusoy.dos import Rules
from training.dos.selfplay import CRITIC, DECISION, MOST_DECISIONS, SCRATCH, learn_from_deals

RUNS = Path(__file__).parents[1] / "runs"
DEALS_A_TABLE = 32
REPORT_SECONDS = 30


@kernel
def _adam(state: Array, rate: float, updates: int, decay: float) -> None:
    """Climb the gradient and clear it. The rows are weights, gradient and Adam's two moments."""
    size = np.float32(rate * np.sqrt(1 - 0.998**updates) / (1 - 0.9**updates))
    kept, tiny = np.float32(1 - rate * decay), np.float32(1e-12)  # tiny keeps denormals away
    weights, gradient, mean, square = state[0], state[1], state[2], state[3]
    for index in range(len(weights)):
        slope = gradient[index] + tiny
        mean[index] += np.float32(0.1) * (slope - mean[index])
        square[index] += np.float32(0.002) * (slope * slope - square[index])
        change = size * mean[index] / (np.sqrt(square[index]) + np.float32(0.02))
        weights[index] = kept * weights[index] + change
        gradient[index] = 0


def new_learner(kind: np.dtype[np.void], generator: np.random.Generator) -> Array:
    """Four records: a network with random weights, its gradient, and Adam's two moments."""
    learner = aligned_zeros(4, kind)
    spreads = {"first": 0.05, "second": WIDE**-0.5, "last": 0.3 * NARROW**-0.5}
    for name, spread in spreads.items():
        learner[name][0] = generator.normal(0, spread, kind[name].shape)
    return learner


def flat(learner: Array) -> Array:
    return learner.view(np.float32).reshape(4, -1)


def houses(chance: random.Random) -> list[Rules]:
    """The rules to practise under: half `standard`, a quarter other presets, a quarter anything."""
    presets = [Rules.preset(name) for name in Rules.PRESETS if name != "standard"]
    anything = [
        Rules(**{name: chance.choice(option.values) for name, option in Rules.OPTIONS.items()})
        for _ in range(48)
    ]
    return [Rules()] * 96 + presets * 12 + anything


def train(options: argparse.Namespace) -> None:
    generator = np.random.default_rng(options.seed)
    policy, critic = new_learner(POLICY, generator), new_learner(CRITIC, generator)
    checkpoint, done, updates = options.runs / f"{options.name}.checkpoint.npz", 0, 0
    options.runs.mkdir(parents=True, exist_ok=True)
    resuming = checkpoint.exists()
    if resuming or options.start_from:
        source = checkpoint if resuming else options.runs / f"{options.start_from}.checkpoint.npz"
        with np.load(source) as saved:
            flat(policy)[:], flat(critic)[:] = saved["policy"], saved["critic"]
            done, updates = int(saved["done"]) * resuming, int(saved["updates"])
    decisions, scratch = aligned_zeros(MOST_DECISIONS, DECISION), aligned_zeros(1, SCRATCH)[0]
    every_house = houses(random.Random(options.seed))
    tables = [
        (tables_for(rules), players)
        for rules in every_house
        for players in options.players
        if players * rules.hand_size <= 52
    ]
    reported = time.process_time()
    while done < options.deals:
        chance = random.Random(f"{options.seed} {updates}")
        cards = new_random(chance.getrandbits(64))
        progress = done / options.deals
        bonus = float(np.interp(progress, (0, 1), options.entropy))
        rate = options.rate * min(1.0, 0.02 + 1.5 * (1 - progress))
        for house, players in chance.choices(tables, k=options.batch // DEALS_A_TABLE):
            goal = chance.choices((POINTS, WIN, SURVIVE), (6, 1, 1))[0]
            learn_from_deals(
                house, players, goal, DEALS_A_TABLE, policy, critic, bonus, options.trace,
                decisions, scratch, cards,
            )  # fmt: skip
            done += DEALS_A_TABLE
        updates += 1
        for learner in (policy, critic):
            _adam(flat(learner), rate, updates, options.decay)
        if time.process_time() - reported > REPORT_SECONDS or done >= options.deals:
            reported = time.process_time()
            draft = checkpoint.with_suffix(".draft.npz")
            np.savez(draft, policy=flat(policy), critic=flat(critic), done=done, updates=updates)
            draft.replace(checkpoint)
            save_policy(policy[0], options.runs / f"{options.name}.npz")
            _, entropy, error = scratch["totals"] / scratch["totals"][0]
            scratch["totals"] = 0
            print(
                f"{reported:5.0f} s {done:>11,} deals, entropy {entropy:.3f}, "
                f"advantage spread {error**0.5:.3f}",
                flush=True,
            )


def parse(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("name", help="the policy is written to RUNS/NAME.npz")
    add("--deals", type=float, required=True)
    add("--players", type=int, nargs="+", choices=(2, 3, 4), default=[4])
    add("--start-from", help="an earlier run")
    add("--runs", type=Path, default=RUNS)
    add("--batch", type=int, default=512, help="deals an update")
    add("--rate", type=float, default=1e-3, help="falls over the last two thirds of the run")
    add("--entropy", type=float, nargs=2, default=(0.03, 0.01), help="the bonus at each end")
    add("--trace", type=float, default=0.8)
    add("--decay", type=float, default=0.01)
    add("--seed", type=int, default=1)
    return parser.parse_args(arguments)


if __name__ == "__main__":
    train(parse())
