"""Downloading a History as a record file, and importing one."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa
from msgspec import json
from starlette.responses import Response

from pusoy.answers import own_games
from pusoy.answers.study.replayable import Replayable
from pusoy.answers.study.replays import RECORD_BYTES
from pusoy.errors import PusoyError
from pusoy.room.deals import StoredDeal
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Services
from pusoy.server.common.throttle import Throttle
from pusoy.server.features.history.results import results
from pusoy.server.storage.database import chunks
from pusoy.server.storage.tables import deals

_DEALS_A_STEP = 20
"""Few, so that bots are never kept waiting."""


class HistoryFiles:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._imports = Throttle(services.config.limits.imports_per_address)
        self._reading = asyncio.Lock()
        """Held while a file is read, which competes with the event loop."""

    async def download(self, call: Call) -> Response:
        services, person = self._services, await call.person()
        query = (
            sa.select(deals.c.id, results.c.at, deals.c.body, results.c.seat)
            .join(deals, deals.c.id == results.c.replay)
            .where(results.c.guest.in_(person.ids))
            .order_by(results.c.at, results.c.seat)
        )
        with services.allowance.job("heavy", call.address):
            parts = [
                await services.thinkers.in_background(partial(_written, some))
                for some in chunks(await services.database.read(query), _DEALS_A_STEP)
            ]
        headers = {"Content-Disposition": f'attachment; filename="{own_games.FILE_NAME}"'}
        text = "\n".join(parts) or own_games.written([])
        return Response(text, headers=headers, media_type="text/plain")

    async def take_in(self, call: Call) -> own_games.Imported:
        services, person = self._services, await call.person()
        raw = await call.raw_body(RECORD_BYTES)
        query = sa.select(results.c.at, results.c.seat, results.c.replay)
        with services.allowance.job("heavy", call.address):
            held = await services.database.read(query.where(results.c.guest.in_(person.ids)))
            async with self._reading:
                new, counts = await asyncio.to_thread(
                    own_games.read, raw, person.guest, held, time.time()
                )
            for deal in new:
                if not self._imports.take(call.address):
                    raise PusoyError("too_many_imports")
                await services.store.add_deal(deal)
        return counts


def _written(rows: Sequence[Any]) -> str:
    return own_games.written(
        (Replayable.of_stored(id, at, json.decode(body, type=StoredDeal)), seat)
        for id, at, body, seat in rows
    )
