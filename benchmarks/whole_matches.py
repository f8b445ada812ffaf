"""Whole matches of Pusoy Dos, for measuring what `master` gains by knowing the standings."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from benchmarks.judge import judge
from benchmarks.tables import SEED
from pusoy.bots.dos import dos_bot
from pusoy.bots.dos.kernel.playouts import RESULT
from pusoy.bots.dos.standings import Standings
from pusoy.dos import Deal, Move, View
from pusoy.match import Match

Chooser = Callable[[View, int, Match], Move]


class Pair(NamedTuple):
    """One match, played with the standings and without. A shared win counts in part."""

    won_blind: float
    won_knowing: float
    gain_by_deal: float
    """In the chance of winning after each deal, over what the blind player made of that deal."""
    gain_by_move: float
    """The same, judged by playouts for each move that knowing the standings changed."""


def play_pair(start: Match, number: int) -> Pair:
    """The number fixes the seat, the cards and the seeds."""
    return _Table(start, number).pair()


class _Table:
    """`master` and three of its own network with no search. All play for the format's goal."""

    def __init__(self, start: Match, number: int) -> None:
        self._start, self._number, self._own = start, number, number % len(start.points)
        self._blind_moves: dict[tuple[View, int], Move] = {}
        self._gain_by_move = 0.0

    def pair(self) -> Pair:
        knowing = blind = self._start
        gain_by_deal = 0.0
        while self._goes_on(knowing):
            with_them, without = (
                self._play(knowing, self._knowing),
                self._play(knowing, self._blind),
            )
            gain_by_deal += self._chance(knowing, with_them) - self._chance(knowing, without)
            knowing = knowing.record(with_them)
        while self._goes_on(blind):
            blind = blind.record(self._play(blind, self._blind))
        return Pair(self._won(blind), self._won(knowing), gain_by_deal, self._gain_by_move)

    def _goes_on(self, match: Match) -> bool:
        return not match.is_over and self._own in match.active

    def _won(self, match: Match) -> float:
        return 1 / len(match.winners) if self._own in match.winners else 0.0

    def _play(self, match: Match, choose: Chooser) -> Deal:
        seeds = random.Random(f"{SEED}/{self._number}/{match.played}")
        deal = Deal.shuffled(players=len(match.active), seed=seeds.getrandbits(63))
        seed = seeds.getrandbits(63)
        rival = dos_bot("master", seed, goal=match.goal, effort=0)
        while not deal.is_over:
            view, is_own = deal.view(deal.turn), match.active[deal.turn] == self._own
            deal = deal.apply(choose(view, seed, match) if is_own else rival.choose(view))
        return deal

    def _blind(self, view: View, seed: int, match: Match) -> Move:
        if (view, seed) not in self._blind_moves:  # most of its decisions are met three times
            self._blind_moves[view, seed] = dos_bot("master", seed, goal=match.goal).choose(view)
        return self._blind_moves[view, seed]

    def _knowing(self, view: View, seed: int, match: Match) -> Move:
        move = dos_bot("master", seed, match=match).choose(view)
        _, gain = judge(view, [self._blind(view, seed, match), move], seed ^ 1, match)
        self._gain_by_move += gain
        return move

    def _chance(self, match: Match, deal: Deal) -> float:
        result, ending = deal.result(), np.zeros(1, RESULT)
        ending["points"][0, : len(result.points)] = result.points
        ending["winner"], ending["loser"] = result.winners[0], result.loser
        return float(Standings(match, match.active.index(self._own), deal.rules).chances(ending)[0])
