"""Numba kernels: how they are declared, cached, and compiled out of the players' way."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar, overload

import numba
from numba.core import event

from pusoy.bots import kernel_cache

Function = TypeVar("Function", bound=Callable[..., Any])

# The child ends when its output has no reader, however the parent dies. It must not wait on its
# input instead: on Windows, that blocks the import of NumPy for ever (NumPy issue 24290).
_CHILD = """
import importlib, os, sys, threading, time
def end_with_parent():
    try:
        while os.write(1, b"."):
            time.sleep(0.5)
    finally:
        os._exit(1)
threading.Thread(target=end_with_parent, daemon=True).start()
if hasattr(os, "nice"):
    os.nice(10)
getattr(importlib.import_module(sys.argv[1]), sys.argv[2])()
os._exit(0)
"""
_CHILD_SECONDS = 300
_one_child_at_a_time = threading.Lock()
_may_compile = ContextVar("may_compile", default=True)


def _forget_the_parents_child() -> None:
    if _one_child_at_a_time.locked():  # by a thread that a fork leaves behind
        _one_child_at_a_time.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_the_parents_child)


class NotCachedError(Exception):
    """A kernel would have had to be compiled."""


class _CompileGuard(event.Listener):
    def on_start(self, event: Any) -> None:
        if not _may_compile.get():
            raise NotCachedError

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _CompileGuard())  # type: ignore[no-untyped-call]


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(*, inline: bool = ...) -> Callable[[Function], Function]: ...
def kernel(function: Any = None, /, *, inline: bool = False) -> Any:
    """Compile a function on first use, free of the GIL, and keep the result between runs.

    An `inline` kernel is copied into the kernels that call it.
    """
    if function is None:
        return partial(kernel, inline=inline)
    jit = partial(numba.njit, nogil=True, error_model="numpy", forceinline=inline)
    return kernel_cache.cached(jit, function)


def prepare(exercise: Callable[[], object]) -> None:
    """Load the kernels that `exercise`, a module-level function, calls. This blocks.

    Compiling holds the GIL for many seconds, so whatever the cache lacks is compiled by a
    low-priority child process. If that fails or hangs, the rest is compiled here after all.
    """
    with _one_child_at_a_time:
        if not _runs_from_cache(exercise):
            _compile(exercise)


def prepare_soon(exercise: Callable[[], object], then: Callable[[], object]) -> bool:
    """`prepare` if the cache has it all. If not, say so, and compile in a thread that calls `then`.

    While anything else is being prepared, this does nothing but say no.
    """

    def compile_and_tell() -> None:
        with release:
            _compile(exercise)
            then()

    if not _one_child_at_a_time.acquire(blocking=False):
        return False
    with contextlib.ExitStack() as held:
        held.callback(_one_child_at_a_time.release)
        if _runs_from_cache(exercise):
            return True
        release = held.pop_all()
    threading.Thread(target=compile_and_tell, name="compile", daemon=True).start()
    return False


def _compile(exercise: Callable[[], object]) -> None:
    if folder := kernel_cache.root():
        _run_in_child(exercise, str(folder))
    exercise()


def _runs_from_cache(exercise: Callable[[], object]) -> bool:
    token = _may_compile.set(False)
    try:
        exercise()
    except NotCachedError:
        return False
    finally:
        _may_compile.reset(token)
    return True


def _run_in_child(exercise: Callable[[], object], folder: str) -> None:
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, "-P", "-c", _CHILD, exercise.__module__, exercise.__name__],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a real fault shows when the parent runs the same code
            env={
                **os.environ,
                "PYTHONPATH": os.pathsep.join(sys.path),
                kernel_cache.FOLDER_VARIABLE: folder,
            },
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            timeout=_CHILD_SECONDS,
        )
