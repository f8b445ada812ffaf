"""The two levels that look ahead, by playing out deals that fit what they have seen."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pusoy.bots import compiled
from pusoy.bots.dos.easy import moves_open_to
from pusoy.bots.dos.endgame import doubling_twos, sure_win
from pusoy.bots.dos.position import Position
from pusoy.bots.dos.race import Prior, race
from pusoy.bots.settings import search_loaded
from pusoy.dos import Deal, Move, View
from pusoy.game import Goal
from pusoy.match import Match

_USUAL_HAND = 17


@dataclass(frozen=True, slots=True)
class Method:
    """The parts that a level is made of."""

    playouts: int
    """The most that one decision may use."""
    prior: Prior
    learned: bool = False
    infers: bool = False

    def position(
        self, view: View, seed: int | None, goal: Goal, match: Match | None = None
    ) -> Position:
        return Position(view, seed, goal, learned=self.learned, infers=self.infers, match=match)

    def budget(self, view: View, effort: float) -> int:
        # Hands larger than any house deals hold thousands of plays, and are slow to play out.
        return int(self.playouts * effort * min(1, _USUAL_HAND / max(view.counts)) ** 4)


HARD = Method(2000, Prior(points_per_score=0.03, deviation=1.5, negligible=0.01, most_moves=12))
MASTER = Method(
    6000,
    Prior(points_per_score=0.15, deviation=2.2, negligible=0.01, most_moves=10),
    learned=True,
    infers=True,
)
ANALYST = replace(MASTER, playouts=4000)
"""For hints and reviews, which spend their whole budget where a bot stops once it is sure."""


@dataclass(frozen=True, slots=True)
class SearchBot:
    method: Method
    seed: int | None = None
    goal: Goal = "points"
    effort: float = 1.0
    match: Match | None = None

    def choose(self, view: View) -> Move:
        method, moves = self.method, moves_open_to(view)
        load()
        if len(moves) == 1:
            return moves[0]
        for move in moves:
            if len(move.cards) == len(view.hand):
                return move
        position = method.position(view, self.seed, self.goal, self.match)
        # A sure win that wastes a doubling 2 may be worth less than a gamble, so it is searched.
        twos = doubling_twos(view) if self.goal == "points" else 0
        if method.learned and (winning := sure_win(view, moves, position.unseen, twos)):
            return winning
        budget = method.budget(view, self.effort)
        return moves[race(position, position.to_bits(moves), budget, method.prior)[0]]


def load(*, wait: bool = True) -> None:
    """Make every kernel and network ready. Without `wait`, any compiling is left to a thread."""
    if search_loaded.is_set():
        return
    if wait:
        compiled.prepare(exercise)
    elif not compiled.prepare_soon(exercise, then=search_loaded.set):
        return
    search_loaded.set()


def exercise() -> None:
    """Call every kernel, and load every network, that a decision can need."""
    view = Deal.start(["3C 5H 9D", "4C 8H KS"]).play("3C").view(1)
    position = MASTER.position(view, 0, "points", Match.start("best-of-3", players=2))
    race(position, position.to_bits(view.legal_moves()), 0, MASTER.prior)
    position.play_out(position.to_bits(view.legal_moves()), 1)
    position.trace(position.to_bits(view.legal_moves()), 1)
