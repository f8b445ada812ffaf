"""One row for each person in each finished deal. These outlive the room's log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import sqlalchemy as sa
from msgspec import json

from pusoy.answers.history import PastDeal, Totals
from pusoy.room.finished import FinishedDeal
from pusoy.server.storage.database import Database, Row, insert_rows
from pusoy.server.storage.tables import metadata

results = sa.Table(
    "results",
    metadata,
    sa.Column("guest", sa.String(64), primary_key=True),
    sa.Column("at", sa.Double, primary_key=True),
    sa.Column("room", sa.String(16), primary_key=True),
    sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game", sa.String(16), nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("opponents", sa.Text, nullable=False),
    sa.Column("replay", sa.String(32), nullable=False, index=True),
    sa.Column("seat", sa.Integer, nullable=False),
)

# Where a guest's name is on a deal that gave them no result, as in practice or after leaving.
unscored = sa.Table(
    "unscored",
    metadata,
    sa.Column("guest", sa.String(64), primary_key=True),
    sa.Column("replay", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
)


def store(connection: sa.Connection, deals: Sequence[FinishedDeal]) -> None:
    insert_rows(connection, results, [row for deal in deals for row in _rows(deal)])
    named = [(guest, deal.replay, seat) for deal in deals for guest, seat in deal.unscored]
    insert_rows(connection, unscored, named)


async def totals(database: Database, guests: Sequence[str]) -> list[Totals]:
    wins = sa.func.sum(sa.cast(results.c.won, sa.Integer))
    query = sa.select(results.c.game, sa.func.count(), wins, sa.func.sum(results.c.points))
    query = query.where(results.c.guest.in_(guests))
    query = query.group_by(results.c.game).order_by(results.c.game)
    return [Totals(*row) for row in await database.read(query)]


async def recent(
    database: Database, guests: Sequence[str], before: float | None, limit: int
) -> list[PastDeal]:
    """Newest first."""
    query = sa.select(results).where(results.c.guest.in_(guests))
    if before is not None:
        query = query.where(results.c.at < before)
    rows = await database.read(query.order_by(results.c.at.desc()).limit(limit))
    return [
        PastDeal(at, game, points, won, json.decode(opponents), replay, seat)
        for _, at, _, _, game, points, won, opponents, replay, seat in rows
    ]


def _rows(finished: FinishedDeal) -> Iterator[Row]:
    deal, where = finished.deal, (finished.at, finished.room, finished.id_in_room)
    for one in finished.outcomes:
        names = json.encode(deal.names[: one.seat] + deal.names[one.seat + 1 :]).decode()
        yield one.guest, *where, deal.game, one.points, one.won, names, finished.replay, one.seat
