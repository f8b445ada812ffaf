"""Try the wheel with Windows Python under Wine: a hint from `master`, and a match of each game.

    apt install wine wine64 gcc-mingw-w64-x86-64-win32     # and micromamba, from conda-forge
    .venv/bin/python scripts/try_windows.py [FOLDER]

It takes several minutes, so ./check leaves it out. FOLDER keeps the downloads for another run.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import tomllib
from collections.abc import Iterator
from pathlib import Path
from urllib.request import urlopen

from environment import ROOT
from packaging.requirements import Requirement

PYTHON_VERSION = "3.11"
STEP_SECONDS = 1200
TOOLS = ("wine", "winecfg", "wineserver", "micromamba", "x86_64-w64-mingw32-gcc")
# Wine 8 lacks this library, which pydantic needs.
BCRYPT_PRIMITIVES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return SystemFunction036(data, size);
}
"""
# `pusoy hint`, and whether it had to compile what its child process should have.
HINT = """
from numba.core import event
from pusoy.cli import main
with event.install_recorder("numba:run_pass") as passes:
    try:
        main()
    finally:
        print("Compiler passes here:", len(passes.buffer))
"""
# `pusoy serve`, whose first accept fails as it does when a client hangs up at that moment.
SERVE = """
import asyncio, itertools
from pusoy.cli import main
accept, calls = asyncio.IocpProactor.accept, itertools.count()
def fail_once(proactor, listener):
    if next(calls):
        return accept(proactor, listener)
    print("An accept failed", flush=True)
    failed = asyncio.get_running_loop().create_future()
    failed.set_exception(OSError(22, "The network name is no longer available", None, 64))
    return failed
asyncio.IocpProactor.accept = fail_once
main()
"""


def main() -> None:
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Not found: {', '.join(missing)}.\n\n{__doc__}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch).absolute()
        folder.mkdir(exist_ok=True)
        os.environ.pop("PYTHONPATH", None)
        os.environ.update(
            WINEPREFIX=str(folder / "wine"),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml=",
            PUSOY_CACHE_DIR=f"Z:{scratch}/kernels",  # empty, so that the compiling child is tried
        )
        try:
            python = install_python(folder / "python")
            install_wheel(python.parent / "Lib" / "site-packages", Path(scratch))
            try_hint(python)
            try_server(python, Path(scratch))
        finally:
            subprocess.run(["wineserver", "--kill"])  # only what runs in this prefix
    print("It works under Wine.")


def run(*command: object, input: str = "") -> None:
    subprocess.run([*map(str, command)], input=input, text=True, check=True, timeout=STEP_SECONDS)


def install_python(home: Path) -> Path:
    if not (home / "python.exe").exists():
        os.environ["CONDA_OVERRIDE_WIN"] = "10"
        create = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64"]
        run(*create, "--channel=conda-forge", "--prefix", home, f"python={PYTHON_VERSION}")
    library = ["x86_64-w64-mingw32-gcc", "-shared", "-o", home / "bcryptprimitives.dll"]
    run(*library, "-xc", "-", "-ladvapi32", input=BCRYPT_PRIMITIVES)
    run("winecfg", "-v", "win10")
    os.environ["WINEPATH"] = f"Z:{home}/Library/bin"
    return home / "python.exe"


def install_wheel(packages: Path, scratch: Path) -> None:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    # pip reads markers for the system that it runs on, whatever --platform says.
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needed = [
        f"{one.name}{one.specifier}"
        for one in map(Requirement, [*project["dependencies"], "colorama"])
        if not one.marker
        or one.marker.evaluate({"sys_platform": "win32", "platform_machine": "AMD64"})
    ]
    install = [*pip, "install", "--upgrade", "--no-compile", "--target", packages]
    install += ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    run(*install, "--constraint", ROOT / "constraints.txt", *needed)
    run(*install, "--no-deps", *scratch.glob("pusoy-*.whl"))


@contextlib.contextmanager
def under_wine(python: Path, *arguments: str) -> Iterator[Iterator[str]]:
    """The lines that it prints. Windows Python needs pipes there, not files."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = ["wine", python, *arguments]
    with subprocess.Popen(command, text=True, errors="replace", **pipes) as process:
        timeout = threading.Timer(STEP_SECONDS, subprocess.run, [["wineserver", "--kill"]])
        timeout.start()
        try:
            yield (print(line, end="", flush=True) or line for line in process.stdout)
        finally:
            timeout.cancel()
            process.kill()


def try_hint(python: Path) -> None:
    question = ["4C", "9S", "9H", "5D", "--left=2,6,6", "--level=master", "--json"]
    with under_wine(python, "-c", HINT, "hint", *question) as lines:
        said = "".join(lines)
    if '"alternatives"' not in said or "Compiler passes here: 0" not in said:
        sys.exit("There was no hint from master, compiled by a child process.")


def try_server(python: Path, scratch: Path) -> None:
    flags = "--no-browser", "--port=0", f"--database=Z:{scratch}/pusoy.db"
    with under_wine(python, "-c", SERVE, "serve", *flags) as lines:
        url, has_failed = "", False
        for line in lines:
            has_failed |= line.startswith("An accept failed")
            url = line.split()[4] if line.startswith("Pusoy is ready at") else url
            if url and has_failed:
                break
        else:
            sys.exit("The server did not start.")
        threading.Thread(target=list, args=[lines], daemon=True).start()
        for path in ("/", "/healthz"):
            urlopen(url + path, timeout=60).close()
        for game in ("dos", "chinese"):
            run(sys.executable, ROOT / "examples" / "client.py", url, "--game", game)
        with under_wine(python, "-m", "pusoy", "backup", f"Z:{scratch}/copy.db", flags[2]) as said:
            if "Backed up" not in "".join(said):
                sys.exit("The running server could not be backed up.")


if __name__ == "__main__":
    main()
