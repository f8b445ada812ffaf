import subprocess
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from pusoy.bots.settings import OLDEST_NUMBA

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
(NUMBA,) = (one for one in map(Requirement, PROJECT["dependencies"]) if one.name == "numba")


@pytest.mark.parametrize(
    ("system", "with_wheels", "without"),
    [
        ("linux", ["x86_64", "aarch64"], ["i686", "armv7l", "riscv64"]),
        ("darwin", ["arm64"], ["x86_64"]),
        ("win32", ["AMD64"], ["x86", "ARM64"]),
        ("emscripten", [], ["wasm32"]),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(system, with_wheels, without):
    for machine in with_wheels + without:
        where = {"sys_platform": system, "platform_machine": machine, "python_version": "3.11"}
        assert NUMBA.marker.evaluate(where) == (machine in with_wheels)


def test_the_oldest_numba_that_is_used_is_the_oldest_that_is_asked_for():
    assert ">={}.{}".format(*OLDEST_NUMBA) in map(str, NUMBA.specifier)


@pytest.mark.parametrize(
    ("platform", "has_numba"),
    [("manylinux_2_28_x86_64", True), ("musllinux_1_2_x86_64", False), ("win32", False)],
)
def test_a_build_leaves_numba_out_where_no_marker_can(platform, has_numba, tmp_path, monkeypatch):
    monkeypatch.setattr("packaging.tags.platform_tags", lambda: iter([platform]))
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: None)  # the client's build
    monkeypatch.setattr("shutil.copytree", lambda *_, **__: None)
    monkeypatch.setattr(WheelBuilder, "recurse_included_files", lambda _: [])
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as files:
        (metadata,) = (files.read(name) for name in files.namelist() if name.endswith("METADATA"))
    assert b"Requires-Dist: numpy" in metadata
    assert (b"Requires-Dist: numba" in metadata) == has_numba
