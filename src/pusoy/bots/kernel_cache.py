"""Where Numba's cache keeps the kernels, and the guards that it lacks.

Numba misses an edit to a callee in another file, trusts a damaged file, and lets two processes
rewrite one index. So each kernel has a folder named by a hash of the sources, which carries a
checksum and is changed only under a lock.
"""

from __future__ import annotations

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from filelock import FileLock
from numba.core import caching, event
from platformdirs import user_cache_path

FOLDER_VARIABLE = "PUSOY_CACHE_DIR"
_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("*.py", "dos/*.py", "chinese/*.py", "bots/**/*.py", "envs/*.py")
"""All of the package that a kernel can take code or a constant from."""
_VERSIONS = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
_UNUSED_SECONDS = 30 * 24 * 3600
_FREE_BYTES_NEEDED = 50_000_000
_LOCK_TIMEOUT = 10
_settings_lock = threading.Lock()
_folders: dict[object, Path] = {}
"""By kernel."""


def cached(jit: Callable[..., Any], function: Callable[..., Any]) -> Any:
    """`jit(function)`, with `cache=True` if there is anywhere to keep the result."""
    try:
        folder = _kernel_folder(function)
        _check_writable(folder)
        os.utime(folder)
        _empty_if_damaged(folder)
    except OSError:
        return jit(function)
    config: Any = numba.config
    with _settings_lock:  # Numba reads this setting here alone, so the user's can go straight back
        locators = config.CACHE_LOCATOR_CLASSES
        config.CACHE_LOCATOR_CLASSES = f"{__name__}.{Locator.__name__}"
        try:
            compiled = jit(function, cache=True)
        finally:
            config.CACHE_LOCATOR_CLASSES = locators
    _folders[compiled] = folder
    return compiled


class Locator(caching.InTreeCacheLocator):
    """Tells Numba a kernel's folder."""

    def __init__(self, function: Callable[..., Any], file: str) -> None:
        super().__init__(function, file)  # type: ignore[no-untyped-call]
        self.folder = _kernel_folder(function)

    def get_cache_path(self) -> str:
        return str(self.folder)


@cache
def root() -> Path | None:
    """The user's cache folder; failing that, a copy that lasts as long as this process; or None."""
    named = os.environ.get(FOLDER_VARIABLE)
    folder = Path(named) if named else user_cache_path("pusoy", appauthor=False) / "kernels"
    with suppress(OSError):
        _check_writable(folder)
        _remove_unused(folder)
        return folder.absolute()
    with suppress(OSError):
        spare = Path(tempfile.mkdtemp(prefix="pusoy-kernels-"))
        atexit.register(shutil.rmtree, spare, ignore_errors=True)
        _check_writable(spare)
        with suppress(OSError):
            for file in folder.glob("*.kernel/*"):
                (spare / file.parent.name).mkdir(exist_ok=True)
                shutil.copyfile(file, spare / file.parent.name / file.name)
        return spare
    return None


def _check_writable(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    if shutil.disk_usage(folder).free < _FREE_BYTES_NEEDED:  # Numba raises if it cannot save
        raise OSError(f"{folder} is nearly full")


def _remove_unused(folder: Path) -> None:
    for path in folder.glob("*.kernel"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _kernel_folder(function: Callable[..., Any]) -> Path:
    source, parent = Path(function.__code__.co_filename), root()
    if parent is None or not source.is_file():
        raise OSError(f"{function.__name__} cannot be cached")
    # A kernel outside the package, as in training/, may also use the files beside it.
    sources = _source_hash(_PACKAGE, *_SOURCES), _source_hash(source.parent, "*.py")
    key = repr((function.__module__, function.__qualname__, sources, _VERSIONS))
    return parent / f"{function.__name__}-{hashlib.sha256(key.encode()).hexdigest()[:24]}.kernel"


@cache
def _source_hash(folder: Path, *patterns: str) -> bytes:
    return _hash(file for pattern in patterns for file in folder.glob(pattern) if file.is_file())


def _hash(files: Iterable[Path]) -> bytes:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.digest()


def _empty_if_damaged(folder: Path) -> None:
    with FileLock(folder / "lock", timeout=_LOCK_TIMEOUT):
        files, checksum = list(folder.glob("*.nb[ic]")), folder / "checksum"
        if not checksum.exists() or checksum.read_bytes() != _hash(files):
            for file in files:
                file.unlink()


@contextmanager
def _saving(folder: Path) -> Iterator[None]:
    with FileLock(folder / "lock", timeout=_LOCK_TIMEOUT):
        yield
        (folder / "checksum").write_bytes(_hash(folder.glob("*.nb[ic]")))


class _SaveGuard(event.Listener, threading.local):
    """Numba saves a kernel after it compiles it, and before it lets go of its compiler lock."""

    def __init__(self) -> None:
        self._open = ExitStack()

    def on_start(self, event: Any) -> None:
        pass

    def on_end(self, event: Any) -> None:
        with suppress(OSError):  # without its checksum, the kernel is compiled again next time
            if event.kind == "numba:compiler_lock":
                self._open.close()
            elif folder := _folders.get(event.data["dispatcher"]):
                self._open.enter_context(_saving(folder))


_guard = _SaveGuard()
for _kind in ("numba:compile", "numba:compiler_lock"):
    event.register(_kind, _guard)  # type: ignore[no-untyped-call]
