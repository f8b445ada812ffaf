"""Finished deals by id: from the database or, for one from a record file, from the id itself.

Such an id is the deal's record, compressed. So opening a file stores nothing, and its links
work on every node for ever.
"""

from __future__ import annotations

import base64
import time
import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pusoy import games
from pusoy.cards import format_cards, parse_cards
from pusoy.errors import PusoyError
from pusoy.game import Goal
from pusoy.games.parts import Entry
from pusoy.match import Match
from pusoy.options import HouseRules
from pusoy.record import Record, dumps, loads
from pusoy.record.names import default_name
from pusoy.room.deals import SeatAction, StoredDeal
from pusoy.room.inputs import without_controls
from pusoy.room.recovery import is_known_here
from pusoy.room.settings import Settings
from pusoy.text import quoted

_LONGEST_RECORD = 8192
"""Bytes. The longest deal, with the longest names, takes about half."""


@dataclass(frozen=True)
class Replayable:
    id: str
    at: float | None
    stored: StoredDeal
    date: str | None = None
    """The day it was played by the host's calendar, or whatever its record file says."""
    event: str | None = None

    @classmethod
    def of_stored(cls, id: str, at: float, stored: StoredDeal) -> Replayable:
        if not is_known_here(Settings(stored.game, stored.preset, stored.rules, stored.format)):
            raise PusoyError("deal_newer")
        return cls(id, at, stored, time.strftime("%Y-%m-%d", time.localtime(at)))

    @property
    def entry(self) -> Entry:
        return games.entry(self.stored.game)

    @property
    def goal(self) -> Goal:
        return Match(self.stored.format, None, (), (), None).goal

    @property
    def names(self) -> list[str]:
        return [name or default_name(seat) for seat, name in enumerate(self.stored.names)]

    @property
    def file_name(self) -> str:
        day = "" if self.at is None else f"{self.date}-"
        return f"{self.stored.game}-{day}deal-{self.stored.number + 1}.pusoy"

    @cached_property
    def rules(self) -> HouseRules:
        rules: HouseRules = self.entry.game.rules_type(**self.stored.rules)
        return rules

    def read_seat(self, written: str) -> int:
        seats = [str(seat) for seat in range(len(self.stored.hands))]
        if written not in seats:
            raise PusoyError("bad_seat", last=seats[-1], value=quoted(written))
        return int(written)

    def states(self) -> list[Any]:
        """The deal before each action, and at the end."""
        game, deal = self.entry.game, self.stored
        hands = [parse_cards(hand) for hand in deal.hands]
        states = [game.start(hands, self.rules, deal.number, deal.last_winner)]
        for step in deal.actions:
            states.append(game.apply(states[-1], step.seat, game.parse_action(step.action)))
        return states

    def record(self) -> Record:
        deal = self.stored
        return Record(
            deal.game,
            deal.hands,
            [(step.seat, step.action) for step in deal.actions],
            rules=self.rules,
            preset=deal.preset,
            names=self.names,
            number=deal.number,
            last_winner=deal.last_winner,
            format=None if deal.format == self.entry.game.formats[0] else deal.format,
            event=self.event,
            date=self.date,
        )


def shown_names(record: Record) -> list[str]:
    """A file's names may hold anything, direction overrides too."""
    return [without_controls(name) or default_name(seat) for seat, name in enumerate(record.names)]


def id_for(record: Record) -> str:
    return base64.urlsafe_b64encode(zlib.compress(dumps(record).encode(), 9)).decode().rstrip("=")


def unpack(id: str) -> Replayable | None:
    """The deal that `id_for` packed, if that is what this is. Any text may be asked for."""
    if len(id) > _LONGEST_RECORD:
        return None
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.urlsafe_b64decode(id + "=="), _LONGEST_RECORD)
        [record] = loads(text)
    except (ValueError, zlib.error):
        return None
    if not unpacker.eof or record.result is None:
        return None
    return of_record(record, id)


def of_record(record: Record, id: str) -> Replayable:
    game = games.entry(record.game).game
    deal = StoredDeal(
        game=record.game,
        preset=record.preset,
        rules=record.rules.to_dict(),
        format=record.format or game.formats[0],
        names=shown_names(record),
        hands=[format_cards(hand) for hand in record.hands],
        number=record.number,
        last_winner=record.last_winner,
        actions=tuple(SeatAction(seat, game.dump_action(one)) for seat, one in record.actions),
    )
    return Replayable(id, None, deal, record.date, record.event)
