"""What a browser's headers say: its cookie, and what kind of device it is.

The cookie is a spare copy of the token, and signs no request. One route reads it, and gives it
only to this site's own script. So a request that another site makes a browser send does nothing.
"""

from __future__ import annotations

from msgspec import json
from starlette.requests import Request
from starlette.responses import Response

from pusoy.errors import PusoyError
from pusoy.server.features.guests.bodies import Guest

_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""
# The first that matches counts, since most browsers also name the ones that they are built on.
_APPS = {
    "FBAN": "Messenger/Facebook", "FB_IAB": "Messenger/Facebook", "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet", "OPR/": "Opera", "Firefox": "Firefox",
    "FxiOS": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari",
}  # fmt: skip
_SYSTEMS = {
    "iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Windows": "Windows",
    "CrOS": "Chromebook", "Macintosh": "Mac", "Linux": "Linux",
}  # fmt: skip


def kind_of(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    found = (
        next((name for mark, name in names.items() if mark in agent), None)
        for names in (_APPS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))


def token_in_cookie(request: Request) -> str | None:
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise PusoyError("bad_origin")
    return request.cookies.get(_cookie_name(request))


def with_cookie(request: Request, token: str, status: int = 200) -> Response:
    response = Response(json.encode(Guest(token)), status, media_type="application/json")
    is_secure = _is_secure(request)
    response.set_cookie(
        _cookie_name(request),
        token,
        max_age=_COOKIE_SECONDS,
        path="/" if is_secure else "/api/guests",
        secure=is_secure,
        httponly=True,
        samesite="strict",
    )
    return response


def _is_secure(request: Request) -> bool:
    """Behind a proxy, only the page's origin may show that it came over HTTPS."""
    return request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")


def _cookie_name(request: Request) -> str:
    """The prefix stops a neighbouring domain from setting it. Ports share their cookies."""
    name = f"pusoy-{request.url.port}" if request.url.port else "pusoy"
    return f"__Host-{name}" if _is_secure(request) else name
