"""Builds the browser client into the wheel, fetching Node from PyPI where there is none.

It also leaves Numba out of a wheel built on a system that Numba has no wheel for.
"""

from __future__ import annotations

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging import tags

# Hatchling loads this file by path, so its neighbours cannot be imported.
node = runpy.run_path(str(Path(__file__).with_name("node.py")))
NUMBA_PLATFORMS = {
    "manylinux_2_28_x86_64",
    "manylinux_2_28_aarch64",
    "macosx_12_0_arm64",
    "win_amd64",
    "win_arm64",
}


def leave_out_numba_without_a_wheel(dependencies: list[str]) -> None:
    """No marker can tell Alpine from other Linux, or a 32-bit Python on a 64-bit machine."""
    if NUMBA_PLATFORMS.isdisjoint(tags.platform_tags()):
        dependencies[:] = [one for one in dependencies if not one.startswith("numba")]


class ClientBuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        # pip downloads the wheels that run in the browser.
        return ["pip"] if node["has_node"]() else ["pip", node["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        leave_out_numba_without_a_wheel(self.metadata.core.dependencies)
        root = Path(self.root)
        npm = shutil.which("npm") or "npm"
        environment = {
            "PUSOY_BUILD_CACHE": str(root / "web" / "node_modules" / ".cache" / "pusoy"),
            "PUSOY_BUILD_PYTHON": sys.executable,
            **os.environ,
        }
        # In a copy, so that a developer's node_modules keeps its extra tools.
        with tempfile.TemporaryDirectory() as scratch:
            web = Path(scratch, "web")
            shutil.copytree(root / "web", web, ignore=shutil.ignore_patterns("node_modules"))
            subprocess.run([npm, "ci", "--omit=dev", *node["QUIET"]], cwd=web, check=True)
            output = root / "src" / "pusoy" / "server" / "static"
            subprocess.run(["node", "build.mjs", str(output)], cwd=web, env=environment, check=True)
