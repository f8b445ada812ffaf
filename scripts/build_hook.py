"""Builds the browser client into the wheel, fetching Node from PyPI where there is none."""

from __future__ import annotations

import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by path, so its neighbours cannot be imported.
node = runpy.run_path(str(Path(__file__).with_name("node.py")))


class ClientBuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if node["has_node"]() else [node["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        npm = shutil.which("npm") or "npm"
        # In a copy, so that a developer's node_modules keeps its extra tools.
        with tempfile.TemporaryDirectory() as scratch:
            web = Path(scratch, "web")
            shutil.copytree(root / "web", web, ignore=shutil.ignore_patterns("node_modules"))
            subprocess.run([npm, "ci", "--omit=dev", *node["QUIET"]], cwd=web, check=True)
            output = root / "src" / "pusoy" / "server" / "static"
            subprocess.run(["node", "build.mjs", str(output)], cwd=web, check=True)
