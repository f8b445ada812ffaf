"""Rules of thumb: the quick, hand-splitting policy that `hard` plays out with.

Its prices are in the units of `loose_cost`, and were tuned by matches.
"""

from __future__ import annotations

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import (
    Struct,
    count,
    highest,
    ranks_of,
    without_lowest_of_each_rank,
)
from pusoy.bots.dos.kernel.features import band, fill_threats, unseen_by
from pusoy.bots.dos.kernel.moves import strength
from pusoy.bots.dos.kernel.plans import best_plan, list_plans, loose_cost
from pusoy.bots.dos.kernel.state import size_slot


@kernel
def score_by_heuristic(tables: Struct, deal: Struct, choice: Struct, found: int) -> None:
    """Fill `choice.scores` for the first `found` of `choice.moves`. Higher is better."""
    hand, threats, plans = deal.hands[deal.turn], choice.threats, choice.plans
    fill_threats(deal, deal.turn, unseen_by(deal, deal.turn), threats)
    list_plans(tables, hand, plans)
    danger = 1 / threats.shortest_hand
    for index in range(found):
        move = choice.moves[index]
        left = hand & ~move
        plan = best_plan(plans, left)
        loose = left & ~plans.cards[plan]
        sure = ranks_of(loose & -1 << highest(threats.tops[0]) + 1)
        sure |= ranks_of(without_lowest_of_each_rank(loose) & -1 << highest(threats.tops[1]) + 1)
        unsure = count(ranks_of(loose) & ~sure)
        score = (highest(left) >> 2) + unsure - plans.cost[plan] - loose_cost(loose) + 0.0
        if not left:
            score = 1000.0
        elif move:
            slot = size_slot(move)
            level = band(threats, slot, strength(tables, move))
            trick_chance = 1 / (1 + level / (1 + slot * slot))
            score += (5.5 + 7 * danger) * count(move) - 1.25 * (highest(move) >> 2)
            # Taking the trick is worth its cost on a lead, or with the hand nearly played out.
            score += trick_chance * (43 / max(unsure, 1) ** 2 - (7.5 if deal.table else 0))
            if not deal.table and count(move) == threats.shortest_hand:
                score -= 10 * (1 - trick_chance)
        else:
            score -= 5.5 + 41 * danger
        choice.scores[index] = score
