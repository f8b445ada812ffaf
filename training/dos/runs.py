"""What the trainers share: options, the optimiser, checkpoints and the tables they practise at."""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, Struct
from pusoy.bots.dos.kernel.network import aligned_zeros
from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.dos import Rules
from pusoy.options import suit_orders

DEALS_A_TABLE = 32
_REPORT_SECONDS = 30
# The rules that the networks learn. The search plays for the others: see `kernel/features.py`.
_PRESETS = ("classic", "quick", "bomba", "hong-kong")
_VARIED: dict[str, Sequence[Any]] = {
    "suit_order": suit_orders("CSHD", "DCHS", "CDHS").values,
    "passing": ("reenter", "lockout"),
    "straights": ("low-ace", "rank-order", "both", "no-twos", "high-two"),
    "flushes": ("suit-first", "top-card", "all-ranks"),
    "quads_top": (False, True),
    "bomb_twos": (False, True),
    "hand_size": (13, 9, 17),
    "opener": ("lowest-card", "winner"),
    "last_card_rule": (False, True),
    "penalty": ("per-card", "double-ten", "tiered"),
}


def run_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("name", help="the network is written to RUNS/NAME.npz")
    add("--deals", type=float, required=True)
    add("--players", type=int, nargs="+", choices=(2, 3, 4), default=[4])
    add("--start-from", help="the name of an earlier run")
    add("--runs", type=Path, default=Path(__file__).parents[1] / "runs")
    add("--batch", type=int, default=512, help="deals an update")
    add("--rate", type=float, default=2.5e-3, help="falls over the last two thirds of the run")
    add("--decay", type=float, default=0.01, help="of the weights")
    add("--seed", type=int, default=1)
    return parser


def practice_tables(players: Sequence[int], generator: random.Random) -> list[tuple[Struct, int]]:
    """Rules and numbers of players: half `standard`, a quarter other presets, a quarter any."""
    presets = [Rules.preset(name) for name in _PRESETS]
    anything = [
        Rules(**{name: generator.choice(values) for name, values in _VARIED.items()})
        for _ in range(48)
    ]
    return [
        (tables_for(rules), seats)
        for rules in [Rules()] * 96 + presets * 12 + anything
        for seats in players
        if seats * rules.hand_size <= 52
    ]


class Run:
    """Networks in training. Each learner is four records: weights, gradient and Adam's moments.

    The first network is the one that the run is for.
    """

    def __init__(
        self,
        options: argparse.Namespace,
        kinds: Mapping[str, np.dtype[np.void]],
        spreads: Mapping[str, float],
    ) -> None:
        self.options = options
        self.tables_an_update = max(1, options.batch // DEALS_A_TABLE)
        self.learners = {name: aligned_zeros(4, kind) for name, kind in kinds.items()}
        self.done = self.updates_made = 0
        generator = np.random.default_rng(options.seed)
        for learner in self.learners.values():
            for layer, spread in spreads.items():
                learner[layer][0] = generator.normal(0, spread, learner[layer][0].shape)
        options.runs.mkdir(parents=True, exist_ok=True)
        resuming = self._checkpoint(options.name).exists()
        if resuming or options.start_from:
            with np.load(self._checkpoint(options.name if resuming else options.start_from)) as old:
                for name, learner in self.learners.items():
                    _flat(learner)[:] = old[name]
                self.done, self.updates_made = int(old["done"]) * resuming, int(old["updates"])

    def updates(self, totals: Array, names: Sequence[str]) -> Iterator[tuple[random.Random, float]]:
        """Yield each update's randomness and the share of the run done; the caller adds gradients.

        `totals` is a count and then the sums whose means are reported under `names`.
        """
        options, reported = self.options, time.process_time()
        while self.done < options.deals:
            progress = self.done / options.deals
            yield random.Random(f"{options.seed} {self.updates_made}"), progress
            self.done += self.tables_an_update * DEALS_A_TABLE
            self.updates_made += 1
            rate = options.rate * min(1.0, 0.02 + 1.5 * (1 - progress))
            for learner in self.learners.values():
                _adam(_flat(learner), rate, self.updates_made, options.decay)
            if time.process_time() - reported > _REPORT_SECONDS or self.done >= options.deals:
                reported = time.process_time()
                self._save()
                means = zip(names, totals[1:] / totals[0], strict=True)
                figures = ", ".join(f"{name} {mean:.4f}" for name, mean in means)
                print(f"{reported:5.0f} s {self.done:>11,} deals, {figures}", flush=True)
                totals[:] = 0

    def _checkpoint(self, name: str) -> Path:
        return self.options.runs / f"{name}.checkpoint.npz"

    def _save(self) -> None:
        draft = self.options.runs / f"{self.options.name}.draft.npz"
        network = next(iter(self.learners.values()))[0]
        layers = {name: network[name].astype(np.float16) for name in network.dtype.names}
        np.savez_compressed(draft, **layers)
        draft.replace(self.options.runs / f"{self.options.name}.npz")
        states = {name: _flat(learner) for name, learner in self.learners.items()}
        np.savez(draft, done=self.done, updates=self.updates_made, **states)
        draft.replace(self._checkpoint(self.options.name))


def _flat(learner: Array) -> Array:
    return learner.view(np.float32).reshape(4, -1)


@kernel
def _adam(state: Array, rate: float, updates: int, decay: float) -> None:
    """Climb the gradient and clear it."""
    size = np.float32(rate * np.sqrt(1 - 0.998**updates) / (1 - 0.9**updates))
    kept, tiny = np.float32(1 - rate * decay), np.float32(1e-12)  # tiny keeps denormals away
    weights, gradient, mean, square = state[0], state[1], state[2], state[3]
    for index in range(len(weights)):
        grad = gradient[index] + tiny
        mean[index] += np.float32(0.1) * (grad - mean[index])
        square[index] += np.float32(0.002) * (grad * grad - square[index])
        change = size * mean[index] / (np.sqrt(square[index]) + np.float32(0.02))
        weights[index] = kept * weights[index] + change
        gradient[index] = 0
