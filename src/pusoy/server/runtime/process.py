"""The interpreter and the operating system, set up for thousands of sockets."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import sys
import time

_NEVER = 1 << 30
_FULL_COLLECTION_SECONDS = 300
_GROWTH = 1.25


def tune_process() -> None:
    """Settings for a process that does nothing but serve."""
    # A thread that thinks in Python must hand the GIL back to people's moves quickly.
    sys.setswitchinterval(0.0002)
    # From here on `Collector` decides when older objects are looked at.
    gc.freeze()
    gc.set_threshold(5000, _NEVER, _NEVER)
    if sys.platform != "win32":
        import resource

        # The usual 1,024 open files would run out at 250 tables.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240):  # macOS may refuse more than the second
            with contextlib.suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
                break


class Collector:
    """Garbage collection in steps too short to notice.

    Left to itself Python searches the whole heap again and again, which at a thousand tables stops
    them all for a second and finds next to nothing: almost everything is freed by its last use.
    """

    def __init__(self) -> None:
        self._size = sys.getallocatedblocks()
        self._look_at = time.monotonic() + _FULL_COLLECTION_SECONDS

    def tick(self) -> None:
        """Call it several times a second. It searches everything only if the heap has grown."""
        if gc.get_threshold()[1] != _NEVER:
            return
        gc.collect(0)
        if time.monotonic() >= self._look_at:
            self._look_at = time.monotonic() + _FULL_COLLECTION_SECONDS
            # Under another allocator Python counts no blocks, and then 0 >= 0.
            if sys.getallocatedblocks() >= _GROWTH * self._size:
                release_memory()
                self._size = sys.getallocatedblocks()


def release_memory() -> None:
    """Give back what closed rooms and sockets held. A quiet process would keep it for ever."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
