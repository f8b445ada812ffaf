"""Deleting a person's results, and taking their name off deals and out of others' History."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import sqlalchemy as sa
from msgspec import json

from pusoy.answers.uploads import NO_ROOM
from pusoy.record.names import default_name
from pusoy.server.features.history.results import results, unscored
from pusoy.server.storage.database import Database, chunks
from pusoy.server.storage.tables import deals

_DEALS_AT_ONCE = 25
"""Few, so that moves are never kept waiting."""


async def forget(database: Database, guests: Sequence[str]) -> None:
    for table in (results, unscored):
        query = sa.select(table.c.replay, table.c.seat).where(table.c.guest.in_(guests))
        for some in chunks(await database.read(query.order_by(table.c.replay)), _DEALS_AT_ONCE):
            await database.write(partial(_forget, table, guests, some))


def _forget(
    table: sa.Table,
    guests: Sequence[str],
    seats: Sequence[tuple[str, int]],
    connection: sa.Connection,
) -> None:
    for replay, seat in seats:
        if (
            connection.scalar(sa.select(results.c.room).where(results.c.replay == replay))
            == NO_ROOM
        ):
            connection.execute(deals.delete().where(deals.c.id == replay))  # it is theirs alone
        _take_name_off(connection, replay, seat)
        own = table.c.guest.in_(guests), table.c.replay == replay, table.c.seat == seat
        connection.execute(table.delete().where(*own))


def _take_name_off(connection: sa.Connection, replay: str, seat: int) -> None:
    query = sa.select(deals.c.body).where(deals.c.id == replay).with_for_update()
    body = connection.scalar(query)
    if body is None:
        return
    deal = json.decode(body)
    names = deal["names"]
    names[seat] = default_name(seat)
    connection.execute(deals.update().where(deals.c.id == replay).values(body=_written(deal)))
    for other in range(len(names)):
        theirs = results.update().where(results.c.replay == replay, results.c.seat == other)
        connection.execute(theirs.values(opponents=_written(names[:other] + names[other + 1 :])))


def _written(value: object) -> str:
    return json.encode(value).decode()
