"""What one choice is worth over another, by fresh playouts that had no part in either.

That has little of the luck of real deals, but it trusts `master`'s own picture of the table.
"""

from __future__ import annotations

from collections.abc import Sequence

from pusoy.bots.dos.kernel.bits import Array
from pusoy.bots.dos.position import Position
from pusoy.bots.dos.standings import Standings
from pusoy.dos import Move, View
from pusoy.match import Match

_WORLDS = 1000


def judge(view: View, moves: Sequence[Move], seed: int, match: Match | None = None) -> list[float]:
    """What each move gains over the first: in points, or in the chance of winning `match`.

    `seed` must not be one that chose a move, or the choice's luck would be counted again.
    """
    unlike = list(dict.fromkeys(moves))
    if len(unlike) == 1:
        return [0.0] * len(moves)
    position = _JudgedPosition(view, seed, match)
    means = position.play_out(position.to_bits(unlike), _WORLDS).mean(axis=1)
    return [float(means[unlike.index(move)] - means[0]) for move in moves]


class _JudgedPosition(Position):
    def __init__(self, view: View, seed: int, match: Match | None) -> None:
        super().__init__(view, seed, match.goal if match else "points", learned=True, infers=True)
        if match:
            assert view.seat is not None
            self._standings = _Chances(match, view.seat, view.rules)


class _Chances(Standings):
    def worth(self, results: Array, payoffs: Array) -> Array:
        return self.chances(results)
