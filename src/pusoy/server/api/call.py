"""One HTTP request, as a feature reads it."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping

from starlette.requests import HTTPConnection, Request

from pusoy.errors import PusoyError
from pusoy.room.inputs import MESSAGE_BYTES, InputT, read_json, validate
from pusoy.server.common.network import client_address
from pusoy.server.identity.guests import Guests
from pusoy.server.identity.person import Person
from pusoy.text import LANGUAGES


class Call:
    def __init__(self, request: Request, body_seconds: float, guests: Guests) -> None:
        self.request = request
        self.path: Mapping[str, str] = request.path_params
        self.query: Mapping[str, str] = request.query_params
        self.address = client_address(request)
        self.language = language_of(request)
        header = request.headers.get("authorization")
        self.token = None if header is None else header.removeprefix("Bearer ")
        self._body_seconds = body_seconds
        self._guests = guests

    async def person(self) -> Person:
        """Who is calling. A call without a good token is refused."""
        return await self._guests.identify(self.token or "")

    async def person_if_given(self) -> Person | None:
        return None if self.token is None else await self.person()

    async def guest(self) -> str:
        """The id to store something new under. To read it back, ask for all of `Person.ids`."""
        return (await self.person()).guest

    async def body(self, kind: type[InputT]) -> InputT:
        return validate(kind, read_json(await self.raw_body(MESSAGE_BYTES)))

    async def raw_body(self, limit: int) -> bytes:
        """Reading stops just past the limit, so that whatever takes it can refuse it."""
        raw = bytearray()
        try:
            async with asyncio.timeout(self._body_seconds):
                async for chunk in self.request.stream():
                    raw += chunk
                    if len(raw) > limit:
                        break
        except TimeoutError:
            raise PusoyError("request_late") from None
        return bytes(raw)


def language_of(request: HTTPConnection) -> str:
    asked = request.query_params.get("language", "en")
    return asked if asked in LANGUAGES else "en"
