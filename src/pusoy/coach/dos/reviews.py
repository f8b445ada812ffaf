"""One seat's decisions in a finished deal of Pusoy Dos, each judged on what it could see then."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, get_args

from pusoy.coach.dos.hints import judge
from pusoy.coach.dos.reasons import Reasons
from pusoy.dos import Deal, Move, View
from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.game import Goal
from pusoy.options import Choice, checked_seat
from pusoy.text import Text

if TYPE_CHECKING:
    from pusoy.bots.dos.analysis import Judgement

STANDARD_ERRORS = 3
LEAST_MISTAKE = 0.5
"""Points. The playouts are a model of play, so a smaller gap is within their bias."""
MOMENTS = 3
_LEVEL_CHANCE = 0.02
"""Chances this close count as level."""


@dataclass(frozen=True, slots=True)
class Decision:
    step: int
    """How many actions came before it."""
    made: Move
    best: Move
    reason: Text
    """For the best move."""
    lost: float
    """Expected points, against the best move."""
    error: float
    """The standard error of `lost`."""
    is_mistake: bool
    is_forced: bool
    win_chance: float
    """After the move that was made."""


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]
    chances: tuple[tuple[int, float], ...]
    """A step and the chance of winning, at each decision and then at the end."""
    moments: tuple[int, ...]
    """The steps of the costliest mistakes, in the order played."""
    lost: float
    """The points lost by mistakes. Smaller gaps are noise, which would only ever add to it."""


def review(states: Sequence[Deal], seat: int, *, goal: Goal = "points") -> Review:
    """Judge a seat's play. `states` is the deal before each action and at the end.

    `Record.states` gives them. The same deal and seat always get the same review.
    """
    decisions = [step() for step in review_steps(states, seat, goal)]
    return summarise(states[-1], seat, decisions)


def review_steps(states: Sequence[Deal], seat: int, goal: Goal) -> list[Callable[[], Decision]]:
    """The work of a review, a decision at a time."""
    Choice(get_args(Goal)).check("goal", goal)
    are_deals = isinstance(states, Sequence) and all(isinstance(one, Deal) for one in states)
    if not are_deals or not states or len(states) != len(states[-1].history) + 1:
        raise PusoyError("states_needed")
    final = states[-1]
    if not final.is_over:
        raise IllegalMoveError("deal_not_over")
    checked_seat(seat, len(final.hands))
    return [
        partial(_decide, step, before.view(seat), turn.move, goal)
        for step, (before, turn) in enumerate(zip(states[:-1], final.history, strict=True))
        if turn.seat == seat
    ]


def summarise(final: Deal, seat: int, decisions: Iterable[Decision]) -> Review:
    decisions = tuple(decisions)
    mistakes = sorted((one for one in decisions if one.is_mistake), key=lambda one: -one.lost)
    return Review(
        decisions=decisions,
        chances=(
            *((one.step, one.win_chance) for one in decisions),
            (len(final.history), float(final.winner == seat)),
        ),
        moments=tuple(sorted(one.step for one in mistakes[:MOMENTS])),
        lost=sum((one.lost for one in mistakes), 0.0),
    )


def _decide(step: int, view: View, move: Move, goal: Goal) -> Decision:
    judged = judge(view, "points", include=[move])
    made = next(one for one in judged if one.move == move)
    best = made if made.gap <= 0 or _serves_as_well(made, judged[0], goal) else judged[0]
    lost, error = (0.0, 0.0) if best is made else (made.gap, made.gap_error)
    reason = Reasons(view).of_best(best.move, wins_by_force=best.wins_by_force)
    return Decision(
        step=step,
        made=move,
        best=best.move,
        reason=reason,
        lost=lost,
        error=error,
        is_mistake=lost >= LEAST_MISTAKE and lost > STANDARD_ERRORS * error,
        is_forced=len(view.legal_moves()) == 1,
        win_chance=min(1.0, max(0.0, made.win_chance)),
    )


def _serves_as_well(made: Judgement, best: Judgement, goal: Goal) -> bool:
    """In a match that is not scored by points, giving some up can be right."""
    if goal == "win":
        return made.win_chance >= best.win_chance - _LEVEL_CHANCE
    return goal == "survive" and made.loss_chance < best.loss_chance + _LEVEL_CHANCE
