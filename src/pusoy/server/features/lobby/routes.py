"""The routes that lead to a room."""

from __future__ import annotations

import io
from functools import cache, lru_cache
from typing import ClassVar

import segno
from starlette.responses import Response

from pusoy import games
from pusoy.games.forms import GameForm, game_form
from pusoy.games.parts import Entry
from pusoy.room import messages, present
from pusoy.room.inputs import CHAT_LENGTH, NAME_LENGTH
from pusoy.room.settings import DEFAULT_DEALS, Settings
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Feature, Route, Services
from pusoy.server.api.room_card import RoomCard, card_of
from pusoy.server.common.network import room_link
from pusoy.server.features.lobby import bodies
from pusoy.server.features.lobby.quick_match import Matchmaker

LOBBY_SIZE = 50


class LobbyFeature(Feature):
    BODIES: ClassVar = {
        "sent": {"new_room": bodies.NewRoom, "quick_match": bodies.QuickMatch},
        "received": {"games": bodies.Games, "lobby": bodies.Lobby},
    }

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._matchmaker = Matchmaker(services)

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/games", self.game_forms),
            Route("POST", "/api/settings", self.check_settings),
            Route("POST", "/api/rooms", self.new_room, 201),
            Route("POST", "/api/quick-match", self.quick_match),
            Route("GET", "/api/rooms", self.listed_rooms),
            Route("GET", "/api/rooms/{code}", self.room_card),
            Route("GET", "/api/rooms/{code}/qr.svg", self.room_qr),
        ]

    async def game_forms(self, call: Call) -> bodies.Games:
        forms = [_form(entry, call.language) for entry in games.GAMES.values()]
        return bodies.Games(forms, DEFAULT_DEALS, NAME_LENGTH, CHAT_LENGTH)

    async def check_settings(self, call: Call) -> messages.Table:
        return present.table((await call.body(Settings)).checked(), call.language)

    async def new_room(self, call: Call) -> RoomCard:
        guest, body = call.guest(), await call.body(bodies.NewRoom)
        room = await self.services.admission.create(
            call.address, guest, body.name, body.settings, start=body.start
        )
        return card_of(room, guest)

    async def quick_match(self, call: Call) -> RoomCard:
        guest, body = call.guest(), await call.body(bodies.QuickMatch)
        room = await self._matchmaker.seat(call.address, guest, body.name, body.game)
        return card_of(room, guest)

    async def listed_rooms(self, call: Call) -> bodies.Lobby:
        rooms = await self.services.rooms.listed()
        return bodies.Lobby([card_of(room, None) for room in rooms[:LOBBY_SIZE]])

    async def room_card(self, call: Call) -> RoomCard:
        guest = call.guest_if_given()
        room = await self.services.admission.find(call.address, call.path["code"], guest)
        return card_of(room, guest)

    async def room_qr(self, call: Call) -> Response:
        room = await self.services.admission.find(call.address, call.path["code"])
        link, _ = room_link(call.request, self.services.config, room.code)
        return Response(_qr_code(link), media_type="image/svg+xml")


@cache
def _form(entry: Entry, language: str) -> GameForm:
    return game_form(entry, language)


@lru_cache(maxsize=256)
def _qr_code(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", light="#fff", border=2, omitsize=True)
    return image.getvalue()
