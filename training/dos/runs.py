"""The optimiser and checkpoints of networks that the kernels train."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array
from pusoy.bots.dos.kernel.features import FIXED_POINT
from pusoy.bots.dos.kernel.network import aligned_zeros

REPORT_SECONDS = 120


@dataclass(frozen=True)
class Plan:
    deals: int
    batch: int
    """Deals an update."""
    rate: float
    decay: float
    """Of the weights."""


class Run:
    """Networks in training. The first is the one that the run is for, and names its files.

    A checkpoint also holds the `kept` arrays.
    """

    def __init__(
        self,
        folder: Path,
        plan: Plan,
        kinds: Mapping[str, np.dtype[np.void]],
        spreads: Mapping[str, float],
        kept: Mapping[str, Array] | None = None,
    ) -> None:
        self.plan, self.updates_made = plan, 0
        self._file = folder / f"{next(iter(kinds))}.npz"
        self._checkpoint = self._file.with_suffix(".checkpoint.npz")
        # Each learner is four records of floats: weights, gradient and Adam's two moments.
        self._learners = [aligned_zeros(4, _in_floats(kind)) for kind in kinds.values()]
        self.networks = tuple(aligned_zeros(1, kind)[0] for kind in kinds.values())
        self.gradients = tuple(learner[1] for learner in self._learners)
        self._saved = {**dict(zip(kinds, self._learners, strict=True)), **(kept or {})}
        generator = np.random.default_rng(1)
        for learner in self._learners:
            for layer, spread in spreads.items():
                learner[layer][0] = generator.normal(0, spread, learner[layer][0].shape)
        folder.mkdir(parents=True, exist_ok=True)
        if self._checkpoint.exists():
            with np.load(self._checkpoint) as old:
                for name, array in self._saved.items():
                    array[:] = old[name]
                self.updates_made = int(old["updates"])
        self._publish()

    def updates(self, report: Callable[[], str]) -> Iterator[tuple[random.Random, float]]:
        """Yield each update's randomness and the share done. The caller adds gradients."""
        plan, reported = self.plan, time.process_time()
        while (progress := self.updates_made * plan.batch / plan.deals) < 1:
            yield random.Random(self.updates_made), progress
            self.updates_made += 1
            rate = plan.rate * cooled(progress)
            for learner in self._learners:
                _adam(learner.view(np.float32).reshape(4, -1), rate, self.updates_made, plan.decay)
            self._publish()
            done = self.updates_made * plan.batch
            if time.process_time() - reported > REPORT_SECONDS or done >= plan.deals:
                self._save()
                reported = time.process_time()
                print(f"{reported:5.0f} s {done:>11,} deals, {report()}", flush=True)

    def _publish(self) -> None:
        """Copy the weights into the networks that play."""
        for learner, network in zip(self._learners, self.networks, strict=True):
            for name in network.dtype.names:
                if network[name].dtype == np.int16:
                    _round_to_fixed_point(learner[0][name].ravel(), network[name].reshape(-1))
                else:
                    network[name] = learner[0][name]

    def _save(self) -> None:
        draft, network = self._file.with_suffix(".draft.npz"), self.networks[0]
        layers = {name: network[name] for name in network.dtype.names}
        halved = {name: one.astype("f2") for name, one in layers.items() if one.dtype == "f4"}
        np.savez_compressed(draft, **(layers | halved))
        draft.replace(self._file)
        np.savez(draft, updates=self.updates_made, **self._saved)
        draft.replace(self._checkpoint)


def cooled(progress: float) -> float:
    """The share of its rate that a run learns at. It falls over the last three quarters."""
    return min(1.0, 0.01 + (1 - progress) / 0.75)


def _in_floats(kind: np.dtype[np.void]) -> np.dtype[np.void]:
    return np.dtype([(name, "f4", kind[name].shape) for name in kind.names or ()])


@kernel
def _round_to_fixed_point(weights: Array, rounded: Array) -> None:
    for index in range(len(weights)):
        rounded[index] = np.int16(np.rint(weights[index] * np.float32(FIXED_POINT)))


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
