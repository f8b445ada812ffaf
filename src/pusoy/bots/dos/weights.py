"""The learned policy on disk. `training/dos` makes it."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from pusoy.bots.dos.kernel.bits import Struct
from pusoy.bots.dos.kernel.network import POLICY, aligned_zeros

FOLDER = Path(__file__).with_name("networks")


@cache
def policy() -> Struct:
    return load(FOLDER / "policy.npz")


def load(path: Path) -> Struct:
    networks = aligned_zeros(1, POLICY)
    with np.load(path) as layers:
        for name in POLICY.names or ():
            networks[name][0] = layers[name]
    return networks[0]
