"""One seat's view in the kernels' terms, and the things that can be asked of it."""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np

from pusoy.bots.dos import weights
from pusoy.bots.dos.goals import goal_left, point_scale
from pusoy.bots.dos.kernel import belief, bits, network, playouts, state, traces
from pusoy.bots.dos.kernel.bits import Array
from pusoy.bots.dos.kernel.moves import strength
from pusoy.bots.dos.kernel.replay import replay
from pusoy.bots.dos.kernel.tables import tables_for, to_bits
from pusoy.bots.dos.reader import STYLES_MET, read_seats
from pusoy.bots.dos.seen import possibly_held, table_fields
from pusoy.bots.dos.standings import Standings, standings_matter
from pusoy.bots.settings import GOALS
from pusoy.dos import Move, View
from pusoy.game import Goal
from pusoy.match import Match

_STYLES_UNREAD = {True: STYLES_MET, False: (0.0, 0.5, 0.5)}
"""The chances of each style for a seat not judged by its play, with and without the policy."""
_SETTLING_WORLDS = 16
_SWEEPS = 3
"""Of the chain, between worlds. With fewer they are alike, and errors are understated."""


class Position:
    """A decision to be made. Hidden hands are made up from the view and the seed alone.

    Moves are scored by the `learned` policy or by rule of thumb, and hidden hands are weighed by
    what their holders have done if it `infers`.
    """

    def __init__(
        self,
        view: View,
        seed: int | None,
        goal: Goal,
        *,
        learned: bool,
        infers: bool,
        match: Match | None = None,
    ) -> None:
        assert view.seat is not None
        goal = goal_left(view, goal)
        self.rules, self.goal = view.rules, GOALS.index(goal)
        self._scale = point_scale(view) if goal == "points" else 1.0
        self._standings = None
        if match and standings_matter(match):
            self._standings = Standings(match, view.seat, view.rules)
        self.tables = tables_for(view.rules)
        self._infers = infers
        self._learned, self._policy = learned, weights.policy()
        self._deals = np.zeros(2, state.DEAL)
        self._choice = network.aligned_zeros(1, network.CHOICE)[0]
        self._belief = network.aligned_zeros(1, belief.BELIEF)[0]
        self._settled = False
        hand = to_bits(view.hand, view.rules)
        entropy = None if seed is None else f"{int(seed)} {hand} {len(view.history)}"
        self._random = bits.new_random(random.Random(entropy).getrandbits(64))
        self.unseen = possibly_held(view)
        self._undealt = self._set_up(view, view.seat, hand)

    def to_bits(self, moves: Sequence[Move]) -> Array:
        return np.array([to_bits(move.cards, self.rules) for move in moves], np.int64)

    def scores(self, moves: Array) -> Array:
        """What the playout policy thinks of each move. Higher is better."""
        scores = []
        for first in range(0, len(moves), network.MOST_CANDIDATES):
            batch = moves[first : first + network.MOST_CANDIDATES]
            self._choice["moves"][: len(batch)] = batch
            playouts.score(
                self.tables, self._policy, self._learned, self._deals[0], self.goal,
                self._choice, len(batch),
            )  # fmt: skip
            scores.append(self._choice["scores"][: len(batch)].astype(float))
        return np.concatenate(scores)

    def worlds(self, count: int) -> Array:
        """Ways that the cards could lie: rows of four hands."""
        settling = 0 if self._settled else self._start_chain()
        worlds = np.empty((settling + count, 4), np.int64)
        sweeps = _SWEEPS if self._infers else 1
        belief.sample_worlds(self.tables, self._belief, self._infers, sweeps, worlds, self._random)
        return worlds[settling:]

    def play_out(self, moves: Array, count: int) -> Array:
        """What each move is worth in each of `count` new worlds, spread about as points are."""
        ends = np.empty((len(moves), count), state.DEAL)
        payoffs, worlds = np.empty(ends.shape), self.worlds(count)
        playouts.try_moves(
            self.tables, self._policy, self._belief["styles"], self._deals, self.goal, moves,
            worlds, self._choice, self._random, ends, payoffs,
        )  # fmt: skip
        payoffs *= self._scale
        if not self._standings:
            return payoffs
        results = np.empty(ends.shape, playouts.RESULT)
        playouts.finish_deals(
            self.tables, self._policy, ends.ravel(), self.goal, self._choice, results.ravel()
        )
        return self._standings.worth(results, payoffs)

    def trace(self, moves: Array, count: int) -> Array:
        """A `TRACE` by move and world. Every move meets the same `count` new worlds."""
        found, worlds = np.zeros((len(moves), count), traces.TRACE), self.worlds(count)
        traces.trace_moves(
            self.tables, self._policy, self._belief["styles"], self._deals, self.goal, moves,
            worlds, self._choice, self._random, found,
        )  # fmt: skip
        return found

    def _set_up(self, view: View, seat: int, hand: int) -> int:
        deal, rules = self._deals[0], view.rules
        history = [(turn.seat, to_bits(turn.move.cards, rules)) for turn in view.history]
        deal["hands"][seat] = hand
        undealt = replay(
            self.tables, deal, seat, np.array(view.counts, np.int64), self.unseen,
            np.array(history, np.int64).reshape(-1, 2), self._belief, self._random,
        )  # fmt: skip
        for name, value in table_fields(view).items():
            deal[name] = value
        table = int(deal["table"])
        deal["played"] |= table
        deal["table_strength"] = strength(self.tables, table) if table else 0
        for place, other in enumerate(view.places):
            deal["places"][other] = place
        return undealt

    def _start_chain(self) -> int:
        deal, self._settled = self._deals[0], True
        styles = self._belief["styles"]
        styles[:] = _STYLES_UNREAD[self._learned]
        if self._infers:
            read_seats(self.tables, deal, self._belief)
        own_style = belief.LEARNED if self._learned else belief.HEURISTIC
        styles[deal["turn"]] = np.arange(belief.STYLES) == own_style
        belief.start_chain(self.tables, deal, int(deal["turn"]), self._undealt, self._belief)
        return _SETTLING_WORLDS if self._infers else 0
