"""What `kernel/primitives.py` takes from Numba."""

from __future__ import annotations

from typing import Any

count = int.bit_count


def kernel(function: Any = None, /, *, inline: bool = False) -> Any:
    return function or kernel


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1 if bits else 64


def leading_zeros(bits: int) -> int:
    return 64 - bits.bit_length()
