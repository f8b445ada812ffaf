"""What ./check does: every linter, type checker and test.

`--set-up` only installs their tools. Any other arguments go to pytest.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from environment import BIN, PYTHON, ROOT, WEB, pip_install, prepare, when_changed
from node import NODE_PACKAGE, QUIET, has_node

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
COMPILE_KERNELS = "from pusoy.games import GAMES\nfor game in GAMES.values(): game.bots.warm_up()"


def main() -> int:
    # PyTorch is a download of gigabytes, and only the tests of training need it.
    is_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    prepare("dev,train" if is_ci else "dev")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    # Containers often set this, and then every process that a test starts compiles the package.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    npm = _prepare_client_tools()
    if sys.argv[1:] == ["--set-up"]:
        return 0
    python = [str(PYTHON), "-m"]
    steps: dict[str, tuple[list[str], Path]] = {
        "ruff": ([*python, "ruff", "check"], ROOT),
        "formatting": ([*python, "ruff", "format", "--check"], ROOT),
        "mypy": ([*python, "mypy"], ROOT),
        "import-linter": ([str(BIN / "lint-imports"), "--no-cache"], ROOT),
        "client types": ([npm, "run", "--silent", "types"], WEB),
        "client lint": ([npm, "run", "--silent", "lint"], WEB),
        "client tests": ([npm, "run", "--silent", "test"], WEB),
    }
    if not sys.argv[1:]:  # or each of the tests' processes would compile them for itself
        steps = {"kernels": ([str(PYTHON), "-c", COMPILE_KERNELS], ROOT), **steps}
    failed = []
    with ThreadPoolExecutor(CORES) as pool:
        for name, done in zip(steps, pool.map(_run_quietly, steps.values()), strict=True):
            print(f"\n== {name}", flush=True)
            sys.stdout.buffer.write(done.stdout)
            if done.returncode:
                failed.append(name)
    print("\n== tests", flush=True)
    # One more than the cores, since many tests wait for a browser's frame or a server's answer.
    pytest = [*python, "pytest", "-q", "-rfEs", "-n", str(CORES + 1), "--dist=worksteal"]
    if subprocess.run([*pytest, *sys.argv[1:]], cwd=ROOT).returncode:
        failed.append("tests")
    if failed:
        print(f"\nFailed: {', '.join(failed)}")
    return bool(failed)


def _run_quietly(step: tuple[list[str], Path]) -> subprocess.CompletedProcess[bytes]:
    command, folder = step
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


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
