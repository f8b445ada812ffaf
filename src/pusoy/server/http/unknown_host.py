"""The page for a person who reaches the server under a name that it was not given."""

from __future__ import annotations

import base64
import hashlib
import re
from html import escape

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, Response

from pusoy.errors import PusoyError
from pusoy.server.common import metrics
from pusoy.server.common.network import public_origin
from pusoy.text import LANGUAGES, say

# In the page itself, because the client's files are refused under this name too.
_STYLE = (
    "html{background:#07271f;color:#f5f8f3;font:16px/1.45 system-ui,sans-serif}"
    "body{max-width:36rem;margin:0 auto;padding:4vh 1rem}"
    "section{background:#0d362b;border-radius:1rem;padding:.25rem 1.25rem;margin-bottom:1rem}"
    "h1{font-size:1.35rem;line-height:1.2}a,code{color:#f6c453;overflow-wrap:anywhere}"
    "code{display:block;background:#07271f;border-radius:.5rem;padding:.6rem .75rem;"
    "margin-top:.4rem;font-size:.9rem}code span{display:inline-block}"
    "kbd{color:#f6c453;font-size:.9rem;white-space:nowrap}"
)
_FLAG = re.compile(r"--[a-z-]+( [\d.]+\d)?")
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_POLICY = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; frame-ancestors 'none'"


def unknown_host_page(code: str, headers: Headers, public_url: str | None) -> Response:
    """In every language at once, since no script runs to choose one."""
    metrics.REFUSALS.labels(code).inc()
    flags = " ".join(f"<span>{escape(flag)}</span>" for flag in _flags(headers))
    sections = "".join(_section(language, flags, public_url) for language in LANGUAGES)
    page = (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Pusoy</title><style>{_STYLE}</style><main>{sections}</main></html>"
    )
    return HTMLResponse(page, 403, {"Content-Security-Policy": _POLICY})


def _flags(headers: Headers) -> list[str]:
    host = headers.get("host", "")
    scheme = headers.get("x-forwarded-proto", "http" if ":" in host else "https")
    try:
        url = public_origin(f"{scheme}://{host}")
    except PusoyError:
        url = ""
    # It is offered for pasting into a shell.
    if not url or not all(char.isalnum() or char in ".:/-_[]" for char in url):
        url = "https://pusoy.example"
    is_proxied = "x-forwarded-for" in headers
    return [f"--public-url {url}", *(["--trusted-proxy 127.0.0.1"] if is_proxied else [])]


def _section(language: str, flags: str, public_url: str | None) -> str:
    def words(key: str) -> str:
        return _FLAG.sub(r"<kbd>\g<0></kbd>", escape(say(language, f"unknown_host.{key}")))

    advice = words("ask")
    if public_url:
        advice = f'{words("go")} <a href="{escape(public_url)}">{escape(public_url)}</a>'
    return (
        f'<section lang="{language}"><h1>{words("title")}</h1><p>{advice}</p>'
        f"<p>{words('flag')}<code>{flags}</code></p><p>{words('others')}</p></section>"
    )
