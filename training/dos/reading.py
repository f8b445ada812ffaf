"""Train the network that reads a seat's play for what it holds. Run it again to resume.

python -m training.dos.reading NAME --deals 5e5 --players 2 3 4

It learns to tell the hands as dealt from the same hands with two cards swapped, and to name
each seat's style. The players it watches vary from the shipped policy to the careless.
"""

from __future__ import annotations

import math
import random
from collections.abc import Sequence

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos import weights
from pusoy.bots.dos.kernel.belief import (
    BELIEF,
    HASTY,
    HEURISTIC,
    LEARNED,
    READER,
    STYLES,
    TRAITS,
    fit,
    note_move,
    read_seat,
    start_chain,
)
from pusoy.bots.dos.kernel.bits import (
    DECK,
    Array,
    Struct,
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
    sample_move,
    softmax,
)
from pusoy.bots.dos.kernel.playouts import add_haste, score
from pusoy.bots.dos.kernel.state import DEAL, POINTS, shuffle, step
from pusoy.bots.dos.kernel.vectors import (
    add,
    add_scaled,
    dot,
    keep_where_positive,
    store,
    zeros_like,
)
from training.dos.runs import DEALS_A_TABLE, Run, practice_tables, run_parser

_SWAPS = 40
_MOVES_A_SAMPLE = 10
_PLAYER = np.dtype(
    [("style", "i8"), ("temperature", "f8"), ("haste", "f8"), ("learned", "?")], align=True
)
SCRATCH = np.dtype(
    [
        ("grads", "f4", (5, WIDE)),
        ("wide", "f4", WIDE),
        ("players", _PLAYER, 4),
        ("deal", DEAL),
        ("totals", "f8", 3),  # swaps, and log losses on them and on styles
    ],
    align=True,
)


@kernel
def _choose_player(player: Struct, rng: Array) -> None:
    """Half of all seats play soundly, and within each style no two play quite alike."""
    draw = random_fraction(rng)
    player.style = LEARNED if draw < 0.5 else HEURISTIC if draw < 0.7 else HASTY
    player.learned = player.style == LEARNED or (player.style == HASTY and draw > 0.88)
    player.temperature = 0.5 + 2.5 * random_fraction(rng) ** 2
    player.haste = 0.2 + 1.8 * random_fraction(rng) if player.style == HASTY else 0.0


@kernel
def _add_trait_grad(
    tables: Struct, belief: Struct, holder: int, hand: int, by: float, to: Array
) -> None:
    fit(tables, belief, holder, hand)  # lists its traits
    for place in range(TRAITS):
        to[holder, belief.traits[place]] += by


@kernel
def _add_gradient(
    tables: Struct, readers: Array, belief: Struct, scratch: Struct, rng: Array
) -> None:
    deal, reader, gradient, grads = scratch.deal, readers[0], readers[1], scratch.grads
    undealt = DECK & ~deal.played
    for seat in range(deal.players):
        read_seat(tables, reader, deal, seat, belief)
        store(grads[seat], zeros_like(load_wide(grads[seat])))
        undealt &= ~deal.hands[seat]
    start_chain(tables, deal, -1, undealt, belief)
    for _ in range(_SWAPS):
        one, other = random_below(rng, belief.hidden), random_below(rng, belief.hidden)
        holders = belief.holders[one], belief.holders[other]
        swap = belief.cards[one] | belief.cards[other]
        if holders[0] != holders[1]:
            gain = 0.0
            for holder in holders:
                gain += fit(tables, belief, holder, belief.hands[holder] ^ swap)
                gain -= belief.fits[holder]
            error_chance = 1 / (1 + math.exp(-gain))
            for holder in holders:
                _add_trait_grad(tables, belief, holder, belief.hands[holder], error_chance, grads)
                _add_trait_grad(
                    tables, belief, holder, belief.hands[holder] ^ swap, -error_chance, grads
                )
            scratch.totals[0] += 1
            scratch.totals[1] -= math.log(1 - error_chance + 1e-12)
            sampled_seat = belief.holders[one] % deal.players
            scratch.totals[2] -= math.log(
                belief.styles[sampled_seat, scratch.players[sampled_seat].style]
            )
    for seat in range(deal.players):
        outer = load_wide(grads[seat])
        for unit in range(WIDE):
            scratch.wide[unit] = 0
            if belief.wide[seat, unit] > 0:
                row = gradient.second[unit]
                store(row, add_scaled(load_wide(row), outer, belief.wide[seat, unit]))
                scratch.wide[unit] = dot(load_wide(reader.second[unit]), outer)
        sums = load_wide(belief.wide[seat])
        for style in range(STYLES):
            error = np.float32((style == scratch.players[seat].style) - belief.styles[seat, style])
            row = gradient.style[style]
            store(row, add_scaled(load_wide(row), keep_where_positive(sums, sums), error))
            back = keep_where_positive(load_wide(reader.style[style]), sums)
            store(scratch.wide, add_scaled(load_wide(scratch.wide), back, error))
        for place in range(belief.row_counts[seat]):
            index = belief.rows[seat, place]
            store(gradient.direct[index], add(load_wide(gradient.direct[index]), outer))
            row = gradient.first[index]
            store(row, add(load_wide(row), load_wide(scratch.wide)))


@kernel
def learn_from_watching(
    tables: Struct,
    players: int,
    policies: Array,
    readers: Array,
    belief: Struct,
    choice: Struct,
    scratch: Struct,
    rng: Array,
) -> None:
    """Watch some deals with `readers[0]`, adding its gradient to `readers[1]`."""
    deal = scratch.deal
    for _ in range(DEALS_A_TABLE):
        shuffle(tables, deal, players, -1, rng)
        for seat in range(players):
            belief.note_counts[seat] = 0
            _choose_player(scratch.players[seat], rng)
        while deal.winner < 0:
            if not random_below(rng, _MOVES_A_SAMPLE):
                _add_gradient(tables, readers, belief, scratch, rng)
            found = list_candidates(tables, deal, choice)
            move, player = choice.moves[0], scratch.players[deal.turn]
            if found > 1:
                score(tables, policies, player.learned, deal, POINTS, choice, found)
                add_haste(choice, found, player.haste)
                softmax(choice, found, player.temperature)
                move = choice.moves[sample_move(choice, found, rng)]
            note_move(tables, deal, move, belief)
            step(tables, deal, move)


def main(arguments: Sequence[str] | None = None) -> None:
    options = run_parser(__doc__).parse_args(arguments)
    run = Run(options, {"reader": READER}, {"first": 0.05, "second": 0.01})
    belief, choice, scratch = (aligned_zeros(1, kind)[0] for kind in (BELIEF, CHOICE, SCRATCH))
    tables = practice_tables(options.players, random.Random(options.seed))
    for generator, _ in run.updates(scratch["totals"], ["swap loss", "style loss"]):
        rng = new_random(generator.getrandbits(64))
        for house, players in generator.choices(tables, k=run.tables_an_update):
            policies, readers = weights.policies(), run.learners["reader"]
            learn_from_watching(house, players, policies, readers, belief, choice, scratch, rng)


if __name__ == "__main__":
    main()
