"""Numba kernels: how they are declared, cached, and compiled out of the players' way."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast, overload

import numba

from pusoy.bots import kernel_cache

Function = TypeVar("Function", bound=Callable[..., Any])

# The child ends when its input closes, which it does however the parent dies.
_CHILD = """
import importlib, os, sys, threading
threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
if hasattr(os, "nice"):
    os.nice(10)
getattr(importlib.import_module(sys.argv[1]), sys.argv[2])()
os._exit(0)
"""
_one_child_at_a_time = threading.Lock()


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(*, inline: bool = ..., allocates: bool = ...) -> Callable[[Function], Function]: ...
def kernel(function: Any = None, /, *, inline: bool = False, allocates: bool = False) -> Any:
    """Compile a function on first use, free of the GIL, and keep the result between runs.

    Reference counting is off, which makes passing arrays free, unless the kernel `allocates`
    (or returns) arrays. An `inline` kernel is copied into the kernels that call it.
    """
    if function is None:
        return partial(kernel, inline=inline, allocates=allocates)
    dispatcher = cast(Any, numba).njit(
        function,
        nogil=True,
        error_model="numpy",
        forceinline=inline,
        no_cfunc_wrapper=True,
        _nrt=allocates,
    )
    dispatcher._cache = kernel_cache.KernelCache(function)
    return dispatcher


def prepare(exercise: Callable[[], object]) -> None:
    """Load the kernels that `exercise`, a module-level function, calls. This blocks.

    Compiling holds the GIL for many seconds, so whatever the cache lacks is compiled by a
    low-priority child process. Where that cannot be done, it is compiled here after all.
    """
    with _one_child_at_a_time:
        try:
            with kernel_cache.no_compiling():
                exercise()
        except kernel_cache.NotCachedError:
            if folder := kernel_cache.writable_folder():
                _run_in_child(exercise, str(folder))
            exercise()


def _run_in_child(exercise: Callable[[], object], folder: str) -> None:
    try:
        with subprocess.Popen(
            [sys.executable, "-P", "-c", _CHILD, exercise.__module__, exercise.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,  # a real fault shows when the parent runs the same code
            env={
                **os.environ,
                "PYTHONPATH": os.pathsep.join(sys.path),
                kernel_cache.FOLDER_VARIABLE: folder,
            },
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        ) as child:
            child.wait()
    except OSError:
        return
