"""Inference: which hands fit what each seat has played and passed on.

A network reads one seat's public record and gives a weight to each trait that a hand can have,
such as "holds two nines" or "its best pair is jacks". It also sets a small layer of patterns,
each of which weighs several traits together. A way of dealing the unseen cards is as likely as the
exponential of its hands' weights, added up. Weighing a hand is a few look-ups, so a Markov chain
can swap cards dozens of times for each playout. The same network judges each seat's style of play.
"""

from __future__ import annotations

import math
from itertools import accumulate

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import (
    LOW_SUIT,
    Array,
    Struct,
    count,
    highest,
    lowest,
    random_below,
    random_fraction,
    ranks_of,
    without_lowest_of_each_rank,
)
from pusoy.bots.dos.kernel.moves import strength
from pusoy.bots.dos.kernel.state import size_slot
from pusoy.bots.dos.kernel.tables import FULL_HOUSE, KIND_SHIFT
from pusoy.bots.dos.kernel.vectors import add, dot, keep_where_positive, loader

_PLAYS = 4 * 13
_ACTS = 3 * _PLAYS  # led, answered with, passed on
_MOST_NOTES = 160
MOST_ROWS = _MOST_NOTES + 24
LEARNED, HEURISTIC, HASTY, STYLES = range(4)
"""How a seat plays: like the learned policy, by rule of thumb, or shedding low cards at once."""
TRAITS = 21
"""How many traits every hand has."""
PATTERNS = 64
_load_patterns = loader(PATTERNS)

_ACT, _ANSWERED, _JUMP, _IN_FIVE, _LATEST, _HELD, _GONE, _HOUSE, READER_ROWS = accumulate(
    (4 * _ACTS, 4 * _PLAYS, 13 * 7, 13, _ACTS, 18, 13 * 4, 3 * 2), initial=0
)
# fmt: off
(
    _OF_RANK, _BEST_CARD, _WORST_CARD, _BEST_PAIR, _WORST_LONE, _RANK_COUNT, _FIVES, _LONE_COUNT,
    _TWOS, WEIGHTS,
) = accumulate((13 * 7, 13, 13, 14, 14, 14, 8, 9, 16), initial=0)
# fmt: on
OUTPUT_SIZES = (WEIGHTS, PATTERNS, PATTERNS, STYLES)
"""Of the reader's weights, thresholds, pattern weights and styles."""
UNDEALT = 4
"""In place of a seat, as the holder of a card."""

BELIEF = np.dtype(
    [
        ("patterns", "f4", (WEIGHTS, PATTERNS)),  # what each trait adds to each
        ("thresholds", "f4", (4, PATTERNS)),  # by seat, as are the next three
        ("pattern_weights", "f4", (4, PATTERNS)),
        ("weights", "f4", (4, WEIGHTS)),
        ("styles", "f8", (4, STYLES)),  # chances
        ("rows", "i4", (4, MOST_ROWS)),  # each seat's notes, then the state of the deal
        ("note_counts", "i8", 4),
        ("latest", "i8", 4),
        ("hands", "i8", 5),  # where the chain stands
        ("fits", "f8", 5),
        ("cards", "i8", 52),
        ("holders", "i8", 52),
        ("hidden", "i8"),
        ("traits", "i4", TRAITS),
    ],
    align=True,
)


@kernel(inline=True)
def _play_row(tables: Struct, play: int) -> int:
    slot = size_slot(play)
    if slot < 3:
        return slot * 13 + (highest(play) >> 2)
    play_strength = strength(tables, play)
    kind, within = play_strength >> KIND_SHIFT, play_strength & (1 << KIND_SHIFT) - 1
    if kind > FULL_HOUSE:
        return _PLAYS - 1
    return 3 * 13 + 4 * kind + min(within // (11, 1280, 3)[kind], 3)


@kernel
def note_move(tables: Struct, deal: Struct, move: int, belief: Struct) -> None:
    """Add the move that the seat in turn is about to make to its record."""
    seat = deal.turn
    rows, found = belief.rows[seat], belief.note_counts[seat]
    if found > _MOST_NOTES - 7 or (not move and count(deal.table) == 4):
        return
    held = count(deal.hands[seat])
    stage = 0 if held > 9 else 1 if held > 5 else 2
    for other in range(deal.players):
        if other != seat and 0 < count(deal.hands[other]) <= 2:
            stage = 3
    act = 0 if not deal.table else 1 if move else 2
    belief.latest[seat] = act * _PLAYS + _play_row(tables, move if move else deal.table)
    rows[found] = _ACT + stage * _ACTS + belief.latest[seat]
    found += 1
    if act == 1:
        rows[found] = _ANSWERED + stage * _PLAYS + _play_row(tables, deal.table)
        found += 1
    if act == 1 and count(move) == 1:
        jump = (highest(move) >> 2) - (highest(deal.table) >> 2)
        rows[found] = _JUMP + (highest(move) >> 2) * 7 + min(jump, 6)
        found += 1
    ranks = ranks_of(move) if count(move) == 5 else 0
    while ranks:
        rows[found] = _IN_FIVE + (lowest(ranks) >> 2)
        ranks &= ranks - 1
        found += 1
    belief.note_counts[seat] = found


@kernel
def describe_seat(tables: Struct, deal: Struct, seat: int, belief: Struct) -> int:
    """Finish `belief.rows[seat]`, which are the reader's input, and say how many there are."""
    rows, found = belief.rows[seat], belief.note_counts[seat]
    if found:
        rows[found] = _LATEST + belief.latest[seat]
        found += 1
    rows[found] = _HELD + min(count(deal.hands[seat]), 17)
    rows[found + 1] = _HOUSE + (deal.players - 2) * 2 + tables.lockout
    found += 2
    for rank in range(13):
        gone = count(deal.played & 15 << 4 * rank)
        if gone:
            rows[found] = _GONE + rank * 4 + gone - 1
            found += 1
    return int(found)


@kernel(inline=True)
def list_traits(tables: Struct, hand: int, traits: Array) -> None:
    ranks, seconds = ranks_of(hand), without_lowest_of_each_rank(hand)
    pairs = ranks_of(seconds)
    in_straight = in_flush = 0
    for run in range(tables.run_count):
        in_straight |= 0 if tables.run_ranks[run] & ~ranks else tables.run_ranks[run]
    for suit in range(4):
        suited = hand >> suit & LOW_SUIT
        in_flush |= suited if count(suited) >= 5 and tables.flushes else 0
    full_house = (without_lowest_of_each_rank(seconds) != 0) & (count(pairs) > 1)
    # A card that is wanted for a five-card play is held back where a spare one would be shed.
    wanted = in_straight | in_flush | (pairs if full_house else 0)
    for rank in range(13):
        held = min(count(hand & 15 << 4 * rank), 3)
        traits[rank] = _OF_RANK + 7 * rank + held + 3 * (wanted >> 4 * rank & 1)
    lone = ranks & ~pairs & ~wanted
    traits[13] = _BEST_CARD + (highest(hand | 1) >> 2)
    traits[14] = _WORST_CARD + (lowest(hand | 1 << 51) >> 2)
    traits[15] = _BEST_PAIR + 1 + (highest(pairs) >> 2)
    traits[16] = _WORST_LONE + (lowest(lone | 1 << 52) >> 2)
    traits[17] = _RANK_COUNT + count(ranks)
    traits[18] = _FIVES + (in_straight != 0) + 2 * (in_flush != 0) + 4 * full_house
    traits[19] = _LONE_COUNT + min(count(lone), 8)
    traits[20] = _TWOS + (hand >> 48)


@kernel
def fit(tables: Struct, belief: Struct, holder: int, hand: int) -> float:
    """The log of how well a hand fits its holder's record, give or take a constant."""
    if holder == UNDEALT:
        return 0.0
    list_traits(tables, hand, belief.traits)
    total, shown = np.float32(0), _load_patterns(belief.thresholds[holder])
    for place in range(TRAITS):
        trait = np.uint32(belief.traits[place])
        total += belief.weights[holder, trait]
        shown = add(shown, _load_patterns(belief.patterns[trait]))
    shown = keep_where_positive(shown, shown)
    return float(total + dot(shown, _load_patterns(belief.pattern_weights[holder])))


@kernel
def start_chain(tables: Struct, deal: Struct, viewer: int, undealt: int, belief: Struct) -> None:
    """Start from the hands in `deal`. Every card outside the viewer's hand may move."""
    belief.hidden = 0
    for holder in range(5):
        hand = undealt if holder == UNDEALT else deal.hands[holder]
        belief.hands[holder] = hand
        belief.fits[holder] = fit(tables, belief, holder, hand)
        while hand and holder != viewer:
            belief.cards[belief.hidden] = hand & -hand
            belief.holders[belief.hidden] = holder
            belief.hidden += 1
            hand &= hand - 1


@kernel
def sample_worlds(
    tables: Struct, belief: Struct, weigh: bool, sweeps: int, worlds: Array, random: Array
) -> None:
    """Fill each row of `worlds` with four hands. Unless told to `weigh` them, all are as likely."""
    cards, holders, hands = belief.cards, belief.holders, belief.hands
    for world in range(len(worlds)):
        for turn in range(sweeps * belief.hidden):
            one = turn % belief.hidden
            # Without weights this is a Fisher-Yates shuffle; with them, a Metropolis sweep.
            other = random_below(random, belief.hidden if weigh else one + 1)
            giver, taker = holders[one], holders[other]
            swap = cards[one] | cards[other]
            if giver != taker:
                if weigh:
                    giver_fit = fit(tables, belief, giver, hands[giver] ^ swap)
                    taker_fit = fit(tables, belief, taker, hands[taker] ^ swap)
                    gain = giver_fit + taker_fit - belief.fits[giver] - belief.fits[taker]
                    if gain < 0 and random_fraction(random) > math.exp(gain):
                        continue
                    belief.fits[giver], belief.fits[taker] = giver_fit, taker_fit
                hands[giver] ^= swap
                hands[taker] ^= swap
            cards[one], cards[other] = cards[other], cards[one]
        for seat in range(4):
            worlds[world, seat] = hands[seat]
