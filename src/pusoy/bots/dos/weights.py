"""The learned networks on disk. `training/dos` makes them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from pusoy.bots.dos.kernel.belief import READER
from pusoy.bots.dos.kernel.bits import Array, Struct
from pusoy.bots.dos.kernel.network import POLICY, aligned_zeros

FOLDER = Path(__file__).with_name("networks")


@cache
def policies() -> Array:
    """For two, three and four players."""
    networks = aligned_zeros(3, POLICY)
    for index in range(len(networks)):
        networks[index] = load(FOLDER / f"policy-{index + 2}.npz", POLICY)
    return networks


def policy_for(players: int) -> Struct:
    return policies()[players - 2]


@cache
def reader() -> Struct:
    return load(FOLDER / "reader.npz", READER)


def load(path: Path, kind: np.dtype[np.void]) -> Struct:
    networks = aligned_zeros(1, kind)
    with np.load(path) as layers:
        for name in kind.names or ():
            networks[name][0] = layers[name]
    return networks[0]
