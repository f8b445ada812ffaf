"""Random deals at full speed: moves are counted rather than listed, and one is picked by number."""

from __future__ import annotations

from math import comb
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import (
    DECK,
    LOW_SUIT,
    Array,
    Record,
    count,
    highest,
    lowest,
    random_below,
    ranks_of,
    without_lowest_of_each_rank,
)
from pusoy.bots.dos.kernel.moves import add_fives, legal_moves
from pusoy.bots.dos.kernel.state import start, step
from pusoy.bots.dos.kernel.tables import KIND_SHIFT, STRAIGHT, TABLES

_MOST_RUNS = TABLES["run_ranks"].shape[0]
_FLUSHES = np.array([comb(held, 5) for held in range(14)])


def _nth_card_anywhere(cards: int, place: int) -> int:
    for _ in range(place):
        cards &= cards - 1
    return cards & -cards


def _nth_card(_context: Any, _cards: Any, _place: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        cards, place = arguments
        if "+bmi2" not in context.codegen().magic_tuple()[2]:
            return context.compile_internal(builder, _nth_card_anywhere, signature, arguments)
        deposit = builder.module.declare_intrinsic(
            "llvm.x86.bmi.pdep.64", fnty=ir.FunctionType(cards.type, [cards.type] * 2)
        )
        return builder.call(deposit, [builder.shl(cards.type(1), place), cards])

    return types.int64(types.int64, types.int64), generate


nth_card: Any = intrinsic(_nth_card)
"""The card with `place` (0 to 63) cards below it, or 0. One instruction, on CPUs that have it."""


@kernel(inline=True)
def _roll(dice: Any, limit: int) -> tuple[Any, Any]:
    """A generator's next state, and a number below `limit`: Knuth's MMIX, kept in a register."""
    dice = dice * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return dice, np.int64(dice >> np.uint64(32)) * limit >> 32


@kernel(inline=True)
def _pair_count(hand: int, above: int) -> int:
    seconds = without_lowest_of_each_rank(hand)
    thirds = without_lowest_of_each_rank(seconds)
    fourths = without_lowest_of_each_rank(thirds)
    return int(count(seconds & above) + count(thirds & above) + count(fourths & above))


@kernel(inline=True)
def _nth_pair(hand: int, above: int, place: int) -> int:
    """One of the pairs whose top card is in `above`, or 0 if `place` is their number."""
    tops = mates = 0
    rest = hand
    for _ in range(3):  # pairs with a rank's lowest card, then its second, then its third
        higher = without_lowest_of_each_rank(rest)
        here = nth_card(higher & above, place & 63)
        tops |= here
        mates |= rest ^ higher if here else 0
        place = 63 if here else place - count(higher & above)
        rest = higher
    return int(tops | mates & ranks_of(tops) * 15)


@kernel(inline=True)
def _some_of(cards: int, wanted: int, random: Array) -> int:
    left, size, dice = cards, count(cards), random[0]
    for taken in range(wanted):
        dice, place = _roll(dice, size - taken)
        left ^= nth_card(left, place)
    random[0] = dice
    return cards ^ left


@kernel(inline=True)
def _long_play(tables: Record, hand: int, place: int, random: Array) -> int:
    """A random play of three or five cards from the group that `place` falls in.

    With a `place` of -1 it is how many there are. Suited runs are counted among both straights and
    flushes, and come out as 0 among the straights.
    """
    ranks, runs, total = ranks_of(hand), 0, 0
    circle = ranks << 8 | ranks >> 44  # the ace and the two again, below the three
    if circle & circle >> 4 & circle >> 8 & circle >> 12 & circle >> 16:
        for run in range(_MOST_RUNS):
            runs |= (not tables.run_ranks[run] & ~ranks) << run
        runs &= (1 << tables.run_count) - 1
    while runs:
        run, ways, play = lowest(runs), 1, 0
        runs &= runs - 1
        for rank in range(5):
            ways *= count(hand & 15 << tables.run_shifts[run, rank])
        total += ways
        if 0 <= place < total:
            for rank in range(5):
                play |= _some_of(hand & 15 << tables.run_shifts[run, rank], 1, random)
            return 0 if play == tables.run_ranks[run] << (lowest(play) & 3) else play
    for suit in range(4):
        total += _FLUSHES[count(hand & LOW_SUIT << suit)]
        if 0 <= place < total:
            return _some_of(hand & LOW_SUIT << suit, 5, random)
    threes = ranks_of(without_lowest_of_each_rank(without_lowest_of_each_rank(hand)))
    while threes:
        group = hand & (threes & -threes) * 15
        threes &= threes - 1
        rest, four = hand ^ group, count(group) - 3
        pairs = _pair_count(rest, DECK)
        total += (1 + 3 * four) * (1 + pairs)
        if 0 <= place < total:
            pair = _nth_pair(rest, DECK, random_below(random, pairs + 1))
            return _some_of(group, 3, random) | pair
        total += four * count(rest)
        if 0 <= place < total:
            return int(group | _some_of(rest, 1, random))
    return total


@kernel(inline=True)
def _random_lead(tables: Record, hand: int, long_plays: int, opening: int, random: Array) -> int:
    """Any of the hand's plays that hold the `opening` card, if there is one, all as likely."""
    lone, paired = (opening, hand & ranks_of(opening) * 15) if opening else (hand, hand)
    singles, pairs = count(lone), _pair_count(paired, DECK)
    total = singles + pairs + long_plays
    while True:
        random[0], place = _roll(random[0], total)
        if place < singles:
            play: int = nth_card(lone, place)
        elif place < singles + pairs:
            play = _nth_pair(paired, DECK, place - singles)
        else:
            play = _long_play(tables, hand, place - singles - pairs, random)
        if play and not opening & ~play:
            return play


@kernel(inline=True)
def _play_trick(deal: Record, move: int, of_pairs: bool, lockout: int, random: Array) -> int:
    """Play a whole trick of singles or pairs from its lead, with no branch on who passes."""
    seat, owner, players = deal.turn, deal.turn, deal.players
    hand, above, waiting = deal.hands[seat], -1, (1 << players) - 1
    made, played, dice = 0, 0, random[0]
    while True:
        made += 1
        played |= move
        deal.hands[seat & 3] = hand ^ move
        if hand == move:
            deal.winner = seat
            break
        passes = move - 1 >> 63  # all ones, or none for a play
        above &= -2 << highest(move | 1) if of_pairs else ~move & -move | passes
        owner = owner & passes | seat & ~passes
        if lockout:
            waiting &= ~(1 << seat & passes)
            seat = lowest(waiting & -2 << seat | waiting << 4) & 3
        else:
            seat = seat + 1 & seat + 1 - players >> 63
        if seat == owner:
            break
        hand = deal.hands[seat & 3]
        if of_pairs:
            dice, place = _roll(dice, _pair_count(hand, above) + 1)
            move = _nth_pair(hand, above, place)
        else:
            dice, place = _roll(dice, count(hand & above) + 1)
            move = nth_card(hand & above, place)
    random[0] = dice
    deal.played |= played
    deal.turn, deal.opening = seat, 0
    return made


@kernel
def _play_singles(deal: Record, move: int, lockout: int, random: Array) -> int:
    """Most moves are made here. In a function of its own, the loop keeps to registers."""
    if lockout:
        return _play_trick(deal, move, False, 1, random)
    return _play_trick(deal, move, False, 0, random)


@kernel(inline=True)
def _random_answer(tables: Record, deal: Record, moves: Array, random: Array) -> int:
    """To three or five cards."""
    if count(deal.table) == 3:
        return int(moves[random_below(random, legal_moves(tables, deal, moves))])
    hand, floor = deal.hands[deal.turn & 3], deal.table_strength
    if floor >> KIND_SHIFT > STRAIGHT:  # only suited or matched cards can be of use
        useful = without_lowest_of_each_rank(without_lowest_of_each_rank(hand)) != 0
        for suit in range(4):
            useful |= count(hand & LOW_SUIT << suit) >= 5
        if not useful:
            return 0
    found = add_fives(tables, hand, floor, moves, 0)
    moves[found] = 0
    return int(moves[random_below(random, found + 1)])


@kernel
def play_out_at_random(tables: Record, deal: Record, moves: Array, random: Array) -> int:
    """Finish the deal with every legal move equally likely; say how many moves that took.

    Whole tricks skip `step`, so only the hands, cards played and winner are to be read afterwards.
    """
    made = bare = 0  # a bit for each seat with no long play: it will never have one again
    while deal.winner < 0 and (deal.table or tables.last_card_rule or tables.bomb_twos):
        step(tables, deal, moves[random_below(random, legal_moves(tables, deal, moves))])
        made += 1
    while deal.winner < 0:
        hand = deal.hands[deal.turn & 3]
        long_plays = _long_play(tables, hand, -1, random)
        bare |= (not long_plays) << deal.turn
        move = _random_lead(tables, hand, long_plays, deal.opening, random)
        if count(move) == 1:
            made += _play_singles(deal, move, tables.lockout, random)
        elif count(move) == 2:
            made += _play_trick(deal, move, True, tables.lockout, random)
        else:
            while True:
                step(tables, deal, move)
                made += 1
                if deal.winner >= 0 or not deal.table:
                    break
                move = 0
                if not bare >> deal.turn & 1:
                    move = _random_answer(tables, deal, moves, random)
    return made


@kernel
def play_random_deals(
    tables: Record, deal: Record, players: int, deals: int, moves: Array, random: Array
) -> int:
    """Shuffle, deal and play out that many deals; say how many moves were made."""
    made = 0
    for _ in range(deals):
        pool = DECK
        for seat in range(players):
            last = count(pool) == tables.hand_size
            deal.hands[seat] = pool if last else _some_of(pool, tables.hand_size, random)
            pool ^= deal.hands[seat]
        start(deal, players, -1)
        made += play_out_at_random(tables, deal, moves, random)
    return made
