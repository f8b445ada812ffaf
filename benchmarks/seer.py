"""`master` shown all the cards: a ceiling for what inference could add. No real bot can do this."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from benchmarks.tables import SEED
from pusoy.arena import Contest
from pusoy.bots.dos.kernel.bits import Array
from pusoy.bots.dos.kernel.tables import to_bits
from pusoy.bots.dos.position import Position
from pusoy.bots.dos.search import MASTER, Method, SearchBot
from pusoy.cards import Card, Cards
from pusoy.dos import Move, View

_deals: dict[frozenset[Card], tuple[Cards, ...]] = {}
"""By each of their hands."""
_numbers = iter(range(100_000))


@dataclass(frozen=True)
class Seer:
    """For the benchmarks' four-handed `standard` deals, which it knows by its own hand."""

    seed: int

    def choose(self, view: View) -> Move:
        method = _OpenMethod(MASTER.playouts, MASTER.prior, learned=True, infers=True)
        return SearchBot(method, self.seed).choose(view)


class _OpenMethod(Method):
    def position(self, view: View, seed: int | None, *_: object) -> Position:
        return _OpenPosition(view, seed)


class _OpenPosition(Position):
    def __init__(self, view: View, seed: int | None) -> None:
        super().__init__(view, seed, "points", learned=True, infers=True)
        self._hands = [to_bits(set(hand) - set(view.played), view.rules) for hand in _dealt(view)]

    def worlds(self, count: int) -> Array:
        super().worlds(0)  # which reads each seat's style
        return np.tile(self._hands, (count, 1))


def _dealt(view: View) -> tuple[Cards, ...]:
    played = (card for turn in view.history if turn.seat == view.seat for card in turn.move.cards)
    own = frozenset([*view.hand, *played])
    while own not in _deals:
        if (number := next(_numbers, None)) is None:
            raise LookupError("This is not one of the benchmarks' deals.")
        hands = Contest("easy", seed=SEED).hands(number)
        _deals.update(dict.fromkeys(map(frozenset, hands), hands))
    return _deals[own]
