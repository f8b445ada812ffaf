"""The kernels as plain Python, for wherever Numba is missing or has yet to compile them.

A module that is not in this folder is found in `kernel/`, so `plain.features` is the very file of
`kernel.features`. Its relative imports then reach the `primitives` here, which compile nothing.
"""

from pusoy.bots.dos import kernel

__path__ = [*__path__, *kernel.__path__]
