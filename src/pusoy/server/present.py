"""A room as one member may see it. Cards reach a client only through the game's view."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Protocol

from msgspec.json import encode

from pusoy.games.forms import rules_sheet
from pusoy.games.parts import Entry
from pusoy.server import messages
from pusoy.server.settings import Settings
from pusoy.server.state import Line, RoomDeal, RoomState

_SEATS = {seat: encode(seat) for seat in (None, *range(4))}


class Viewer(Protocol):
    member: int
    language: str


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
        self._company_of: tuple[object, ...] = ()
        self._company = b""
        self._seat_of: dict[int | None, int] = {}
        self._drawings: dict[str, _Drawing] = {}
        """By language."""

    def states(
        self,
        room: RoomState,
        viewers: Iterable[Viewer],
        online: Collection[int],
        notice: messages.Notice | None,
        now: float,
    ) -> list[bytes]:
        company_of = room.members, room.seats, room.match, room.ready, room.settings, online
        if company_of != self._company_of:
            self._company_of, self._company = company_of, _fields(_company(room, online))
            self._seat_of = {seat.member: number for number, seat in enumerate(room.seats)}
        clock = None if notice in ("paused", "storage") else _clock(room, now)
        moment = {"type": "state", "seq": room.seq, "phase": room.phase, "clock": clock}
        moment["notice"] = notice
        head, deal = b"{%b,%b" % (_fields(moment), self._company), room.deal
        if deal is None:
            seats = [self._seat_of.get(viewer.member) for viewer in viewers]
            return [b'%b,"seat":%b,"deal":null}' % (head, _SEATS[seat]) for seat in seats]
        public, states = _fields(_public(deal)), []
        for viewer in viewers:
            seat = self._seat_of.get(viewer.member)
            place = deal.seats.index(seat) if seat in deal.seats else None
            drawing = self._drawings.get(viewer.language)
            if drawing is None or drawing.deal != deal.id:
                drawing = _Drawing(room.entry, deal.id, viewer.language)
                self._drawings[viewer.language] = drawing
            private, (common, own) = _private(deal, place), drawing.of(deal.state, place)
            states.append(
                b'%b,"seat":%b,"deal":{%b,%b,"screen":{%b,%b}}}'
                % (head, _SEATS[seat], public, private, common, own)
            )
        return states


class _Drawing:
    """One deal's screens in one language. Chat, drafts and presence leave them as they are."""

    __slots__ = ("_common", "_own", "_screens", "_state", "_view", "deal")

    def __init__(self, entry: Entry, deal: int, language: str) -> None:
        self.deal = deal
        self._view, self._screens = entry.game.view, entry.table.screens(language)
        self._state: object = None
        self._common = b""
        self._own: dict[int | None, bytes] = {}

    def of(self, state: object, place: int | None) -> tuple[bytes, bytes]:
        if state is not self._state:
            self._common = _fields(self._screens.common(self._view(state, None)))
            self._state, self._own = state, {}
        own = self._own.get(place)
        if own is None:
            own = self._own[place] = _fields(self._screens.own(self._view(state, place)))
        return self._common, own


def _fields(fields: Mapping[str, object]) -> bytes:
    """A JSON object without its braces."""
    return encode(fields)[1:-1]


def _company(room: RoomState, online: Collection[int]) -> dict[str, Any]:
    match = room.match
    return {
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
    }


def _public(deal: RoomDeal) -> dict[str, Any]:
    return {
        "id": deal.id,
        "seats": deal.seats,
        "pending": list(deal.pending),
        "winners": deal.result.winners if deal.result else (),
        "loser": deal.result.loser if deal.result else None,
    }


def _private(deal: RoomDeal, place: int | None) -> bytes:
    if place is None or not (deal.result or place in deal.pending or place in deal.stand_ins):
        return b'"decision":null,"draft":null,"replay":null,"stand_in":null'
    own = {
        "decision": deal.pending.get(place),
        "draft": deal.drafts.get(place),
        "replay": deal.replay if deal.result else None,
        "stand_in": deal.stand_ins.get(place),
    }
    return _fields(own)


def _clock(room: RoomState, now: float) -> dict[str, float] | None:
    if room.deadline is None:
        return None
    remaining = round(max(room.deadline - now, 0), 3)
    turn = room.settings.timer if room.phase == "playing" else None
    return {"remaining": remaining, "total": max(turn or 0, remaining)}
