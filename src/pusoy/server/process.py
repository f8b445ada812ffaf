"""The interpreter and the operating system, set up for thousands of sockets."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import sys


def tune_process() -> None:
    """Settings for a process that does nothing but serve."""
    # A thread that thinks in Python must hand the GIL back to people's moves quickly.
    sys.setswitchinterval(0.001)
    # A full collection stops every table, so make them rare and leave the modules out of them.
    gc.freeze()
    gc.set_threshold(10_000, 5, 5)
    if sys.platform != "win32":
        import resource

        # The usual 1,024 open files would run out at 250 tables.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240):  # macOS may refuse more than the second
            with contextlib.suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
                break


def release_memory() -> None:
    """Give back what closed rooms and sockets held. A quiet process would keep it for ever."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
