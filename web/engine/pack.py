"""Runs inside Pyodide, at build time: repacks the standard library and the wheels for a phone.

What is never used is left out. What starting up imports is compiled here, since compiling it
would be most of each start.
"""

import importlib
import importlib.util
import marshal
import re
import site
import sys
import zipfile
from pathlib import Path

WHEELS, OUTPUT = Path("/wheels"), Path("/output")
IMPORTED = """
    asyncio base64 bisect dataclasses fractions hashlib heapq importlib.readers importlib.resources
    random secrets shutil statistics tomllib traceback unicodedata zipfile encodings.cp437
    msgspec msgspec.inspect numpy numpy.typing
"""
"""One that is missing here still works, and only takes longer to import."""
UNUSED = re.compile(
    r"(_pyrepl|multiprocessing|sqlite3|unittest|wsgiref|xml|xmlrpc)/"
    r"|(doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|pydoc|smtplib)\.py"
    r"|encodings/(cp(?!437)|iso|mac_|koi)"
    r"|numpy/(f2py|testing|_pyinstaller|_core/include|_core/lib|random/lib|random/_examples)/"
    r"|.*(/tests/|\.dist-info/|_tests\.cpython|\.(pyi|pxd)$)"
)
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The head of a compiled file that has no source to be checked against."""


def repack(source: Path, name: str, imported: set[str]) -> None:
    """Uncompressed: the whole is gzipped afterwards, which is smaller and quicker to undo."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(OUTPUT / name, "w") as new:
        for path in sorted(old.namelist()):
            if path.endswith("/") or UNUSED.match(path):
                continue
            content = old.read(path)
            if path.endswith(".py") and _module(path) in imported:
                code = compile(content, path, "exec", dont_inherit=True)
                path, content = f"{path}c", _UNCHECKED + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(path), content)


def licences(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as files:
        found = [path for path in files.namelist() if re.search(r"-info/licenses/[^/]+$", path)]
        return "\n\n".join([wheel.name.partition("-")[0], *(files.read(f).decode() for f in found)])


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


wheels = sorted(WHEELS.glob("*.whl"))
for wheel in wheels:
    zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
importlib.invalidate_caches()
for module in IMPORTED.split():
    importlib.import_module(module)
OUTPUT.mkdir()
repack(next(Path(path) for path in sys.path if path.endswith(".zip")), "stdlib", {*sys.modules})
for wheel in wheels:
    repack(wheel, wheel.name.partition("-")[0], {*sys.modules})
(OUTPUT / "licences").write_text("\n\n".join(map(licences, wheels)))
