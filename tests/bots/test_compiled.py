"""The kernel cache, used by small programs of its own."""

import os
import select
import subprocess
import sys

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

    def start(self, code):
        return subprocess.Popen(
            [sys.executable, "-B", "-c", f"from toy.caller import *; {code}"],
            cwd=self.folder,
            env={**os.environ, "PUSOY_CACHE_DIR": str(self.cache), "PYTHONDONTWRITEBYTECODE": "1"},
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, code):
        return self.start(code).communicate()[0].strip()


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
    for path in toy.cache.iterdir():
        path.write_bytes(path.read_bytes()[:-100])
    assert toy.run(CALL) == "2 compiled"


def test_it_works_without_a_cache_folder_or_any_folder_at_all(toy):
    toy.cache = toy.folder / "toy" / "caller.py" / "cache"
    assert toy.run(PREPARE) == "2 loaded"
    no_temporary_folder = f"import tempfile; tempfile.tempdir = {str(toy.cache)!r}"
    assert toy.run(f"{no_temporary_folder}; {PREPARE}") == "2 compiled"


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
