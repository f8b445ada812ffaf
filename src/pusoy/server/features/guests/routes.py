"""Giving out tokens."""

from __future__ import annotations

from typing import ClassVar

from pusoy.games.shown import Shown
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Feature, Route
from pusoy.server.common import codes


class Guest(Shown):
    token: str


class GuestsFeature(Feature):
    BODIES: ClassVar = {"received": {"guest": Guest}}

    def routes(self) -> list[Route]:
        return [Route("POST", "/api/guests", self.new_guest, 201)]

    async def new_guest(self, call: Call) -> Guest:
        return Guest(codes.new_token())
