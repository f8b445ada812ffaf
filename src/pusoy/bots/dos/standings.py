"""Playing for the match: what each way that a deal could end does to the chance of winning it.

The players are taken to be equals in the deals still to come.
"""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np

from pusoy.bots.dos import weights
from pusoy.bots.dos.kernel.bits import Array, new_random
from pusoy.bots.dos.kernel.network import CHOICE, aligned_zeros
from pusoy.bots.dos.kernel.playouts import RESULT, finish_deals
from pusoy.bots.dos.kernel.state import DEAL, POINTS, shuffle
from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.dos import Rules
from pusoy.game import Result
from pusoy.match import Match

_TYPICAL_DEALS = 256
_USUAL_SPREAD = 10.0
"""Of a seat's points in a deal, at 1 a card. The race expects payoffs to spread about so far."""
_SETTLED = 0.004
"""A match is all but settled once a deal moves the chance of winning it by about this little."""
_DEALS_FROM_THE_BRINK = 6
"""A leader just short of the target more often falls back than gets there. Fitted by simulation."""


class Standings:
    """A match before one of its deals, for a seat of that deal."""

    def __init__(self, match: Match, seat: int, rules: Rules) -> None:
        self._match, self._seat = match, match.active[seat]
        typical = _typical_results(rules, len(match.active))
        self._points_spread = float(typical["points"][:, : len(match.active)].std())
        self._swing = float(self.chances(typical).std())

    def worth(self, results: Array, payoffs: Array) -> Array:
        """What to play for. The deal's own `payoffs` take over as the match is settled."""
        found: Array = _USUAL_SPREAD * self.chances(results) + _SETTLED * payoffs
        return found / (self._swing + _SETTLED)

    def chances(self, results: Array) -> Array:
        """Of winning the match, after each `RESULT` record. A shared win counts in part."""
        match, players = self._match, len(self._match.active)
        if match.format in ("best-of-3", "matira-matibay"):
            after = [_exact_chances(_after(match, seat))[self._seat] for seat in range(players)]
            exact: Array = np.array(after)[results["loser" if match.lives else "winner"]]
            return exact
        if match.ranked_by == "wins":
            gains, spread = np.eye(players)[results["winner"]], math.sqrt(players - 1) / players
        else:
            gains, spread = results["points"][..., :players], self._points_spread
        totals = gains + match.scores
        best = totals.max(axis=-1, keepdims=True)
        deals_left: Array | int
        if match.deals is None:  # a walk takes the square of a distance to cover it
            short = match.target - best
            deals_left = np.where(short > 0, (short / spread) ** 2 + _DEALS_FROM_THE_BRINK, 0)
        else:
            deals_left = match.deals - match.played - 1
        # What each will yet gain is taken as a Gumbel variable, which makes the chances a softmax.
        width = spread * np.sqrt(6 * deals_left * players / (players - 1)) / math.pi
        odds = np.exp((totals - best) / (width + 1e-9))
        found: Array = odds[..., self._seat] / odds.sum(axis=-1)
        return found


def standings_matter(match: Match) -> bool:
    """In a single deal, or with no end in sight, the deal's own goal is all that there is."""
    return match.format != "single" and (match.format != "points" or match.deals is not None)


def _after(match: Match, seat: int) -> Match:
    """After a deal that this seat wins or, where lives count, loses. Only that count is kept."""
    after = match.record(Result((0,) * len(match.active), (seat,), loser=seat))
    zeros = (0,) * len(match.points)
    return Match(after.format, None, zeros, zeros if after.lives else after.wins, after.lives, 1)


@lru_cache(maxsize=1024)
def _exact_chances(match: Match) -> Array:
    """By seat, in a match that is won by deals or lives."""
    if match.is_over:
        return np.isin(np.arange(len(match.points)), match.winners) / len(match.winners)
    later = [_exact_chances(_after(match, seat)) for seat in range(len(match.active))]
    found: Array = np.mean(later, axis=0)
    return found


@lru_cache(maxsize=64)
def _typical_results(rules: Rules, players: int) -> Array:
    tables, random = tables_for(rules), new_random(0)
    deals, results = np.zeros(_TYPICAL_DEALS, DEAL), np.zeros(_TYPICAL_DEALS, RESULT)
    for deal in deals:
        shuffle(tables, deal, players, -1, random)
    finish_deals(tables, weights.policy(), deals, POINTS, aligned_zeros(1, CHOICE)[0], results)
    return results
