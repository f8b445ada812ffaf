"""What ./check does: every linter, type checker and test. Arguments go to pytest."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import BIN, PYTHON, ROOT, WEB, pip_install, prepare, when_changed
from node import NODE_PACKAGE, QUIET, has_node


def main() -> int:
    prepare("dev")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    npm = _prepare_client_tools()
    python = [str(PYTHON), "-m"]
    steps: dict[str, tuple[list[str], Path]] = {
        "ruff": ([*python, "ruff", "check"], ROOT),
        "formatting": ([*python, "ruff", "format", "--check"], ROOT),
        "mypy": ([*python, "mypy"], ROOT),
        "import-linter": ([str(BIN / "lint-imports"), "--no-cache"], ROOT),
        "client types": ([npm, "run", "--silent", "types"], WEB),
        "client lint": ([npm, "run", "--silent", "lint"], WEB),
        "client tests": ([npm, "run", "--silent", "test"], WEB),
        "tests": (
            [*python, "pytest", "-q", "-rfEs", "-n", "auto", "--dist=worksteal", *sys.argv[1:]],
            ROOT,
        ),
    }
    failed = []
    for name, (command, folder) in steps.items():
        print(f"\n== {name}", flush=True)
        if subprocess.run(command, cwd=folder).returncode:
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}")
    return bool(failed)


def _prepare_client_tools() -> str:
    if not has_node():
        pip_install(NODE_PACKAGE)
    npm = shutil.which("npm") or "npm"

    def install() -> None:
        if subprocess.run([npm, "ci", *QUIET], cwd=WEB).returncode:
            sys.exit("The client's tools could not be installed; the reason is above.")

    when_changed(WEB / "node_modules" / ".installed", [WEB / "package-lock.json"], install)
    return npm


if __name__ == "__main__":
    sys.exit(main())
