"""A finished deal frame by frame, and the deals of a record file."""

from __future__ import annotations

from pusoy import record
from pusoy.answers.study import bodies
from pusoy.answers.study.replayable import Replayable, id_for, shown_names
from pusoy.cards import names_of
from pusoy.errors import PusoyError
from pusoy.games.forms import rules_sheet
from pusoy.record.names import default_name
from pusoy.text import say

RECORD_BYTES = 200_000


def replay(deal: Replayable, seat: int | None, language: str) -> bodies.Replay:
    entry = deal.entry
    screens = entry.table.screens(language, deal.goal)
    return bodies.Replay(
        id=deal.id,
        game=deal.stored.game,
        preset=deal.stored.preset,
        sheet=rules_sheet(deal.stored.game, deal.rules, language),
        names=[
            say(language, "player", number=seat + 1) if name == default_name(seat) else name
            for seat, name in enumerate(deal.names)
        ],
        at=deal.at,
        file_name=deal.file_name,
        frames=[
            bodies.Frame(
                screen=screens.draw(entry.game.view(state, seat)),
                hands=[names_of(hand) for hand in state.hands],
            )
            for state in deal.states()
        ],
    )


def open_file(raw: bytes) -> bodies.Opened:
    records = record.loads(raw, limit=RECORD_BYTES)
    deals = [
        bodies.OpenedDeal(id=id_for(one), game=one.game, names=shown_names(one))
        for one in records
        if one.result
    ]
    if not deals:
        raise PusoyError("no_finished_deal")
    return bodies.Opened(deals=deals, unfinished=len(records) - len(deals))
