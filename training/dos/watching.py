"""Deals in mixed company, written down for the reader to learn from."""

from __future__ import annotations

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.belief import (
    BELIEF,
    HASTY,
    HEURISTIC,
    LEARNED,
    MOST_ROWS,
    TRAITS,
    UNDEALT,
    describe_seat,
    list_traits,
    note_move,
    start_chain,
)
from pusoy.bots.dos.kernel.bits import DECK, Array, Struct, random_below, random_fraction
from pusoy.bots.dos.kernel.network import CHOICE, list_candidates
from pusoy.bots.dos.kernel.state import DEAL, POINTS, shuffle, step
from training.dos.players import EXPLORING, HOT, LEARNER, PLAYER, move_of, seat_company

_MOVES_A_SAMPLE, _SWAPS = 10, 20
_MOST_SAMPLES = 4000

RECORD = np.dtype(
    [("rows", "i4", MOST_ROWS), ("length", "i4"), ("style", "i4"), ("traits", "i4", TRAITS)]
)
"""A seat's public record at some moment, and the truth about it."""
SWAP = np.dtype([("records", "i4", 2), ("traits", "i4", (2, TRAITS))])
"""Two hands of that moment after they trade a card. The undealt cards' record is -1."""
NOTEBOOK = np.dtype(
    [
        ("choice", CHOICE),
        ("belief", BELIEF),
        ("deal", DEAL),
        ("players", PLAYER, 4),
        ("record_count", "i8"),
        ("swap_count", "i8"),
    ],
    align=True,
)


def empty_pages() -> tuple[Array, Array]:
    return np.zeros(4 * _MOST_SAMPLES, RECORD), np.zeros(_SWAPS * _MOST_SAMPLES, SWAP)


@kernel
def _write_sample(
    tables: Struct, notebook: Struct, records: Array, swaps: Array, random: Array
) -> None:
    deal, belief, first = notebook.deal, notebook.belief, notebook.record_count
    if first + 4 > len(records) or notebook.swap_count + _SWAPS > len(swaps):
        return
    undealt = DECK & ~deal.played
    for seat in range(deal.players):
        record, player = records[first + seat], notebook.players[seat]
        record.length = describe_seat(tables, deal, seat, belief)
        for place in range(record.length):
            record.rows[place] = belief.rows[seat, place]
        record.style = HASTY if player.haste else LEARNED if player.learned else HEURISTIC
        list_traits(tables, deal.hands[seat], record.traits)
        undealt &= ~deal.hands[seat]
    notebook.record_count += deal.players
    start_chain(tables, deal, -1, undealt, belief)
    for _ in range(_SWAPS):
        one, other = random_below(random, belief.hidden), random_below(random, belief.hidden)
        holders, swap = (belief.holders[one], belief.holders[other]), swaps[notebook.swap_count]
        if holders[0] != holders[1]:
            notebook.swap_count += 1
            for side in range(2):
                hand = belief.hands[holders[side]] ^ belief.cards[one] ^ belief.cards[other]
                list_traits(tables, hand, swap.traits[side])
                swap.records[side] = -1 if holders[side] == UNDEALT else first + holders[side]


@kernel
def watch_deals(
    tables: Struct,
    players: int,
    deals: int,
    policy: Struct,
    notebook: Struct,
    records: Array,
    swaps: Array,
    random: Array,
) -> None:
    """Add to the records and swaps, as far as they have room."""
    deal, choice = notebook.deal, notebook.choice
    for _ in range(deals):
        shuffle(tables, deal, players, -1 if random_below(random, 8) else 0, random)
        seat_company(notebook.players, players, 1.0, random)
        for seat in range(players):
            notebook.belief.note_counts[seat] = 0
        while deal.winner < 0:
            if not random_below(random, _MOVES_A_SAMPLE):
                _write_sample(tables, notebook, records, swaps, random)
            found = list_candidates(tables, deal, choice)
            move, player = choice.moves[0], notebook.players[deal.turn]
            if player.kind == LEARNER:
                player.temperature = HOT if random_fraction(random) < EXPLORING else 1.0
            if found > 1:
                move = move_of(player, tables, policy, deal, POINTS, choice, found, random)
            note_move(tables, deal, move, notebook.belief)
            step(tables, deal, move)
