"""What a seat is playing for, and for how much."""

from __future__ import annotations

from pusoy.dos import View
from pusoy.dos.rules import for_places
from pusoy.game import Goal

CHANCE_SCALE = 24.0
"""A chance of winning or losing, times this, spreads about as points do at 1 a card."""


def goal_left(view: View, goal: Goal) -> Goal:
    """Once the win has gone to somebody else, there is still a place to play for."""
    return "points" if goal == "win" and view.places else goal


def point_scale(view: View) -> float:
    """What to multiply this table's points by, to make them spread as they do at 1 a card."""
    players = len(view.counts)
    if for_places(view.rules):
        return CHANCE_SCALE / (2 * (players - 1))
    return CHANCE_SCALE / players if view.rules.penalty == "flat" else 1.0
