"""A room as one member may see it. Cards reach a client only through the game's view."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from pusoy.catalog.describe import rules_sheet
from pusoy.match import Match
from pusoy.server import messages
from pusoy.server.settings import Settings
from pusoy.server.state import Line, RoomState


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


class Scene:
    """One moment of a room. What everyone sees alike is worked out once."""

    def __init__(
        self, room: RoomState, online: Collection[int], notice: messages.Notice | None, now: float
    ) -> None:
        self._room = room
        self._shared: dict[str, Any] = {
            "seq": room.seq,
            "phase": room.phase,
            "host": room.host,
            "members": [
                messages.MemberShown(
                    id=id, name=one.name, online=id in online, away=one.away, ready=id in room.ready
                )
                for id, one in room.members.items()
            ],
            "seats": [
                messages.SeatShown(name=room.name_at(n), member=seat.member, bot=room.bot_for(n))
                for n, seat in enumerate(room.seats)
            ],
            "match": _match(room.match) if room.match else None,
            "clock": None if notice in ("paused", "storage") else _clock(room, now),
            "notice": notice,
        }
        self._written: dict[tuple[int | None, str], str] = {}

    def seen_by(self, member: int, language: str) -> str:
        """A `State`, as JSON."""
        seat = self._room.seat_of(member)
        if (seat, language) not in self._written:
            deal = _deal(self._room, member, language)
            state = messages.State(**self._shared, seat=seat, deal=deal)
            self._written[seat, language] = state.model_dump_json()
        return self._written[seat, language]


def _match(match: Match) -> messages.MatchShown:
    return messages.MatchShown(
        played=match.played,
        points=list(match.points),
        wins=list(match.wins),
        lives=None if match.lives is None else list(match.lives),
        ranked_by=match.ranked_by,
        winners=list(match.winners),
    )


def _deal(room: RoomState, member: int, language: str) -> messages.DealShown | None:
    deal = room.deal
    if deal is None:
        return None
    seat = room.deal_seat_of(member)
    return messages.DealShown(
        id=deal.id,
        seats=list(deal.seats),
        pending=list(deal.pending),
        decision=None if seat is None else deal.pending.get(seat),
        draft=None if seat is None else deal.drafts.get(seat),
        winners=list(deal.result.winners) if deal.result else [],
        loser=deal.result.loser if deal.result else None,
        replay=deal.replay if deal.result and seat is not None else None,
        screen=room.entry.screen(room.entry.game.view(deal.state, seat), language),
    )


def _clock(room: RoomState, now: float) -> messages.Clock | None:
    if room.deadline is None:
        return None
    remaining = round(max(room.deadline - now, 0), 3)
    turn = room.settings.timer if room.phase == "playing" else None
    return messages.Clock(remaining=remaining, total=max(turn or 0, remaining))
