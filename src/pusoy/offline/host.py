"""What the worker calls: a request, or a socket."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Iterable
from urllib.parse import parse_qsl

from msgspec import json

from pusoy.cards import Cards, deal_hands
from pusoy.errors import PusoyError
from pusoy.games.shown import Reason
from pusoy.offline.device import Device
from pusoy.offline.loader import as_refusal
from pusoy.offline.rooms import LocalRooms
from pusoy.offline.routes import ROUTES, Request
from pusoy.offline.session import Session
from pusoy.text import LANGUAGES


class OfflineHost:
    def __init__(
        self,
        device: Device,
        address: str,
        dealer: Callable[[int, int], tuple[Cards, ...]] = deal_hands,
    ) -> None:
        """The address of any of the app's pages is `address` and then its path."""
        self._rooms = LocalRooms(device, dealer)
        self._address = address

    def connect(self, code: str, deliver: Callable[[str], object]) -> Session:
        return Session(self._rooms, code, f"{self._address}/r/{code}", deliver)

    async def request(
        self,
        method: str,
        url: str,
        token: str,
        body: Iterable[int],
        on_line: Callable[[str], bool] = lambda _: True,
    ) -> str:
        """JSON with either the `answer` or the `reason` for refusing.

        An answer that the server would stream is its last line, and `on_line` gets the others.
        That says whether the work is still wanted.
        """
        path, _, written = url.partition("?")
        query = dict(parse_qsl(written, keep_blank_values=True))
        language = query["language"] if query.get("language") in LANGUAGES else "en"
        try:
            route, name = _route(f"{method} {path}")
            request = Request(
                rooms=self._rooms,
                address=self._address,
                token=token,
                name=name,
                query=query,
                language=language,
                raw_body=bytes(body),
                progress=lambda line: on_line(_encoded(line)),
            )
            return _encoded({"answer": await route(request)})
        except Exception as error:
            return _encoded({"reason": Reason.of(as_refusal(error), language)})


def _route(asked: str) -> tuple[Callable[[Request], Awaitable[object]], str]:
    for pattern, route in ROUTES.items():
        if found := re.fullmatch(re.sub("{.*}", "([^/]+)", pattern), asked):
            return route, "".join(found.groups())
    raise PusoyError("not_found")


def _encoded(value: object) -> str:
    return json.encode(value).decode()
