"""Playing sampled deals to their end, with every seat choosing from its own view."""

from __future__ import annotations

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.belief import HASTY, LEARNED, STYLES
from pusoy.bots.dos.kernel.bits import Array, Struct, count, lowest, random_fraction
from pusoy.bots.dos.kernel.heuristic import charge_for_twos, score_by_heuristic
from pusoy.bots.dos.kernel.network import best_scored, list_candidates, score_moves
from pusoy.bots.dos.kernel.state import go_out, payoff, step

UNOPPOSED = -1
"""In place of a move: a run of plays, to the last card, that nobody can answer."""


@kernel
def score(
    tables: Struct,
    policies: Array,
    learned: bool,
    deal: Struct,
    goal: int,
    choice: Struct,
    found: int,
) -> None:
    """Score the candidates with the `learned` policy, or else by rule of thumb.

    `policies` has one for each of two, three and four players still in.
    """
    if learned:
        score_moves(tables, policies[count(deal.still_in) - 2], deal, goal, choice, found)
    else:
        score_by_heuristic(tables, deal, choice, found)
    charge_for_twos(tables, learned, deal, goal, choice, found)


@kernel(inline=True)
def add_haste(choice: Struct, found: int, haste: float) -> None:
    """Bend the scores as a beginner would: against passing, and towards low cards and many."""
    for index in range(found):
        play = choice.moves[index]
        if play:
            choice.scores[index] += haste * (78 + 4 * count(play) - lowest(play))


@kernel
def play_out(
    tables: Struct, policies: Array, styles: int, deal: Struct, seat: int, goal: int, choice: Struct
) -> None:
    """Play on in place until the deal is over or `seat` is out.

    `styles` has two bits for each seat, which makes its best move.
    """
    while deal.winner < 0 and deal.hands[seat]:
        found = list_candidates(tables, deal, choice)
        move, hand = choice.moves[0], deal.hands[deal.turn]
        if found > 1:
            if choice.moves[found - 1] == hand or choice.moves[found - 2] == hand:
                move = hand
            else:
                style = styles >> 2 * deal.turn & 3
                score(tables, policies, style == LEARNED, deal, goal, choice, found)
                if style == HASTY:
                    add_haste(choice, found, 1.0)
                move = choice.moves[best_scored(choice, found)]
        step(tables, deal, move)


@kernel(inline=True)
def _draw_styles(chances: Array, random: Array) -> int:
    styles = 0
    for seat in range(4):
        left, style = random_fraction(random) - chances[seat, 0], 0
        while left >= 0 and style < STYLES - 1:
            style += 1
            left -= chances[seat, style]
        styles |= style << 2 * seat
    return styles


@kernel
def try_moves(
    tables: Struct,
    policies: Array,
    style_chances: Array,
    deals: Array,
    goal: int,
    moves: Array,
    worlds: Array,
    choice: Struct,
    random: Array,
    payoffs: Array,
) -> None:
    """Play out each move in each world from `deals[0]`, using `deals[1]` as working space.

    `payoffs[move, world, goal]` gets what the mover made of it, by each of the three goals.
    """
    mover, deal = deals[0].turn, deals[1]
    for world in range(len(worlds)):
        styles = _draw_styles(style_chances, random)
        for index in range(len(moves)):
            deals[1] = deals[0]
            for seat in range(4):
                deal.hands[seat] = worlds[world, seat]
            if moves[index] == UNOPPOSED:
                deal.table = 0
                go_out(tables, deal, mover)
            else:
                step(tables, deal, moves[index])
            play_out(tables, policies, styles, deal, mover, goal, choice)
            for each in range(3):
                payoffs[index, world, each] = payoff(tables, deal, mover, each)
