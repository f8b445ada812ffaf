"""`master` with more time or less, and what that does to its decisions."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from benchmarks.judge import judge
from benchmarks.tables import SEED
from pusoy.bots.dos import dos_bot
from pusoy.bots.dos.search import MASTER, Method, SearchBot
from pusoy.dos import Deal

BUDGETS = (0, 0.03, 0.1, 0.3, 1, 3, 10)


class Choices(NamedTuple):
    """One seat's decisions in a deal, made again with each of the `BUDGETS`."""

    decisions: int
    changed: list[int]
    """How many came out unlike the usual budget's."""
    gains: list[float]


def with_budget(times: float) -> Method:
    """A race that may run longer also gives up on a move later, or it would not use the time."""
    prior = replace(MASTER.prior, negligible=MASTER.prior.negligible / max(times, 1))
    return replace(MASTER, playouts=round(times * MASTER.playouts), prior=prior)


def judge_budgets(number: int) -> Choices:
    """`master` plays one seat against three `normal`."""
    deal, changed, gained = Deal.shuffled(seed=SEED + number), [], []
    while not deal.is_over:
        view = deal.view(deal.turn)
        if view.seat != number % 4 or len(view.legal_moves()) == 1:
            deal = deal.apply(dos_bot("normal").choose(view))
            continue
        moves = [SearchBot(with_budget(times), seed=0).choose(view) for times in BUDGETS]
        usual = moves[BUDGETS.index(1)]
        changed.append([move != usual for move in moves])
        gained.append(judge(view, [usual, *moves], seed=1)[1:])
        deal = deal.apply(usual)
    return Choices(
        len(changed),
        [sum(row[index] for row in changed) for index in range(len(BUDGETS))],
        [sum(row[index] for row in gained) for index in range(len(BUDGETS))],
    )
