"""What `master` makes of each move worth considering, for hints and reviews."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from pusoy.bots.dos.easy import moves_open_to
from pusoy.bots.dos.endgame import doubling_twos, sure_win
from pusoy.bots.dos.goals import CHANCE_SCALE
from pusoy.bots.dos.kernel.bits import Array
from pusoy.bots.dos.kernel.state import POINTS, SURVIVE, WIN
from pusoy.bots.dos.kernel.traces import UNOPPOSED
from pusoy.bots.dos.race import race
from pusoy.bots.dos.search import ANALYST, load
from pusoy.bots.settings import check_settings
from pusoy.dos import Move, View
from pusoy.game import Goal

__all__ = ["Judgement", "analyse"]

_FINALISTS = 5
_SIFTING = 0.2
"""Playouts for choosing the finalists, as a share of those for judging them."""
_FEWEST_WORLDS = 16


@dataclass(frozen=True, slots=True)
class Judgement:
    """How a move fared over many ways that the unseen cards could lie, with strong play after."""

    move: Move
    points: float
    """The points to expect from the deal."""
    win_chance: float
    loss_chance: float
    """Of being the deal's loser, who drops a life in formats that have lives."""
    gap: float
    """How far it trails the best move: in points, or for the other goals, in that goal's chance.

    Once the win has gone to somebody else, that goal gives way to points.
    """
    gap_error: float
    """The standard error of `gap`."""
    wins_by_force: bool
    """Whether it starts a run of plays, to the last card, that nobody can stop."""
    points_error: float = 0.0
    """The standard error of its gap to the best move in `points`, whatever the goal."""
    traces: Array | None = field(default=None, compare=False, repr=False)
    """Internal: how each playout went, for the coach."""


def analyse(
    view: View,
    *,
    seed: int | None,
    goal: Goal = "points",
    effort: float = 1.0,
    include: Iterable[Move] = (),
) -> tuple[Judgement, ...]:
    """The five most promising moves and those to `include`, best first for the goal.

    All are played out in the same worlds. An illegal move in `include` raises `IllegalMoveError`.

    >>> from pusoy.dos import Deal
    >>> view = Deal.start(["4C 2D", "5C"], leader=0).view(0)
    >>> best = analyse(view, seed=1)[0]
    >>> best.move, best.points, best.win_chance, best.wins_by_force
    (<Play single 2D>, 1.0, 1.0, True)
    """
    check_settings(seed, goal, effort)
    legal = moves_open_to(view)
    wanted = [view.check(move.cards if isinstance(move, Move) else move) for move in include]
    load()
    position = ANALYST.position(view, seed, goal)
    budget = ANALYST.budget(view, effort)
    sifting = int(budget * _SIFTING) if len(legal) > _FINALISTS else 0
    ranked = race(position, position.to_bits(legal), sifting, ANALYST.prior)
    wins = (sure_win(view, legal, position.unseen, twos) for twos in _doublings(view))
    winning = next(filter(None, wins), None)
    favourites = [legal[index] for index in ranked[:_FINALISTS]]
    moves = list(dict.fromkeys([*([winning] if winning else []), *favourites, *wanted]))
    forced = np.array([sure_win(view, [move], position.unseen) is not None for move in moves])

    worlds = max(_FEWEST_WORLDS, budget // _FINALISTS)
    traces = position.trace(np.where(forced, UNOPPOSED, position.to_bits(moves)), worlds)
    outcomes = traces["payoffs"].copy()
    for index in np.flatnonzero(forced):
        outcomes[index, :, POINTS] *= 2 ** _most_twos(view, moves[index], position.unseen)
    share = 1 / len(view.counts)
    outcomes[:, :, WIN] = share + outcomes[:, :, WIN] / CHANCE_SCALE
    outcomes[:, :, SURVIVE] = 1 - share + outcomes[:, :, SURVIVE] / CHANCE_SCALE

    means = outcomes.mean(axis=1).round(9)
    # An estimate can overshoot a certainty, so a sure win is put first whatever the figures.
    order = np.lexsort((-means[:, position.goal], ~forced))
    errors = (outcomes[order[0]] - outcomes).std(axis=1, ddof=1) / worlds**0.5
    return tuple(
        Judgement(
            move=moves[index],
            points=float(means[index, POINTS]),
            win_chance=float(means[index, WIN]),
            loss_chance=float(1 - means[index, SURVIVE]),
            gap=max(0.0, float(means[order[0], position.goal] - means[index, position.goal])),
            gap_error=float(errors[index, position.goal]),
            wins_by_force=bool(forced[index]),
            points_error=float(errors[index, POINTS]),
            traces=traces[index],
        )
        for index in order
    )


def _doublings(view: View) -> range:
    return range(doubling_twos(view), -1, -1)


def _most_twos(view: View, move: Move, unseen: int) -> int:
    """How often the best of the sure wins that start with this move doubles its points."""
    return next(twos for twos in _doublings(view) if sure_win(view, [move], unseen, twos))
