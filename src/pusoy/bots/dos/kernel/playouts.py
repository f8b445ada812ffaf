"""Playing sampled deals to their end, with every seat choosing from its own view."""

from __future__ import annotations

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.belief import HASTY, LEARNED, STYLES
from pusoy.bots.dos.kernel.bits import Array, Struct, count, lowest, random_fraction
from pusoy.bots.dos.kernel.heuristic import charge_for_twos, score_by_heuristic
from pusoy.bots.dos.kernel.network import best_scored, list_candidates, score_moves
from pusoy.bots.dos.kernel.state import loser, payoff, points, step

RESULT = np.dtype([("points", "i8", 4), ("winner", "i8"), ("loser", "i8")])


@kernel
def score(
    tables: Struct,
    policy: Struct,
    learned: bool,
    deal: Struct,
    goal: int,
    choice: Struct,
    found: int,
) -> None:
    """Score the candidates with the `learned` policy, or else by rule of thumb."""
    if learned:
        score_moves(tables, policy, deal, goal, choice, found)
    else:
        score_by_heuristic(tables, deal, choice, found)
        charge_for_twos(tables, deal, goal, choice, found)


@kernel(inline=True)
def add_haste(choice: Struct, found: int, haste: float) -> None:
    """Bend the scores as a beginner would: against passing, and towards low cards and many."""
    for index in range(found):
        play = choice.moves[index]
        if play:
            choice.scores[index] += haste * (78 + 4 * count(play) - lowest(play))


@kernel(inline=True)
def choose(
    tables: Struct, policy: Struct, styles: int, deal: Struct, goal: int, choice: Struct
) -> int:
    """The best move of the seat in turn, by its style. `styles` has two bits for each seat."""
    found, hand = list_candidates(tables, deal, choice), deal.hands[deal.turn]
    if found == 1:
        return int(choice.moves[0])
    if choice.moves[found - 1] == hand or choice.moves[found - 2] == hand:  # last, or before a pass
        return int(hand)
    style = styles >> 2 * deal.turn & 3
    score(tables, policy, style == LEARNED, deal, goal, choice, found)
    if style == HASTY:
        add_haste(choice, found, 1.0)
    return int(choice.moves[best_scored(choice, found)])


@kernel
def play_out(
    tables: Struct, policy: Struct, styles: int, deal: Struct, seat: int, goal: int, choice: Struct
) -> None:
    """Play on in place until the deal is over or `seat` is out."""
    while deal.winner < 0 and deal.hands[seat]:
        step(tables, deal, choose(tables, policy, styles, deal, goal, choice))


@kernel(inline=True)
def draw_styles(chances: Array, random: Array) -> int:
    styles = 0
    for seat in range(4):
        left, style = random_fraction(random) - chances[seat, 0], 0
        while left >= 0 and style < STYLES - 1:
            style += 1
            left -= chances[seat, style]
        styles |= style << 2 * seat
    return styles


@kernel(inline=True)
def enter_world(start: Struct, hands: Array, deals: Array, index: int) -> Struct:
    """Make `deals[index]` a copy of `start` with these hands, and give it."""
    deals[index] = start
    for seat in range(4):
        deals[index].hands[seat] = hands[seat]
    return deals[index]


@kernel
def try_moves(
    tables: Struct,
    policy: Struct,
    style_chances: Array,
    deals: Array,
    goal: int,
    moves: Array,
    worlds: Array,
    choice: Struct,
    random: Array,
    ends: Array,
    payoffs: Array,
) -> None:
    """Play out each move in each world from `deals[0]`, until its seat is out or the deal is over.

    `ends[move, world]` gets the deal as it then stands, and `payoffs[move, world]` what the mover
    made of it.
    """
    mover = deals[0].turn
    for world in range(len(worlds)):
        styles = draw_styles(style_chances, random)
        for index in range(len(moves)):
            deal = enter_world(deals[0], worlds[world], ends[index], world)
            step(tables, deal, moves[index])
            play_out(tables, policy, styles, deal, mover, goal, choice)
            payoffs[index, world] = payoff(tables, deal, mover, goal)


@kernel
def finish_deals(
    tables: Struct, policy: Struct, deals: Array, goal: int, choice: Struct, results: Array
) -> None:
    """Let the policy play out whatever is left of each deal, and fill in its `RESULT`."""
    for index in range(len(deals)):
        deal, result = deals[index], results[index]
        for seat in range(deal.players):
            play_out(tables, policy, LEARNED * 0b1010101, deal, seat, goal, choice)
        for seat in range(4):
            result.points[seat] = points(tables, deal, seat) if seat < deal.players else 0
        result.winner, result.loser = deal.winner, loser(deal)
