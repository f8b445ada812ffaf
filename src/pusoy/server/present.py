"""A room as one member may see it. Cards reach a client only through the game's view."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from pusoy.catalog.describe import rules_sheet
from pusoy.server import messages
from pusoy.server.settings import Settings
from pusoy.server.state import Line, RoomDeal, RoomState

_NUMBERS = {None: "null", 0: "0", 1: "1", 2: "2", 3: "3"}


def table(settings: Settings, language: str, *, practice: bool = False) -> messages.Table:
    return messages.Table(
        settings=messages.SettingsShown(**settings.model_dump()),
        sheet=rules_sheet(settings.game, settings.house_rules(), language),
        practice=practice,
    )


def chat(lines: Iterable[Line]) -> messages.Chat:
    return messages.Chat(
        lines=[
            messages.ChatLine(seq=line.seq, member=line.member, name=line.name, text=line.text)
            for line in lines
        ]
    )


class Presenter:
    """Writes one room's `messages.State` for each viewer.

    This is most of the cost of a move, so the JSON is put together from parts that are each
    written once, rather than through the models. A test holds the two to the same result.
    """

    def __init__(self) -> None:
        self._drawn: object = None
        self._screens: dict[tuple[int | None, str], str] = {}
        """By the deal's seat and language. Chat, drafts and presence leave them as they are."""

    def states(
        self,
        room: RoomState,
        viewers: Iterable[tuple[int, str]],
        online: Collection[int],
        notice: messages.Notice | None,
        now: float,
    ) -> list[str]:
        """One for each member and language."""
        head = _unclosed(_shared(room, online, notice, now))
        seat_of = {seat.member: number for number, seat in enumerate(room.seats)}
        seats = [(seat_of.get(member), language) for member, language in viewers]
        deal = room.deal
        if deal is None:
            return [f'{head},"seat":{_NUMBERS[seat]},"deal":null}}' for seat, _ in seats]
        place_of: dict[int | None, int] = {seat: place for place, seat in enumerate(deal.seats)}
        self._draw(room, deal, {(place_of.get(seat), language) for seat, language in seats})
        public = _unclosed(_public(deal))
        states = []
        for seat, language in seats:
            place = place_of.get(seat)
            states.append(
                f'{head},"seat":{_NUMBERS[seat]},"deal":{public},{_private(deal, place)},'
                f'"screen":{self._screens[place, language]}}}}}'
            )
        return states

    def _draw(self, room: RoomState, deal: RoomDeal, wanted: set[tuple[int | None, str]]) -> None:
        if deal.state is not self._drawn:
            self._drawn, self._screens = deal.state, {}
        if missing := list(wanted - self._screens.keys()):
            entry = room.entry
            screens = [
                entry.screen(entry.game.view(deal.state, place), language)
                for place, language in missing
            ]
            self._screens.update(zip(missing, _written(screens), strict=True))


def _written(screens: list[BaseModel]) -> list[str]:
    """Each as JSON. The fields in which all are equal, which are the bulk, are written once."""
    fields = [vars(screen) for screen in screens]
    columns = zip(fields[0], zip(*map(dict.values, fields), strict=True), strict=True)
    own = {name for name, values in columns if values.count(values[0]) < len(values)}
    shared = screens[0].model_dump_json(exclude=own)
    if not own:
        return [shared] * len(screens)
    return [f"{shared[:-1]},{screen.model_dump_json(include=own)[1:]}" for screen in screens]


def _unclosed(fields: dict[str, Any]) -> str:
    return to_json(fields)[:-1].decode()


def _shared(
    room: RoomState, online: Collection[int], notice: messages.Notice | None, now: float
) -> dict[str, Any]:
    match = room.match
    return {
        "type": "state",
        "seq": room.seq,
        "phase": room.phase,
        "host": room.host,
        "members": [
            {
                "id": id,
                "name": one.name,
                "online": id in online,
                "away": one.away,
                "ready": id in room.ready,
            }
            for id, one in room.members.items()
        ],
        "seats": [
            {"name": room.name_at(number), "member": seat.member, "bot": room.bot_for(number)}
            for number, seat in enumerate(room.seats)
        ],
        "match": match
        and {
            "played": match.played,
            "points": match.points,
            "wins": match.wins,
            "lives": match.lives,
            "ranked_by": match.ranked_by,
            "winners": match.winners,
        },
        "clock": None if notice in ("paused", "storage") else _clock(room, now),
        "notice": notice,
    }


def _public(deal: RoomDeal) -> dict[str, Any]:
    return {
        "id": deal.id,
        "seats": deal.seats,
        "pending": list(deal.pending),
        "winners": deal.result.winners if deal.result else (),
        "loser": deal.result.loser if deal.result else None,
    }


def _private(deal: RoomDeal, place: int | None) -> str:
    if place is None or not (deal.result or place in deal.pending or place in deal.stand_ins):
        return '"decision":null,"draft":null,"replay":null,"stand_in":null'
    own = {
        "decision": deal.pending.get(place),
        "draft": deal.drafts.get(place),
        "replay": deal.replay if deal.result else None,
        "stand_in": deal.stand_ins.get(place),
    }
    return _unclosed(own)[1:]


def _clock(room: RoomState, now: float) -> dict[str, float] | None:
    if room.deadline is None:
        return None
    remaining = round(max(room.deadline - now, 0), 3)
    turn = room.settings.timer if room.phase == "playing" else None
    return {"remaining": remaining, "total": max(turn or 0, remaining)}
