"""The reader of hands and styles, in PyTorch. `pusoy/bots/dos/reader.py` runs the same sums."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from pusoy.bots.dos.kernel.belief import OUTPUT_SIZES, PATTERNS, READER_ROWS, WEIGHTS
from pusoy.bots.dos.reader import STEP

_WIDE, _NARROW = 384, 192
_COARSE, _FINE = 1 / 12, 1 / 64
"""A step in the file, as a share of its layer's spread. The first layer is most of the file."""


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        spread = _NARROW**-0.5
        self.first = nn.Parameter(torch.randn(READER_ROWS, _WIDE) * 0.03)
        self.second = nn.Parameter(torch.randn(_WIDE, _NARROW) * _WIDE**-0.5)
        self.bias = nn.Parameter(torch.zeros(_NARROW))
        self.inner = nn.Parameter(torch.randn(_NARROW, _NARROW) * spread)
        self.inner_bias = nn.Parameter(torch.zeros(_NARROW))
        self.outer = nn.Parameter(torch.randn(_NARROW, _NARROW) * 0.1 * spread)
        self.last = nn.Parameter(torch.randn(sum(OUTPUT_SIZES), _NARROW) * 0.3 * spread)
        self.patterns = nn.Parameter(torch.randn(WEIGHTS, PATTERNS) * 0.15)

    def forward(self, rows: Tensor, starts: Tensor) -> Tensor:
        """A row of outputs for each record. Their rows of the first layer lie end to end."""
        wide = functional.embedding_bag(rows, self.first, starts, mode="sum").relu()
        narrow = wide @ self.second + self.bias
        hidden = functional.layer_norm(narrow, (_NARROW,)) @ self.inner + self.inner_bias
        return (narrow + hidden.relu() @ self.outer).relu() @ self.last.T

    def fits(self, outputs: Tensor, traits: Tensor) -> Tensor:
        """`belief.fit`, for a hand to each row of outputs."""
        weights, thresholds, pattern_weights, _ = outputs.split(OUTPUT_SIZES, 1)
        held = torch.zeros_like(weights).scatter_(1, traits.long(), 1)
        shown = torch.addmm(thresholds, held, self.patterns).relu()
        return (held * weights).sum(1) + (shown * pattern_weights).sum(1)

    def write(self, path: Path) -> None:
        """As whole numbers, which compress far better than floats."""
        packed = {}
        for name, weights in self.named_parameters():
            layer, share = weights.numpy(force=True), _COARSE if name == "first" else _FINE
            step = np.float32(share * np.sqrt(np.mean(layer**2)) or 1)
            whole = np.rint(layer / step)
            packed[name] = whole.astype(np.min_scalar_type(-1 - int(abs(whole).max())))
            packed[name + STEP] = step
        np.savez_compressed(path, **packed)
