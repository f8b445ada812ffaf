"""The HTTP routes under /api."""

from __future__ import annotations

import asyncio
import io
import json
import math
from functools import cache, lru_cache
from typing import TypeVar

import segno
from fastapi import APIRouter, Depends, Request, Response
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from pusoy.errors import PusoyError
from pusoy.games import GAMES
from pusoy.games.forms import game_form
from pusoy.server import bodies, codes, messages, present
from pusoy.server.config import CHAT_LENGTH, MESSAGE_BYTES, NAME_LENGTH
from pusoy.server.hub import Hub
from pusoy.server.inputs import Input, read_json, validate
from pusoy.server.network import client_address, room_link
from pusoy.server.room import Room
from pusoy.server.settings import DEFAULT_DEALS, Settings
from pusoy.text import LANGUAGES, quoted

InputT = TypeVar("InputT", bound=Input)

HISTORY_PAGE = 50
LOBBY_SIZE = 50


def hub_of(request: HTTPConnection) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def language_of(request: HTTPConnection) -> str:
    asked = request.query_params.get("language", "en")
    return asked if asked in LANGUAGES else "en"


def guest_of(request: Request) -> str:
    return codes.guest_of(request.headers.get("authorization", "").removeprefix("Bearer "))


async def body_of(request: Request, model: type[InputT]) -> InputT:
    raw = b""
    try:
        async with asyncio.timeout(hub_of(request).config.waits.request):
            async for chunk in request.stream():
                raw += chunk
                if len(raw) > MESSAGE_BYTES:
                    break
    except TimeoutError:
        raise PusoyError("request_late") from None
    return validate(TypeAdapter(model), read_json(raw))


async def _count_request(request: Request) -> None:
    if not hub_of(request).requests.take(client_address(request)):
        raise PusoyError("too_fast")


api = APIRouter(prefix="/api", dependencies=[Depends(_count_request)])


@api.get("/games")
async def games(request: Request) -> bodies.Games:
    return _games(language_of(request))


@api.post("/guests", status_code=201)
async def new_guest() -> bodies.Guest:
    return bodies.Guest(token=codes.new_token())


@api.post("/settings")
async def check_settings(request: Request) -> messages.Table:
    settings = await body_of(request, Settings)
    return present.table(settings.checked(), language_of(request))


@api.post("/rooms", status_code=201)
async def new_room(request: Request) -> bodies.RoomCard:
    guest, body = guest_of(request), await body_of(request, bodies.NewRoom)
    room = await hub_of(request).create(
        client_address(request), guest, body.name, body.settings, start=body.start
    )
    return card_of(room, guest)


@api.post("/quick-match")
async def quick_match(request: Request) -> bodies.RoomCard:
    guest, body = guest_of(request), await body_of(request, bodies.QuickMatch)
    room = await hub_of(request).quick_match(client_address(request), guest, body.name, body.game)
    return card_of(room, guest)


@api.get("/rooms")
async def lobby(request: Request) -> bodies.Lobby:
    rooms = await hub_of(request).listed()
    return bodies.Lobby(rooms=[card_of(room, None) for room in rooms[:LOBBY_SIZE]])


@api.get("/rooms/{code}")
async def room_card(request: Request, code: str) -> bodies.RoomCard:
    guest = guest_of(request) if "authorization" in request.headers else None
    return card_of(await hub_of(request).find(client_address(request), code, guest), guest)


@api.get("/rooms/{code}/qr.svg")
async def room_qr(request: Request, code: str) -> Response:
    hub = hub_of(request)
    room = await hub.find(client_address(request), code)
    link, _ = room_link(request, hub.config, room.code)
    return Response(_qr_code(link), media_type="image/svg+xml")


@api.get("/history")
async def history(request: Request) -> bodies.History:
    store, guest = hub_of(request).store, guest_of(request)
    rows = await store.recent(guest, _before(request), HISTORY_PAGE + 1)
    return bodies.History(
        totals=[bodies.Totals(**row._mapping) for row in await store.totals(guest)],
        deals=[
            bodies.PastDeal(**{**row._mapping, "opponents": json.loads(row.opponents)})
            for row in rows[:HISTORY_PAGE]
        ],
        has_more=len(rows) > HISTORY_PAGE,
    )


@lru_cache(maxsize=256)
def _qr_code(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", light="#fff", border=2, omitsize=True)
    return image.getvalue()


@cache
def _games(language: str) -> bodies.Games:
    return bodies.Games(
        games=[game_form(entry, language) for entry in GAMES.values()],
        default_deals=DEFAULT_DEALS,
        name_length=NAME_LENGTH,
        chat_length=CHAT_LENGTH,
    )


def card_of(room: Room, guest: str | None) -> bodies.RoomCard:
    state = room.state
    return bodies.RoomCard(
        code=room.code,
        game=state.settings.game,
        preset=state.settings.preset,
        format=state.settings.format,
        phase=state.phase,
        host=None if state.host is None else state.members[state.host].name,
        seats=len(state.seats),
        free_seats=len(state.free_seats),
        is_member=guest is not None and state.member_of(guest) is not None,
    )


def _before(request: Request) -> float | None:
    written = request.query_params.get("before")
    try:
        if written is None or math.isfinite(float(written)):
            return None if written is None else float(written)
    except ValueError:
        pass
    raise PusoyError("bad_time", value=quoted(written))
