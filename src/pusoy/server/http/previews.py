"""What a chat app shows for a link. It runs no script, so the page's own tags must say it."""

from __future__ import annotations

import contextlib
import re
from html import escape

from fastapi import APIRouter, Request, Response
from starlette.responses import HTMLResponse

from pusoy.answers.lobby import RoomCard, card_of
from pusoy.errors import PusoyError
from pusoy.server.api.call import language_of
from pusoy.server.api.feature import Services
from pusoy.server.common.network import client_address, page_link
from pusoy.server.http.pages import page
from pusoy.text import Text, say

_GENERAL_TAGS = re.compile(r'<meta property="og:[^>]*>\s*')
_FILIPINO = re.compile(r"(fil|tl)\b", re.IGNORECASE)


def previews(services: Services) -> APIRouter:
    """The pages whose links people send."""

    async def any_page(request: Request) -> Response:
        return await answer(request, None)

    async def room_page(request: Request, code: str) -> Response:
        address, card = client_address(request), None
        # A wrong code and a right one past the limit get the same page, which then asks for itself.
        with contextlib.suppress(PusoyError):
            services.admission.count_request(address)
            room = await services.admission.find(address, code)
            card = card_of(room.code, room.state, None)
        return await answer(request, card)

    async def answer(request: Request, card: RoomCard | None) -> Response:
        site, _ = page_link(request, services.config, "")
        tags = "".join(
            f'<meta {"property" if name.startswith("og:") else "name"}="{name}"'
            f' content="{escape(content)}">\n'
            for name, content in _tags(site, card, _language(request)).items()
        )
        unzipped = await page(Request({**request.scope, "headers": []}))
        bare = _GENERAL_TAGS.sub("", str(unzipped.body, "utf-8"))
        tagged = bare.replace("<title>", f"{tags}<title>", 1)
        return HTMLResponse(tagged, headers={"Cache-Control": "private, no-cache"})

    router = APIRouter()
    for path, endpoint in ("/", any_page), ("/replay/{id}", any_page), ("/r/{code}", room_page):
        router.add_api_route(path, endpoint, methods=["GET", "HEAD"])
    return router


def _tags(site: str, card: RoomCard | None, language: str) -> dict[str, str]:
    """Chat apps keep a preview for days, so it leaves out what soon changes, such as free seats."""
    tags = {
        "og:type": "website",
        "og:site_name": "Pusoy",
        "og:title": say(language, "preview.title"),
        "og:description": say(language, "preview.description"),
        # They want a bitmap, a whole address, and its size in order to show it the first time.
        "og:image": f"{site}/assets/preview.png",
        "og:image:type": "image/png",
        "og:image:width": "1200",
        "og:image:height": "630",
        "og:image:alt": say(language, "preview.picture"),
        "twitter:card": "summary_large_image",
    }
    if card:
        key = "preview.invites" if card.host else "preview.invited"
        tags["og:title"] = say(language, key, host=card.host, game=Text(f"{card.game}.label"))
        tags["og:description"] = say(language, "preview.join")
        tags["og:url"] = f"{site}/r/{card.code}"
    return tags


def _language(request: Request) -> str:
    is_filipino = _FILIPINO.match(request.headers.get("accept-language", ""))
    return "fil" if is_filipino else language_of(request)
