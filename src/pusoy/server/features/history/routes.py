"""A guest's totals and past deals."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Sequence
from typing import ClassVar

import sqlalchemy as sa

from pusoy.errors import PusoyError
from pusoy.games.shown import Shown
from pusoy.room.finished import FinishedDeal
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Feature, Route
from pusoy.server.features.history import results
from pusoy.text import quoted

HISTORY_PAGE = 50


class History(Shown):
    totals: list[results.Totals]
    deals: list[results.PastDeal]
    """Newest first."""
    has_more: bool


class HistoryFeature(Feature):
    BODIES: ClassVar = {"received": {"history": History}}

    def routes(self) -> list[Route]:
        return [Route("GET", "/api/history", self.history)]

    def on_deals_finished(self, connection: sa.Connection, deals: Sequence[FinishedDeal]) -> None:
        results.store(connection, deals)

    async def history(self, call: Call) -> History:
        database, guest = self.services.database, call.guest()
        before = _time(call.query["before"]) if "before" in call.query else None
        deals = await results.recent(database, guest, before, HISTORY_PAGE + 1)
        totals = await results.totals(database, guest)
        return History(totals, deals[:HISTORY_PAGE], has_more=len(deals) > HISTORY_PAGE)


def _time(written: str) -> float:
    with contextlib.suppress(ValueError):
        if math.isfinite(seconds := float(written)):
            return seconds
    raise PusoyError("bad_time", value=quoted(written))
