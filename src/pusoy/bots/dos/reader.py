"""The network that reads each seat's public record, for `kernel/belief.py`. NumPy runs it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import numpy as np

from pusoy.bots.dos.kernel.belief import OUTPUT_SIZES, describe_seat
from pusoy.bots.dos.kernel.bits import Array, Struct
from pusoy.bots.dos.weights import FOLDER

STEP = "_step"
"""A file keeps a layer as whole numbers of a step, which has the layer's name and then this."""
STYLES_MET = (0.5, 0.2, 0.3)
"""The chances of each style for a seat that has yet to play."""
STYLES_WATCHED = (0.64, 0.25, 0.11)
"""Their shares in training. Left to expect these, `master` is slow to punish a beginner."""
_TINY = 1e-5
"""What PyTorch's `layer_norm` adds to a variance."""


def read_seats(tables: Struct, deal: Struct, belief: Struct) -> None:
    """Fill the belief with each seat's weights and style."""
    players, layers = int(deal["players"]), _shipped()
    sizes = [describe_seat(tables, deal, seat, belief) for seat in range(players)]
    outputs = run(layers, (belief["rows"][seat, :size] for seat, size in enumerate(sizes)))
    *weights, styles = np.split(outputs, np.cumsum(OUTPUT_SIZES[:-1]), axis=1)
    for name, part in zip(("weights", "thresholds", "pattern_weights"), weights, strict=True):
        belief[name][:players] = part
    belief["patterns"] = layers["patterns"]
    odds = np.exp(styles, dtype=float) * STYLES_MET / STYLES_WATCHED
    belief["styles"][:players] = odds / odds.sum(axis=1, keepdims=True)


def run(layers: Mapping[str, Array], records: Iterable[Array]) -> Array:
    """A row of outputs for each record, which is a list of rows of the first layer."""
    wide = np.array([layers["first"][rows].sum(axis=0) for rows in records])
    narrow = _times(wide.clip(0), layers["second"]) + layers["bias"]
    centred = narrow - narrow.mean(axis=1, keepdims=True)
    normed = centred / np.sqrt(np.mean(centred**2, axis=1, keepdims=True) + _TINY)
    hidden = _times(normed, layers["inner"]) + layers["inner_bias"]
    narrow += _times(hidden.clip(0), layers["outer"])
    return _times(narrow.clip(0), layers["last"].T)


def load(path: Path) -> dict[str, Array]:
    with np.load(path) as file:
        names = [name for name in file.files if not name.endswith(STEP)]
        return {name: file[name].astype(np.float32) * file[name + STEP] for name in names}


@cache
def _shipped() -> dict[str, Array]:
    return load(FOLDER / "reader.npz")


def _times(values: Array, layer: Array) -> Array:
    """Not a matrix product, which could start a BLAS thread on every core."""
    product: Array = np.einsum("mi,io->mo", values, layer)
    return product
