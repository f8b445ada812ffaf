"""What the coach of Pusoy Dos prints. The JSON is the command line's, not the browser's."""

from __future__ import annotations

import gc
import sys
import threading
from collections.abc import Iterator, Sequence
from typing import Any

from pusoy import coach
from pusoy.bots import dos as bots
from pusoy.cards import names_of
from pusoy.coach import Review
from pusoy.dos import Deal, Move, Rules
from pusoy.dos.labels import label, laid_out
from pusoy.game import Goal
from pusoy.terminal import (
    LANGUAGE,
    Piece,
    coach_says,
    show,
    show_table,
    styled,
    symbols,
)

_NOTICE_AFTER_SECONDS = 5


def move_json(move: Move, rules: Rules) -> list[str]:
    """A move is its cards, and a pass has none."""
    return names_of(laid_out(move, rules))


def move_text(move: Move, rules: Rules) -> str:
    """A move's cards, or the word for a pass."""
    return symbols(laid_out(move, rules)) or label(move, rules).render(LANGUAGE)


def warm_up() -> None:
    """Load the strong bot, and say so on standard error if it has to be compiled."""
    words = coach_says("warming_up")
    notice = threading.Timer(_NOTICE_AFTER_SECONDS, print, [words], {"file": sys.stderr})
    notice.start()
    gc.disable()  # loading Numba makes many objects, and none of them is garbage
    try:
        bots.warm_up()
    finally:
        gc.freeze()
        gc.enable()
        notice.cancel()


def be_ready() -> None:
    if not bots.is_ready(bots.LEVELS[-1]):
        warm_up()


def review(states: Sequence[Deal], seat: int, goal: Goal) -> Review:
    be_ready()
    return coach.review(states, seat, goal=goal)


def review_json(found: Review, rules: Rules) -> dict[str, Any]:
    figures = ("lost", "error", "is_mistake", "is_forced", "win_chance", "chance_lost")
    decisions = [
        {
            "step": one.step,
            "made": move_json(one.made, rules),
            "best": move_json(one.best, rules),
            "reason": one.reason.render(LANGUAGE),
            **{name: getattr(one, name) for name in figures},
        }
        for one in found.decisions
    ]
    if found.is_quick:
        unmeasured = dict.fromkeys(("lost", "error", "win_chance", "chance_lost"))
        decisions = [{**one, **unmeasured} for one in decisions]
        return {"decisions": decisions, "moments": found.moments, "lost": None, "is_quick": True}
    return {"decisions": decisions, "moments": found.moments, "lost": found.lost}


def show_review(found: Review, rules: Rules) -> None:
    def rows() -> Iterator[list[Piece]]:
        columns = ("step", "made", "chance", "lost", "best")
        yield [styled(coach_says(name), "dim") for name in columns]
        for one in found.decisions:
            better = f"{move_text(one.best, rules)}  {one.reason.render(LANGUAGE)}"
            yield [
                str(one.step + 1),
                styled(move_text(one.made, rules), "dim" if one.is_forced else ""),
                f"{one.win_chance:.0%}",
                styled(_cost(one), "bold" if one.is_mistake else "dim"),
                better if one.is_mistake else "",
            ]

    if found.is_quick:
        _show_quick_review(found, rules)
        return
    show_table(rows(), right=[0, 2, 3])
    costs = [round(one.lost, 1) for one in found.decisions if one.is_mistake]  # as printed
    mistakes = "mistakes" if found.goal == "points" else f"mistakes_{found.goal}"
    key = mistakes if costs else "no_mistakes"
    show(coach_says(key, count=len(costs), lost=f"{sum(costs):.1f}"))


def _show_quick_review(found: Review, rules: Rules) -> None:
    def rows() -> Iterator[list[Piece]]:
        yield [styled(coach_says(name), "dim") for name in ("step", "made", "preferred")]
        for one in found.decisions:
            better = f"{move_text(one.best, rules)}  {one.reason.render(LANGUAGE)}"
            yield [
                str(one.step + 1),
                styled(move_text(one.made, rules), "dim" if one.is_forced else ""),
                better if one.is_mistake or one.step in found.moments else "",
            ]

    show_table(rows(), right=[0])
    show(coach_says("quick_review"))


def _cost(decision: coach.Decision) -> str:
    if decision.best == decision.made:
        return ""
    return f"{decision.chance_lost:.0%}" if decision.chance_lost else f"{decision.lost:.1f}"
