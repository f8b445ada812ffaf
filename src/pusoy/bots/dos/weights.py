"""The learned policies on disk, one for each number of players. `training/dos` makes them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from pusoy.bots.dos.kernel.bits import Record
from pusoy.bots.dos.kernel.network import POLICY, aligned_zeros

FOLDER = Path(__file__).with_name("policies")


def path_for(players: int) -> Path:
    return FOLDER / f"{players}-players.npz"


@cache
def policy_for(players: int) -> Record:
    return load_policy(path_for(players))


def load_policy(path: Path) -> Record:
    policy = aligned_zeros(1, POLICY)[0]
    with np.load(path) as layers:
        for name in POLICY.names or ():
            policy[name] = layers[name]
    return policy


def save_policy(policy: Record, path: Path) -> None:
    layers = {name: policy[name].astype(np.float16) for name in POLICY.names or ()}
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **layers)
    draft.replace(path)
