"""Playing sampled deals to their end, with every seat choosing from its own view."""

from __future__ import annotations

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, Record
from pusoy.bots.dos.kernel.network import best_scored, list_candidates, score_moves
from pusoy.bots.dos.kernel.state import payoff, step
from pusoy.bots.dos.kernel.thumb import score_by_thumb


@kernel
def score(
    tables: Record, policies: Array, deal: Record, goal: int, choice: Record, found: int
) -> None:
    """Score the candidates with `policies[0]` or, if that array is empty, by rule of thumb."""
    if len(policies):
        score_moves(tables, policies[0], deal, goal, choice, found)
    else:
        score_by_thumb(tables, deal, choice, found)


@kernel
def play_out(tables: Record, policies: Array, deal: Record, goal: int, choice: Record) -> None:
    """Finish the deal in place, with every seat making its best-scored move."""
    while deal.winner < 0:
        found = list_candidates(tables, deal, choice)
        move, hand = choice.moves[0], deal.hands[deal.turn]
        if found > 1:
            if choice.moves[found - 1] == hand or choice.moves[found - 2] == hand:
                move = hand
            else:
                score(tables, policies, deal, goal, choice, found)
                move = choice.moves[best_scored(choice, found)]
        step(tables, deal, move)


@kernel
def try_moves(
    tables: Record,
    policies: Array,
    deals: Array,
    goal: int,
    moves: Array,
    worlds: Array,
    choice: Record,
    payoffs: Array,
) -> None:
    """Play out each move in each world from `deals[0]`, using `deals[1]` as working space.

    `payoffs[move, world, goal]` gets what the mover made of it, by each of the three goals.
    """
    mover, deal = deals[0].turn, deals[1]
    for world in range(len(worlds)):
        for index in range(len(moves)):
            deals[1] = deals[0]
            for seat in range(4):
                deal.hands[seat] = worlds[world, seat]
            step(tables, deal, moves[index])
            play_out(tables, policies, deal, goal, choice)
            for each in range(3):
                payoffs[index, world, each] = payoff(tables, deal, mover, each)
