"""A guest's totals and past deals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

import sqlalchemy as sa

from pusoy.answers.history import HISTORY_PAGE, History, read_time
from pusoy.room.finished import FinishedDeal
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Feature, Route
from pusoy.server.features.history import results


class HistoryFeature(Feature):
    BODIES: ClassVar = {"received": {"history": History}}

    def routes(self) -> list[Route]:
        return [Route("GET", "/api/history", self.history)]

    def on_deals_finished(self, connection: sa.Connection, deals: Sequence[FinishedDeal]) -> None:
        results.store(connection, deals)

    async def history(self, call: Call) -> History:
        database, guest = self.services.database, call.guest()
        before = read_time(call.query["before"]) if "before" in call.query else None
        deals = await results.recent(database, guest, before, HISTORY_PAGE + 1)
        totals = await results.totals(database, guest)
        return History(totals, deals[:HISTORY_PAGE], has_more=len(deals) > HISTORY_PAGE)
