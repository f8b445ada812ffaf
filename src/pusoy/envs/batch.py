"""Many tables of Pusoy Dos stepped at once, with arrays in and out."""

from __future__ import annotations

import secrets
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pusoy.bots.dos.kernel.bits import new_random
from pusoy.bots.dos.kernel.moves import MAX_MOVES
from pusoy.bots.dos.kernel.state import DEAL
from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.cards import SUITS
from pusoy.dos import Rules
from pusoy.dos.game import GAME
from pusoy.dos.ranking import ranking
from pusoy.dos.rules import spare_cards
from pusoy.envs import batch_kernel, dos_spaces
from pusoy.envs.arguments import Array, table_rules
from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.options import Number, checked_seed

_TABLES = Number(1, 65_536)


class Batch(NamedTuple):
    """Every table after a step. The arrays are new each time, so they may be kept."""

    observations: Array
    """What each table's seat in turn sees, as `DosEnv` lays it out."""
    seats: Array
    """Which seat that is."""
    legal: Array
    """The legal actions of every table, one table after another."""
    offsets: Array
    """Those of table ``i`` are ``legal[offsets[i]:offsets[i + 1]]``."""
    rewards: Array
    """By table and seat: the points of a deal that the step ended, and otherwise 0."""
    done: Array
    """Where the step ended a deal. The table has already been dealt the next one."""


class DosBatch(dos_spaces.Numbered):
    """`size` tables under one set of rules, each of which deals again as soon as a deal ends.

    >>> env = DosBatch(64, "classic")
    >>> batch = env.reset(seed=1)
    >>> batch = env.step(batch.legal[batch.offsets[:-1]])
    >>> batch.observations.shape, env.action_masks.shape
    ((64, 329), (64, 20919))
    """

    def __init__(
        self, size: int, rules: Rules | str | None = "standard", players: int = 4, **options: Any
    ) -> None:
        self.size = _TABLES.check("size", size)
        self.rules: Rules = table_rules(GAME, rules, players, options)
        self.players = int(players)
        self._tables = tables_for(self.rules)
        # The kernel's bits follow the house's suit order; actions and observations, the deck's.
        self._house_suits = np.array([self.rules.suit_order.index(suit) for suit in SUITS])
        self._deck_suits = np.argsort(self._house_suits)
        self._deals = np.zeros(size, DEAL)
        self._played = np.zeros((size, players), np.int64)
        self._moves = np.empty(MAX_MOVES, np.int64)
        self._keys = self._number_actions(self.rules).keys
        held = self.rules.hand_size + spare_cards(self.rules, self.players)
        most_legal = 1 + sum(comb(held, cards) for cards in ranking(self.rules).sizes)
        self._legal = np.empty(size * most_legal, np.int16)
        self._offsets = np.zeros(size + 1, np.int64)
        self._masks = np.zeros((size, len(self._keys)), np.int8)
        self._random = new_random(secrets.randbits(64))

    @property
    def action_masks(self) -> Array:
        """`Batch.legal` as a row of 0 and 1 for each table. Each step rewrites it in place."""
        masks = self._masks.view()
        masks.flags.writeable = False
        return masks

    def reset(self, seed: int | None = None) -> Batch:
        """Deal at every table. The seed, the size and the actions fix all that follows."""
        if seed is not None:
            self._random = new_random(checked_seed(seed))
        batch_kernel.deal_all(self._tables, self._deals, self._played, self.players, self._random)
        return self._observe(*self._no_outcome())

    def step(self, actions: ArrayLike) -> Batch:
        """Take one action at each table. If any is illegal, none is taken."""
        plays = self._keys[self._checked(actions)]
        rewards, done = self._no_outcome()
        batch_kernel.step_all(
            self._tables,
            self._deals,
            self._played,
            plays,
            self._house_suits,
            self.rules.opener == "winner",
            self._random,
            rewards,
            done,
        )
        return self._observe(rewards, done)

    def __repr__(self) -> str:
        return f"DosBatch({self.size}, {self.rules!r}, players={self.players})"

    def _checked(self, actions: ArrayLike) -> Array:
        if not self._offsets[-1]:
            raise PusoyError("reset_first")
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise PusoyError("bad_batch", size=self.size, shape=str(given.shape), dtype=given.dtype)
        chosen = given.astype(np.int64)
        table = batch_kernel.first_illegal(self._masks, chosen)
        if table >= 0:
            raise IllegalMoveError("illegal_in_batch", action=int(given[table]), table=table)
        return chosen

    def _no_outcome(self) -> tuple[Array, Array]:
        return np.zeros((self.size, self.players), np.float32), np.zeros(self.size, bool)

    def _observe(self, rewards: Array, done: Array) -> Batch:
        observations = np.zeros((self.size, dos_spaces.OBSERVATION_SIZE), np.int8)
        batch_kernel.observe_all(self._deals, self._played, self._deck_suits, observations)
        batch_kernel.list_all(
            self._tables,
            self._deals,
            self._deck_suits,
            self._keys,
            self._moves,
            self._legal,
            self._offsets,
            self._masks,
        )
        legal = self._legal[: self._offsets[-1]].astype(np.int64)
        seats = self._deals["turn"].copy()
        return Batch(observations, seats, legal, self._offsets.copy(), rewards, done)
