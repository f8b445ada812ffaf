"""What the kernels take from Numba. `plain/primitives.py` has the same in Python."""

from __future__ import annotations

from typing import Any

from numba import types
from numba.extending import intrinsic

from pusoy.bots.compiled import kernel

__all__ = ["count", "kernel", "leading_zeros", "lowest"]


def _bit_count(instruction: str) -> Any:
    def typer(_context: Any, _bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            zero_is_undefined = [] if instruction == "ctpop" else [context.get_constant(_BIT, 0)]
            return getattr(builder, instruction)(*arguments, *zero_is_undefined)

        return types.int64(types.int64), generate

    return intrinsic(typer)


_BIT = types.boolean
count = _bit_count("ctpop")
lowest = _bit_count("cttz")
leading_zeros = _bit_count("ctlz")
