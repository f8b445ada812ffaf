"""Compiled kernels on disk, named by a hash of everything that went into them.

Numba's own cache misses an edit to a callee in another file, fails where nothing is writable,
and shares an index between writers. Here a file's name fixes its contents, and it appears whole
or not at all, so any number of processes and versions can use one folder.
"""

from __future__ import annotations

import ast
import atexit
import hashlib
import os
import pickle
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, cast

import llvmlite
import numba
import numpy as np
from numba.core import caching, compiler, serialize
from platformdirs import user_cache_path

FOLDER_VARIABLE = "PUSOY_CACHE_DIR"
_VERSIONS = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
_UNUSED_SECONDS = 30 * 24 * 3600
_may_compile = ContextVar("may_compile", default=True)
_spare_folders: list[Path] = []


class NotCachedError(Exception):
    """A kernel would have had to be compiled under `no_compiling`."""


class KernelCache(caching.NullCache):
    """What a Numba dispatcher asks before it compiles one function, and tells afterwards."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = function.__name__
        # Read now: by the first call, an upgrade may have replaced the files.
        sources = _sources(function.__module__)
        self._identity = (function.__module__, function.__qualname__, sources, _VERSIONS)
        self._usable = bool(sources) and function.__closure__ is None

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        if not self._usable:
            return None
        target_context.refresh()
        name = self._file_name(sig, target_context.codegen())
        for folder in (_user_folder(), *_spare_folders):
            if payload := _read(folder / name):
                return cast(Any, compiler.CompileResult)._rebuild(
                    target_context, *pickle.loads(payload)
                )
        if not _may_compile.get():
            raise NotCachedError(self._name)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        if self._usable and not cres.library.has_dynamic_globals and (folder := writable_folder()):
            payload = cast(Any, serialize).dumps(cres._reduce())
            _write(folder / self._file_name(sig, cres.codegen), payload)
            _forget_unused(folder)

    def _file_name(self, signature: Any, codegen: Any) -> str:
        key = repr((self._identity, str(signature), codegen.magic_tuple()))
        return f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:32]}.kernel"


@contextmanager
def no_compiling() -> Iterator[None]:
    """Within this, on this thread, a kernel that is not in the cache raises `NotCachedError`."""
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


def writable_folder() -> Path | None:
    """The user's cache folder; failing that, one that lasts as long as this process; or None."""
    with suppress(OSError):
        folder = _user_folder()
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return folder
    if not _spare_folders:
        with suppress(OSError):
            _spare_folders.append(Path(tempfile.mkdtemp(prefix="pusoy-kernels-")))
            atexit.register(shutil.rmtree, _spare_folders[0], ignore_errors=True)
    return next(iter(_spare_folders), None)


def _user_folder() -> Path:
    named = os.environ.get(FOLDER_VARIABLE)
    return Path(named) if named else user_cache_path("pusoy", appauthor=False) / "kernels"


def _read(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    checksum, payload = stored[:32], stored[32:]
    return payload if hashlib.sha256(payload).digest() == checksum else None


def _write(path: Path, payload: bytes) -> None:
    draft = path.with_name(f"{os.urandom(8).hex()}.kernel")
    with suppress(OSError):  # a full disk costs a compilation next time, and no more
        draft.write_bytes(hashlib.sha256(payload).digest() + payload)
        draft.replace(path)


@cache
def _forget_unused(folder: Path) -> None:
    for path in folder.glob("*.kernel"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _UNUSED_SECONDS:
                path.unlink()


def _sources(module: str) -> list[tuple[str, str]]:
    """Hashes of a module and of all that it imports, however indirectly, of its package or ours.

    Empty if one of them has no source to read.
    """
    packages = {"pusoy", module.partition(".")[0]}
    hashes: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in hashes and name.partition(".")[0] in packages:
            try:
                hashes[name], imports = _scan(name)
            except (KeyError, OSError, SyntaxError):
                return []
            waiting += imports
    return sorted(hashes.items())


@cache
def _scan(module: str) -> tuple[str, list[str]]:
    source = Path(vars(sys.modules[module])["__file__"] or "").read_bytes()
    imports: list[str] = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            imports += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parents = module.split(".")[: -node.level] if node.level else []
            origin = ".".join(filter(None, [*parents, node.module]))
            for alias in node.names:
                submodule = f"{origin}.{alias.name}"
                imports.append(submodule if submodule in sys.modules else origin)
    return hashlib.sha256(source).hexdigest(), imports
