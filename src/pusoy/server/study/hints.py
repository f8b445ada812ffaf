"""Answering a seat's request for a hint, a plan or the card tracker."""

from __future__ import annotations

from collections.abc import Hashable

from pusoy import catalog
from pusoy.errors import PusoyError
from pusoy.server import decide
from pusoy.server.hub import Hub
from pusoy.server.state import RoomState
from pusoy.server.study.allowance import allowance_of


async def advise(
    hub: Hub, room: RoomState, member: int, topic: str, language: str, sender: Hashable
) -> catalog.Advice:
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

    def answer(effort: float) -> catalog.Advice:
        advice: catalog.Advice
        if topic == "move":
            advice = entry.advice(view, goal, language, effort)
        else:
            advice = (entry.plan if topic == "plan" else entry.tracker)(view, language)
        return advice

    # Timed apart: quick hints from before the strong bot was ready say nothing of its own.
    kind = (entry, "hint", topic, entry.is_ready(entry.levels[-1]))
    return await hub.thinkers.think(answer, kind)
