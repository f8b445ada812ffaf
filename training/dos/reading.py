"""Train the network that reads a seat's play for what it holds. Run it again to resume.

python -m training.dos.reading NAME --deals 2e6

It learns to tell the hands as dealt from the same hands with two cards swapped. The players it
watches vary from the shipped policy to the careless, so that it trusts no one's play too far.
"""

from __future__ import annotations

import math
import random
from collections.abc import Sequence

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.belief import (
    BELIEF,
    READER,
    TRAITS,
    fit,
    note_move,
    read_seat,
    start_chain,
)
from pusoy.bots.dos.kernel.bits import (
    DECK,
    Array,
    Record,
    count,
    lowest,
    new_random,
    random_below,
    random_fraction,
)
from pusoy.bots.dos.kernel.network import (
    CHOICE,
    WIDE,
    aligned_zeros,
    list_candidates,
    load_wide,
    pick_by_chance,
    soften,
)
from pusoy.bots.dos.kernel.playouts import score
from pusoy.bots.dos.kernel.state import DEAL, POINTS, shuffle, step
from pusoy.bots.dos.kernel.vectors import add, add_scaled, dot, store, zeros_like
from pusoy.bots.dos.weights import policy_for
from training.dos.runs import DEALS_A_TABLE, Run, practice_tables, run_parser

_SWAPS = 40
_MOVES_A_LESSON = 10
SCRATCH = np.dtype(
    [
        ("slopes", "f4", (5, WIDE)),
        ("wide", "f4", WIDE),
        ("styles", "f8", (4, 4)),
        ("deal", DEAL),
        ("totals", "f8", 2),  # swaps, and the log loss on them
    ],
    align=True,
)
_LEARNED, _TEMPERATURE, _EAGERNESS, _THRIFT = range(4)


@kernel
def _choose_style(style: Array, cards: Array) -> None:
    """Half of all seats play well. The rest are erratic, loath to pass, or dump low cards first."""
    style[_LEARNED], style[_TEMPERATURE], style[_EAGERNESS], style[_THRIFT] = 1, 1, 0, 0
    if random_below(cards, 2):
        style[_LEARNED] = random_below(cards, 3) > 0
        style[_TEMPERATURE] = 1 + 3 * random_fraction(cards) ** 2
        style[_EAGERNESS] = random_below(cards, 2) * 30 * random_fraction(cards)
        style[_THRIFT] = random_below(cards, 2) * 2 * random_fraction(cards) ** 2


@kernel
def _add_slope(
    tables: Record, belief: Record, holder: int, hand: int, by: float, to: Array
) -> None:
    fit(tables, belief, holder, hand)  # lists its traits
    for place in range(TRAITS):
        to[holder, belief.traits[place]] += by


@kernel
def _lesson(tables: Record, readers: Array, belief: Record, scratch: Record, cards: Array) -> None:
    deal, reader, gradient, slopes = scratch.deal, readers[0], readers[1], scratch.slopes
    undealt = DECK & ~deal.played
    for seat in range(deal.players):
        read_seat(tables, reader, deal, seat, belief)
        store(slopes[seat], zeros_like(load_wide(slopes[seat])))
        undealt &= ~deal.hands[seat]
    start_chain(tables, deal, -1, undealt, belief)
    for _ in range(_SWAPS):
        one, other = random_below(cards, belief.hidden), random_below(cards, belief.hidden)
        holders = belief.holders[one], belief.holders[other]
        swap = belief.cards[one] | belief.cards[other]
        if holders[0] != holders[1]:
            gain = 0.0
            for holder in holders:
                gain += fit(tables, belief, holder, belief.hands[holder] ^ swap)
                gain -= belief.fits[holder]
            fooled = 1 / (1 + math.exp(-gain))
            for holder in holders:
                _add_slope(tables, belief, holder, belief.hands[holder], fooled, slopes)
                _add_slope(tables, belief, holder, belief.hands[holder] ^ swap, -fooled, slopes)
            scratch.totals[0] += 1
            scratch.totals[1] -= math.log(1 - fooled + 1e-12)
    for seat in range(deal.players):
        outer = load_wide(slopes[seat])
        for unit in range(WIDE):
            scratch.wide[unit] = 0
            if belief.wide[seat, unit] > 0:
                row = gradient.second[unit]
                store(row, add_scaled(load_wide(row), outer, belief.wide[seat, unit]))
                scratch.wide[unit] = dot(load_wide(reader.second[unit]), outer)
        for place in range(belief.row_counts[seat]):
            index = belief.rows[seat, place]
            store(gradient.direct[index], add(load_wide(gradient.direct[index]), outer))
            row = gradient.first[index]
            store(row, add(load_wide(row), load_wide(scratch.wide)))


@kernel
def learn_from_watching(
    tables: Record,
    players: int,
    policies: Array,
    readers: Array,
    belief: Record,
    choice: Record,
    scratch: Record,
    cards: Array,
) -> None:
    """Watch some deals with `readers[0]`, adding its gradient to `readers[1]`."""
    deal = scratch.deal
    for _ in range(DEALS_A_TABLE):
        shuffle(tables, deal, players, -1, cards)
        for seat in range(players):
            belief.note_counts[seat] = 0
            _choose_style(scratch.styles[seat], cards)
        while deal.winner < 0:
            if deal.played and not random_below(cards, _MOVES_A_LESSON):
                _lesson(tables, readers, belief, scratch, cards)
            found = list_candidates(tables, deal, choice)
            move, style = choice.moves[0], scratch.styles[deal.turn]
            if found > 1:
                score(tables, policies[: int(style[_LEARNED])], deal, POINTS, choice, found)
                for index in range(found):
                    play = choice.moves[index]
                    if play:
                        bias = style[_THRIFT] * (4 * count(play) + 48 - lowest(play))
                        choice.scores[index] += style[_EAGERNESS] + bias
                soften(choice, found, style[_TEMPERATURE])
                move = choice.moves[pick_by_chance(choice, found, cards)]
            note_move(tables, deal, move, belief)
            step(tables, deal, move)


def main(arguments: Sequence[str] | None = None) -> None:
    options = run_parser(__doc__).parse_args(arguments)
    run = Run(options, {"reader": READER}, {"first": 0.05, "second": 0.01})
    belief, choice, scratch = (aligned_zeros(1, kind)[0] for kind in (BELIEF, CHOICE, SCRATCH))
    tables = practice_tables(options.players, random.Random(options.seed))
    for chance, _ in run.updates(scratch["totals"], ["log loss"]):
        cards = new_random(chance.getrandbits(64))
        for house, players in chance.choices(tables, k=run.tables_an_update):
            policies, readers = policy_for(players), run.learners["reader"]
            learn_from_watching(house, players, policies, readers, belief, choice, scratch, cards)


if __name__ == "__main__":
    main()
