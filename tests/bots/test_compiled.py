"""The kernel cache, used by small programs of its own."""

import os
import select
import subprocess
import sys
import time

import pytest

CALLEE = """
from pusoy.bots.compiled import kernel

@kernel
def inner():
    return {}
"""
CALLER = """
from pusoy.bots.compiled import kernel, prepare
from toy.callee import inner

@kernel
def outer():
    return inner() + 1

def exercise():
    outer()

def report():
    print(outer(), "loaded" if outer.stats.cache_hits else "compiled")
"""
CALL, PREPARE = "report()", "prepare(exercise); report()"


class Toy:
    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache"
        (folder / "toy").mkdir()
        self.write("callee", CALLEE.format(1))
        self.write("caller", CALLER)

    def write(self, name, source):
        (self.folder / "toy" / f"{name}.py").write_text(source)

    def start(self, code, before=""):
        return subprocess.Popen(
            [sys.executable, "-B", "-c", f"{before}\nfrom toy.caller import *; {code}"],
            cwd=self.folder,
            env={**os.environ, "PUSOY_CACHE_DIR": str(self.cache), "PYTHONDONTWRITEBYTECODE": "1"},
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, code, before=""):
        return self.start(code, before).communicate()[0].strip()


@pytest.fixture
def toy(tmp_path):
    return Toy(tmp_path)


def test_the_cache_outlasts_a_reinstall_but_not_an_edit_to_a_callee(toy):
    assert toy.run(CALL) == "2 compiled"
    toy.write("caller", CALLER)
    assert toy.run(CALL) == "2 loaded"
    toy.write("callee", CALLEE.format(5))
    assert toy.run(CALL) == "6 compiled"
    assert sorted(path.name for path in (toy.folder / "toy").iterdir()) == [
        "callee.py",
        "caller.py",
    ]


def test_two_at_once_compile_in_children_and_damaged_files_are_replaced(toy):
    both = [toy.start(PREPARE), toy.start(PREPARE)]
    assert [each.communicate()[0] for each in both] == ["2 loaded\n"] * 2
    for path in toy.cache.glob("*/*"):
        path.write_bytes(path.read_bytes()[:-100])
    assert toy.run(CALL) == "2 compiled"
    [path] = toy.cache.glob("outer-*/*.nbc")
    code = bytearray(path.read_bytes())
    code[len(code) // 4] ^= 1
    path.write_bytes(code)
    assert [toy.run(CALL), toy.run(CALL)] == ["2 compiled", "2 loaded"]


def test_numba_saves_a_kernel_only_under_the_lock(toy):
    toy.write(
        "watch",
        """
import os, sys, filelock
def watch(name, arguments):
    if name == "os.rename" and str(arguments[1]).endswith((".nbi", ".nbc")):
        try:
            filelock.FileLock(os.path.dirname(arguments[1]) + "/lock", timeout=0).acquire()
            print("free")
        except filelock.Timeout:
            print("locked")
sys.addaudithook(watch)
""",
    )
    assert toy.run("import toy.watch; outer()").split() == ["locked"] * 4


def test_a_copy_of_the_sources_elsewhere_uses_the_same_cache(toy):
    assert toy.run(CALL) == "2 compiled"
    (toy.folder / "moved").mkdir()
    (toy.folder / "toy").rename(toy.folder / "moved" / "toy")
    toy.folder /= "moved"
    assert toy.run(CALL) == "2 loaded"


def test_only_kernels_unused_for_a_month_are_removed(toy):
    for name in ("old.kernel", "recent.kernel", "other"):
        (toy.cache / name).mkdir(parents=True)
    (toy.cache / "file.kernel").touch()
    for name in ("old.kernel", "file.kernel", "other"):
        os.utime(toy.cache / name, (time.time() - 31 * 24 * 3600,) * 2)
    assert toy.run(CALL) == "2 compiled"
    left = {path.name.partition("-")[0] for path in toy.cache.iterdir()}
    assert left == {"recent.kernel", "other", "inner", "outer"}


@pytest.mark.parametrize("locators", ["", "UserProvidedCacheLocator"])
def test_a_programs_own_numba_settings_are_left_alone(toy, monkeypatch, locators):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(theirs := toy.folder / "theirs"))
    monkeypatch.setenv("NUMBA_CACHE_LOCATOR_CLASSES", locators)
    toy.write("own", "import numba\n@numba.njit(cache=True)\ndef own():\n    return 1")
    assert toy.run(f"{PREPARE}; from toy.own import own; own()") == "2 loaded"
    assert [path.name[:7] for path in theirs.rglob("*.nbi")] == ["own.own"]
    assert not list(toy.cache.rglob("own*"))


def test_a_full_disk_is_read_but_not_written(toy):
    assert toy.run(CALL) == "2 compiled"
    full = f"""
import shutil
usage, cache = shutil.disk_usage, {str(toy.cache)!r}
shutil.disk_usage = lambda it: usage(it)._replace(free=0) if cache in str(it) else usage(it)
"""
    assert toy.run(CALL, before=full) == "2 loaded"
    kept = sorted(toy.cache.rglob("*"))
    toy.write("callee", CALLEE.format(5))
    assert toy.run(PREPARE, before=full) == "6 loaded"
    assert sorted(toy.cache.rglob("*")) == kept


def test_it_works_without_a_cache_folder_or_any_folder_at_all(toy):
    toy.cache = toy.folder / "toy" / "caller.py" / "cache"
    assert toy.run(PREPARE) == "2 loaded"
    no_temporary_folder = f"import tempfile; tempfile.tempdir = {str(toy.cache)!r}"
    assert toy.run(PREPARE, before=no_temporary_folder) == "2 compiled"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_the_child_is_polite_and_dies_with_its_parent(toy):
    os.mkfifo(pipe := toy.folder / "pipe")
    toy.write(
        "slow",
        f"""
import os, time
from toy.caller import outer
def exercise():
    outer()
    with open({str(pipe)!r}, "w") as pipe:
        print(os.nice(0), file=pipe, flush=True)
        time.sleep(120)
""",
    )
    with (
        toy.start("from toy.slow import exercise; prepare(exercise)") as parent,
        pipe.open() as end,
    ):
        niceness = int(end.readline())
        parent.kill()
        assert niceness == min(os.nice(0) + 10, 19)
        assert select.select([end], [], [], 60)[0]
        assert end.read() == ""


def test_a_child_that_hangs_is_ended_and_the_parent_compiles(toy):
    toy.write(
        "stuck",
        """
import sys, threading
from toy.caller import outer
def exercise():
    if "toy.stuck" in sys.argv:
        threading.Event().wait()
    outer()
""",
    )
    impatient = "from pusoy.bots import compiled; compiled._CHILD_SECONDS = 0.5"
    assert toy.run(f"from toy.stuck import exercise; {PREPARE}", impatient) == "2 compiled"
