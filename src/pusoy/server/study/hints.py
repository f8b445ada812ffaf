"""Answering a seat's request for a hint, a plan or the card tracker."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from pusoy.errors import PusoyError
from pusoy.server import decide, unions
from pusoy.server.hub import Hub
from pusoy.server.state import RoomState
from pusoy.server.study.allowance import allowance_of


async def advise(
    hub: Hub, room: RoomState, member: int, topic: str, language: str, sender: Hashable
) -> unions.Advice:
    if not room.settings.hints:
        raise PusoyError("hints_off")
    if topic == "move":
        deal, seat = decide.own_decision(room, member, None)
        if not hub.hints.take(sender):
            raise PusoyError("too_fast")
    else:
        deal, seat = decide.own_seat(room, member)
        allowance_of(hub).spend("light", sender)
    assert room.match is not None
    entry, goal = room.entry, room.match.goal
    view = entry.game.view(deal.state, seat)

    def answer(effort: float) -> Any:
        assert entry.coach is not None
        if topic == "move":
            return entry.coach.advice(view, goal, language, effort)
        return (
            entry.coach.plan(view, language)
            if topic == "plan"
            else entry.coach.tracker(view, language)
        )

    # Timed apart: quick hints from before the strong bot was ready say nothing of its own.
    kind = (entry, "hint", topic, entry.bots.is_ready(entry.bots.levels[-1]))
    advice: unions.Advice = await hub.thinkers.think(answer, kind)
    return advice
