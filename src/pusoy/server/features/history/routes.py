"""A guest's totals and past deals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

import sqlalchemy as sa

from pusoy.answers.history import HISTORY_PAGE, History, read_time
from pusoy.answers.own_games import Imported
from pusoy.room.finished import FinishedDeal
from pusoy.server.api.call import Call
from pusoy.server.api.feature import Feature, Route
from pusoy.server.features.history import forgetting, results
from pusoy.server.features.history.files import HistoryFiles
from pusoy.server.identity.person import Person


class HistoryFeature(Feature):
    BODIES: ClassVar = {"received": {"history": History}, "own_games": {"imported": Imported}}

    def routes(self) -> list[Route]:
        files = HistoryFiles(self.services)
        return [
            Route("GET", "/api/history", self.history),
            Route("GET", "/api/history/record", files.download),
            Route("POST", "/api/history/import", files.take_in),
        ]

    def on_deals_finished(self, connection: sa.Connection, deals: Sequence[FinishedDeal]) -> None:
        results.store(connection, deals)

    async def on_forgetting(self, person: Person) -> None:
        await forgetting.forget(self.services.database, person.ids)

    async def history(self, call: Call) -> History:
        database, guests = self.services.database, (await call.person()).ids
        before = read_time(call.query["before"]) if "before" in call.query else None
        deals = await results.recent(database, guests, before, HISTORY_PAGE + 1)
        totals = await results.totals(database, guests)
        return History(totals, deals[:HISTORY_PAGE], has_more=len(deals) > HISTORY_PAGE)
