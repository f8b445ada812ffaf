"""The browser client: one page for every address, and its assets, cached by content hash."""

from __future__ import annotations

import gzip
import mimetypes
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from pusoy.errors import PusoyError

STATIC = Path(__file__).parents[1] / "static"
PAGES = (
    "/", "/r/{code}", "/friends", "/history", "/replay/{id}", "/analyse", "/score",
    "/learn", "/learn/{game}", "/devices",
)  # fmt: skip
_FOR_EVER = "public, max-age=31536000, immutable"
# Windows takes these from its registry, which is often wrong about scripts.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_HASHED = re.compile(r".+-[A-Z0-9]{8}\.\w+")

pages = APIRouter()


@dataclass(frozen=True)
class _File:
    content: bytes
    gzipped: bytes
    media_type: str | None


def check_client_is_built() -> None:
    if not (STATIC / "index.html").is_file():
        raise PusoyError("client_missing")


@cache
def client_version() -> str:
    """The hash in the name of the page's script; empty if the client is not built."""
    index = _files().get("index.html")
    script = index and re.search(rb"/assets/app-(\w+)\.js", index.content)
    return script[1].decode() if script else ""


async def page(request: Request) -> Response:
    return _send(request, "index.html", "no-cache")


async def missing_page(request: Request) -> Response:
    """The client says in words that there is no such page, or forgives a slip in its address."""
    response = await page(request)
    response.status_code = 404
    return response


for path in PAGES:
    pages.add_api_route(path, page, methods=["GET", "HEAD"])


@pages.api_route("/assets/{name}", methods=["GET", "HEAD"])
async def asset(request: Request, name: str) -> Response:
    return _send(request, name, _FOR_EVER if _HASHED.fullmatch(name) else "no-cache")


def _send(request: Request, name: str, caching: str) -> Response:
    file = _files().get(name)
    if file is None:
        raise PusoyError("not_found")
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    is_smaller = len(file.gzipped) < len(file.content)
    if is_smaller and "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return Response(file.gzipped, headers=headers, media_type=file.media_type)
    return Response(file.content, headers=headers, media_type=file.media_type)


@cache
def _files() -> dict[str, _File]:
    files = {}
    for file in STATIC.glob("*.*"):
        content = file.read_bytes()
        media_type = _TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0]
        files[file.name] = _File(content, gzip.compress(content), media_type)
    return files
