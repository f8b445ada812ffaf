"""The learned networks on disk. `training/dos` makes them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from pusoy.bots.dos.kernel.belief import READER
from pusoy.bots.dos.kernel.bits import Array, Record
from pusoy.bots.dos.kernel.network import POLICY, aligned_zeros

FOLDER = Path(__file__).with_name("networks")


@cache
def policy_for(players: int) -> Array:
    """An array of one `POLICY`, as the playout kernels take it."""
    return load(FOLDER / f"policy-{players}.npz", POLICY)


@cache
def reader() -> Record:
    return load(FOLDER / "reader.npz", READER)[0]


def load(path: Path, kind: np.dtype[np.void]) -> Array:
    networks = aligned_zeros(1, kind)
    with np.load(path) as layers:
        for name in kind.names or ():
            networks[name][0] = layers[name]
    return networks
