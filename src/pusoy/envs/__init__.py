"""Environments for reinforcement learning. An episode is one deal, and its reward is the points.

`DosEnv` and `ChineseEnv` follow PettingZoo's AEC interface and need the ``rl`` extra.
`DosBatch` plays many deals at once on the compiled kernel, and needs Numba.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pusoy.text import Text

if TYPE_CHECKING:
    from pusoy.envs.batch import Batch, DosBatch
    from pusoy.envs.chinese import ChineseEnv
    from pusoy.envs.dos import DosEnv

__all__ = ["Batch", "ChineseEnv", "DosBatch", "DosEnv"]

_MODULES = {"Batch": "batch", "ChineseEnv": "chinese", "DosBatch": "batch", "DosEnv": "dos"}


def __getattr__(name: str) -> Any:
    # Loaded on demand: one half needs PettingZoo, and the other is slow to import Numba.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("gymnasium", "pettingzoo"):
            raise
        advice = str(Text("envs.extra_needed", name=name))
        raise ModuleNotFoundError(advice, name=error.name) from error
