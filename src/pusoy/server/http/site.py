"""The browser app as a folder that any file host can serve."""

from __future__ import annotations

import html
import re
from pathlib import Path
from urllib.parse import urlsplit

from pusoy.errors import PusoyError
from pusoy.server.http.client_files import HASHED, PAGE_POLICY, client_files
from pusoy.text import quoted

_MARK = b'<meta name="pusoy-site"'
_AT_THE_TOP = ("index.html", "sw.js")


def write_site(folder: Path, server: str | None = None) -> int:
    """Write the site, or bring an earlier one up to date, and give its size in bytes."""
    if server is not None:
        _check_address(server)
    files = client_files()
    files["index.html"] = _page(files["index.html"], server or "")
    try:
        _check_is_ours(folder)
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        # The page comes last, so that nobody is sent one whose files are not there yet.
        for name in sorted(files, key=lambda name: name == "index.html"):
            (folder / ("" if name in _AT_THE_TOP else "assets") / name).write_bytes(files[name])
        for old in (folder / "assets").iterdir():
            if old.name not in files and HASHED.fullmatch(old.name):
                old.unlink()
    except OSError as error:
        raise PusoyError("site_unwritable", folder=folder, cause=error.strerror) from None
    return sum(map(len, files.values()))


def _check_address(server: str) -> None:
    try:
        address = urlsplit(server)
        is_good = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        is_good = False
    if not is_good or not re.fullmatch(r"https?://[^\s/?#@]+/?", server):
        raise PusoyError("bad_site_server", url=quoted(server))


def _check_is_ours(folder: Path) -> None:
    """Other files may be there, such as a host's own, but never someone else's page."""
    page = folder / "index.html"
    if page.exists() and _MARK not in page.read_bytes():
        raise PusoyError("site_in_use", folder=folder)


def _page(page: bytes, server: str) -> bytes:
    """With addresses relative to the page, and what a server would have sent as headers."""
    added = (
        f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}">\n'
        '    <meta name="referrer" content="same-origin">\n'
        f'    {_MARK.decode()} content="{html.escape(server.rstrip("/"))}">\n'
        "    <title>"
    )
    return page.replace(b'"/assets/', b'"assets/').replace(b"<title>", added.encode())
