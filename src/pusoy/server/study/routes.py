"""The coach's HTTP routes."""

from __future__ import annotations

import asyncio
import gzip
from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from starlette.background import BackgroundTask

from pusoy import chinese, games, record
from pusoy.cards import names_of, parse_cards
from pusoy.coach import lessons
from pusoy.coach.chinese.scorekeeper import Written, read_table
from pusoy.errors import PusoyError
from pusoy.games.chinese.reveal import ChineseReveal, show_reveal
from pusoy.games.forms import rules_sheet
from pusoy.games.parts import Coach, Entry
from pusoy.server.bodies import RoomCard
from pusoy.server.codes import is_replay_id
from pusoy.server.network import client_address
from pusoy.server.records import Position, SeatAction
from pusoy.server.routes import api, body_of, card_of, guest_of, hub_of, language_of
from pusoy.server.settings import Settings
from pusoy.server.study import bodies
from pusoy.server.study.allowance import allowance_of
from pusoy.server.study.finished import Finished, id_for, read_stored, unpack
from pusoy.server.study.reviews import review_lines
from pusoy.text import quoted

T = TypeVar("T")

RECORD_BYTES = 200_000


study = APIRouter(prefix="/api", dependencies=api.dependencies)


@study.get("/replays/{id}")
async def replay(request: Request, id: str) -> Response:
    finished, language = await _finished(request, id), language_of(request)
    asked = request.query_params.get("seat")
    seat = None if asked is None else _seat(finished, asked)
    zipped = "gzip" in request.headers.get("accept-encoding", "")

    def write() -> bytes:
        written = _replay(finished, seat, language).model_dump_json().encode()
        return gzip.compress(written, 6) if zipped else written

    content = await _work(request, write)
    headers = {"Content-Encoding": "gzip"} if zipped else {}
    return Response(content, headers=headers, media_type="application/json")


@study.get("/replays/{id}/record")
async def download(request: Request, id: str) -> Response:
    finished = await _finished(request, id)
    text = await _work(request, lambda: record.dumps(finished.record()))
    name = f"{finished.deal.game}-deal-{finished.deal.number + 1}.pusoy"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type="text/plain")


@study.post("/replays")
async def upload(request: Request) -> bodies.Opened:
    allowance, address = allowance_of(hub_of(request)), client_address(request)
    raw = await _file(request)
    with allowance.job("heavy", address):
        # A long file takes too long for one background step, which would hold up the bots.
        async with allowance.reading:
            return await asyncio.to_thread(_open, raw)


@study.get("/replays/{id}/review")
async def review(request: Request, id: str) -> Response:
    finished = await _finished(request, id)
    seat = _seat(finished, request.query_params.get("seat", ""))
    hub, address = hub_of(request), client_address(request)
    lines = review_lines(hub, address, finished, seat, language_of(request))

    async def close() -> None:  # a client that hangs up leaves the generator open
        await lines.aclose()

    return StreamingResponse(
        lines,
        media_type="application/x-ndjson",
        headers={"X-Accel-Buffering": "no"},  # or nginx would hold the progress back
        background=BackgroundTask(close),
    )


@study.post("/replays/{id}/retry", status_code=201)
async def retry(request: Request, id: str) -> RoomCard:
    body, finished = await body_of(request, bodies.Retry), await _finished(request, id)
    deal, entry, seat = finished.deal, finished.entry, _seat(finished, str(body.seat))
    if not 0 <= body.step < len(deal.actions):
        raise PusoyError("nothing_to_retry", last=len(deal.actions) - 1)
    kept = _coach(entry).before_retry(
        [(one.seat, one.action) for one in deal.actions], seat, body.step
    )
    position = Position(
        hands=deal.hands,
        number=deal.number,
        last_winner=deal.last_winner,
        actions=[SeatAction(seat=actor, action=action) for actor, action in kept],
        seat=seat,
    )
    settings = Settings(
        game=deal.game,
        preset=deal.preset,
        rules=deal.rules,
        format=deal.format,
        bot_level=entry.bots.levels[-1],
    )
    return await _practice(request, body.name, settings, position)


@study.post("/study/cards")
async def read_cards(request: Request) -> bodies.ReadCards:
    body = await body_of(request, bodies.TypedCards)
    return bodies.ReadCards(cards=names_of(parse_cards(body.text)))


@study.post("/study/hand")
async def study_hand(request: Request) -> bodies.StudiedHand:
    body, language = await body_of(request, bodies.HandToStudy), language_of(request)
    entry, cards = games.entry(body.game), parse_cards(body.cards)
    rules = entry.game.rules_type.preset(body.preset, **body.rules)
    advice = await _work(
        request, lambda: _coach(entry).study(cards, rules, language, banker=body.banker)
    )
    return bodies.StudiedHand(cards=names_of(cards), advice=advice)


@study.post("/study/score")
async def score(request: Request) -> ChineseReveal:
    body = await body_of(request, bodies.TableToScore)
    rules = chinese.Rules.preset(body.preset, **body.rules)
    written = [_written(player, hand) for player, hand in enumerate(body.hands, 1)]

    def settle() -> ChineseReveal:
        table = read_table(written, rules)
        comparisons = chinese.itemise(table, rules, banker=body.banker)
        return show_reveal(table, comparisons, language_of(request))

    return await _work(request, settle)


@study.get("/lessons/{game}")
async def lesson(request: Request, game: str) -> bodies.Lesson:
    found, language = _coach(games.entry(game)).lesson, language_of(request)
    return bodies.Lesson(
        steps=[
            bodies.LessonStep(text=step.text.render(language), action=step.action, row=step.row)
            for step in found.steps
        ],
        closing=found.closing.render(language),
    )


@study.post("/lessons/{game}", status_code=201)
async def start_lesson(request: Request, game: str) -> RoomCard:
    body = await body_of(request, bodies.NewLesson)
    position = Position(hands=list(_coach(games.entry(game)).lesson.hands), seat=0)
    settings = Settings(game=game, format="single", bot_level=lessons.BOT_LEVEL)
    return await _practice(request, body.name, settings, position)


async def _work(request: Request, step: Callable[[], T]) -> T:
    """Run a short job behind the live tables."""
    hub = hub_of(request)
    with allowance_of(hub).job("light", client_address(request)):
        return await hub.thinkers.in_background(step)


async def _finished(request: Request, id: str) -> Finished:
    if is_replay_id(id):
        found = await read_stored(hub_of(request).store, id)
    else:
        found = await _work(request, lambda: unpack(id))
    if found is None:
        raise PusoyError("not_found")
    return found


def _seat(finished: Finished, written: str) -> int:
    seats = [str(seat) for seat in range(len(finished.deal.hands))]
    if written not in seats:
        raise PusoyError("bad_seat", last=seats[-1], value=quoted(written))
    return int(written)


def _replay(finished: Finished, seat: int | None, language: str) -> bodies.Replay:
    entry, deal = finished.entry, finished.deal
    screens = entry.table.screens(language)
    return bodies.Replay(
        id=finished.id,
        game=deal.game,
        preset=deal.preset,
        sheet=rules_sheet(deal.game, finished.rules, language),
        names=finished.names,
        at=finished.at,
        frames=[
            bodies.Frame(
                screen=screens.whole(entry.game.view(state, seat)),
                hands=[names_of(hand) for hand in state.hands],
            )
            for state in finished.states()
        ],
    )


async def _file(request: Request) -> bytes:
    raw = bytearray()
    try:
        async with asyncio.timeout(hub_of(request).config.waits.request):
            async for chunk in request.stream():
                raw += chunk
                if len(raw) > RECORD_BYTES:
                    break  # the reader refuses it
    except TimeoutError:
        raise PusoyError("request_late") from None
    return bytes(raw)


def _open(raw: bytes) -> bodies.Opened:
    records = record.loads(raw, limit=RECORD_BYTES)
    deals = [
        bodies.OpenedDeal(id=id_for(one), game=one.game, names=list(one.names))
        for one in records
        if one.result
    ]
    if not deals:
        raise PusoyError("no_finished_deal")
    return bodies.Opened(deals=deals, unfinished=len(records) - len(deals))


async def _practice(request: Request, name: str, settings: Settings, start: Position) -> RoomCard:
    guest, address = guest_of(request), client_address(request)
    room = await hub_of(request).create(address, guest, name, settings, position=start)
    return card_of(room, guest)


def _written(player: int, hand: bodies.HandToScore) -> Written:
    rows = (hand.front, hand.middle, hand.back)
    has_rows = any(row is not None for row in rows)
    if has_rows + (hand.natural is not None) + hand.surrender != 1:
        raise PusoyError("one_way_to_show", player=player)
    return [row or "" for row in rows] if has_rows else hand.natural


def _coach(entry: Entry) -> Coach[Any]:
    assert entry.coach is not None
    return entry.coach
