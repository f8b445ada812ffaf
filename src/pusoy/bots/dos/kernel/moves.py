"""The move generator."""

from __future__ import annotations

from pusoy.bots.dos.kernel.tables import BELOW_BOMBS, KIND_SHIFT, STRAIGHT

from .bits import (
    LOW_SUIT,
    TWOS,
    Array,
    Struct,
    count,
    highest,
    lowest,
    packed,
    ranks_of,
    without_lowest_of_each_rank,
)
from .primitives import kernel

MAX_MOVES = 24_000
"""Room for every play in the whole deck. A move buffer is an int64 array this long."""
ANY = -1
"""A strength that every play beats."""


@kernel
def strength(tables: Struct, play: int) -> int:
    """Among plays of as many cards, higher is better, and a bomb's is above every other play's.

    For a single, a pair, a triple or two pairs, it is the top card.
    """
    if count(play) < 4:
        return highest(play)
    ranks = ranks_of(play)
    if count(play) == 4:
        return int(tables.four[lowest(play) >> 2]) if count(ranks) == 1 else highest(play)
    if count(ranks) == 2:
        thirds = without_lowest_of_each_rank(without_lowest_of_each_rank(play))
        rank = lowest(thirds) >> 2
        return int(tables.four[rank] if count(thirds) == 2 else tables.full_house[rank])
    suit = lowest(play) & 3
    if play == ranks << suit:
        return int(tables.suited[suit, packed(ranks)])
    run = 0
    while run < tables.run_count - 1 and tables.run_ranks[run] != ranks:
        run += 1
    return int(tables.straight[run, lowest(play >> tables.run_shifts[run, 4]) & 3])


@kernel(inline=True)
def next_among(seats: int, seat: int) -> int:
    """The first of these seats, given as bits, round the table from `seat`."""
    later = seats & -2 << seat
    return int(lowest(later if later else seats))


@kernel
def legal_moves(tables: Struct, deal: Struct, moves: Array) -> int:
    """Write the moves of the seat in turn, fewest cards first and a pass last; say how many."""
    if deal.winner >= 0:
        return 0
    hand = deal.hands[deal.turn]
    size = count(deal.table)
    floor = deal.table_strength if size else ANY
    guarded = False
    found = 0
    if size <= 1:
        singles = hand & -1 << floor + 1
        if tables.last_card_rule and not deal.opening:
            guarded = count(deal.hands[next_among(deal.still_in, deal.turn)]) == 1
            if guarded:
                singles &= 1 << highest(hand)
        while singles:
            moves[found] = singles & -singles
            singles &= singles - 1
            found += 1
    if size == 0 or size == 2:
        found = _add_pairs(hand, floor, moves, found)
    if (size == 0 or size == 3) and tables.triples:
        found = _add_triples(hand, floor, moves, found)
    found = add_long_plays(tables, hand, deal.table, floor, moves, found)
    if deal.opening:
        plays, found = found, 0
        for index in range(plays):
            if moves[index] & deal.opening:
                moves[found] = moves[index]
                found += 1
    if size and not (guarded and found):
        moves[found] = 0
        found += 1
    return found


@kernel(inline=True)
def add_long_plays(
    tables: Struct, hand: int, table: int, floor: int, moves: Array, found: int
) -> int:
    """Append the plays of four and five cards that may go on a table of strength `floor`."""
    size = count(table)
    bombable = tables.bomb_all or (tables.bomb_twos and size == 1 and table & TWOS)
    if tables.two_pairs and (size == 0 or size == 4):
        found = _add_two_pairs(hand, floor, moves, found)
    if tables.bare_fours and (size == 0 or size == 4 or bombable):
        found = _add_bare_fours(tables, hand, floor, moves, found)
    if size == 0 or size == 5:
        return add_fives(tables, hand, floor, moves, found)
    if tables.bomb_all:
        return add_fives(tables, hand, max(floor, BELOW_BOMBS), moves, found)
    return _add_fours(tables, hand, ANY, moves, found) if bombable else found


@kernel
def add_fives(tables: Struct, hand: int, floor: int, moves: Array, found: int) -> int:
    """Append the hand's five-card plays that are stronger than `floor`; give the new total."""
    if count(hand) < 5:
        return found
    ranks = ranks_of(hand)
    for run in range(tables.run_count):
        if not tables.run_ranks[run] & ~ranks and tables.straight[run, 3] > floor:
            found = _add_straights(tables, hand, run, floor, moves, found)
    for suit in range(4):
        if count(hand & LOW_SUIT << suit) >= 5:
            found = _add_suited(tables, hand, suit, floor, moves, found)
    seconds = without_lowest_of_each_rank(hand)
    threes = ranks_of(without_lowest_of_each_rank(seconds))
    if not threes:
        return found
    while threes:
        shift = lowest(threes)
        threes &= threes - 1
        if tables.full_house[shift >> 2] > floor:
            group = hand & 15 << shift
            for spare in range(4 if count(group) == 4 else 1):
                three = group ^ 1 << shift + spare if count(group) == 4 else group
                first, found = found, _add_pairs(hand ^ group, ANY, moves, found)
                for index in range(first, found):
                    moves[index] |= three
    return _add_fours(tables, hand, floor, moves, found)


@kernel(inline=True)
def _add_pairs(hand: int, floor: int, moves: Array, found: int) -> int:
    tops = without_lowest_of_each_rank(hand) & -1 << floor + 1
    while tops:
        top = tops & -tops
        tops ^= top
        mates = hand & 15 << (lowest(top) & 60) & top - 1
        while mates:
            moves[found] = top | mates & -mates
            mates &= mates - 1
            found += 1
    return found


@kernel(inline=True)
def _add_triples(hand: int, floor: int, moves: Array, found: int) -> int:
    ranks = ranks_of(without_lowest_of_each_rank(without_lowest_of_each_rank(hand)))
    ranks &= -1 << floor + 1
    while ranks:
        shift = lowest(ranks)
        ranks &= ranks - 1
        group = hand & 15 << shift
        for spare in range(4 if count(group) == 4 else 1):
            moves[found] = group ^ 8 << shift >> spare if count(group) == 4 else group
            found += 1
    return found


@kernel
def _add_two_pairs(hand: int, floor: int, moves: Array, found: int) -> int:
    tops = without_lowest_of_each_rank(hand) & -1 << min(floor + 1, 52)
    while tops:
        top = tops & -tops
        tops ^= top
        below = hand & (1 << (lowest(top) & 60)) - 1
        mates = hand & top - 1 & ~below
        while mates:
            first, found = found, _add_pairs(below, ANY, moves, found)
            for index in range(first, found):
                moves[index] |= top | mates & -mates
            mates &= mates - 1
    return found


@kernel(inline=True)
def _add_bare_fours(tables: Struct, hand: int, floor: int, moves: Array, found: int) -> int:
    ranks = hand & hand >> 1 & hand >> 2 & hand >> 3 & LOW_SUIT
    while ranks:
        if tables.four[lowest(ranks) >> 2] > floor:
            moves[found] = 15 << lowest(ranks)
            found += 1
        ranks &= ranks - 1
    return found


@kernel(inline=True)
def _add_fours(tables: Struct, hand: int, floor: int, moves: Array, found: int) -> int:
    ranks = hand & hand >> 1 & hand >> 2 & hand >> 3 & LOW_SUIT
    while ranks:
        shift = lowest(ranks)
        ranks &= ranks - 1
        fifths = hand ^ 15 << shift if tables.four[shift >> 2] > floor else 0
        while fifths:
            moves[found] = 15 << shift | fifths & -fifths
            fifths &= fifths - 1
            found += 1
    return found


@kernel(inline=True)
def _add_straights(
    tables: Struct, hand: int, run: int, floor: int, moves: Array, found: int
) -> int:
    first = found
    for suit in range(4):
        top = hand & 1 << tables.run_shifts[run, 4] + suit
        if top and tables.straight[run, suit] > floor:
            moves[found] = top
            found += 1
    # Each further rank multiplies the partial runs by the cards held of it.
    for place in range(4):
        cards = hand & 15 << tables.run_shifts[run, place]
        partial = found
        others = cards & cards - 1
        while others:
            for index in range(first, partial):
                moves[found] = moves[index] | others & -others
                found += 1
            others &= others - 1
        for index in range(first, partial):
            moves[index] |= cards & -cards
    kept = first
    for index in range(first, found):
        play = moves[index]
        if play != tables.run_ranks[run] << (lowest(play) & 3):  # suited runs come with flushes
            moves[kept] = play
            kept += 1
    return kept


@kernel(inline=True)
def _add_suited(tables: Struct, hand: int, suit: int, floor: int, moves: Array, found: int) -> int:
    held = hand & LOW_SUIT << suit
    chosen = 0b11111
    while chosen < 1 << count(held):
        play, cards, picks = 0, held, chosen
        while picks:
            play |= cards & -cards & -(picks & 1)
            cards &= cards - 1
            picks >>= 1
        if (floor == ANY and tables.flushes) or tables.suited[suit, packed(play >> suit)] > floor:
            moves[found] = play
            found += 1
        # The next larger number with five bits set.
        filled = chosen | chosen - 1
        chosen = filled + 1 | (~filled & filled + 1) - 1 >> lowest(chosen) + 1
    return found


@kernel
def can_be_beaten(tables: Struct, play: int, unseen: int, held: int, scratch: Array) -> bool:
    """Whether a hand of `held` cards from among the unseen could top this play."""
    size, floor = count(play), strength(tables, play)
    if size <= min(held, 3):
        tops = unseen
        for _ in range(size - 1):
            tops = without_lowest_of_each_rank(tops)
        if highest(tops) > highest(play):
            return True
    if held < 4:
        return False
    threes = without_lowest_of_each_rank(without_lowest_of_each_rank(unseen))
    has_full_house = threes != 0 and count(ranks_of(without_lowest_of_each_rank(unseen))) > 1
    if size == 5 <= held and has_full_house and tables.full_house[highest(threes) >> 2] > floor:
        return True
    if size == 5 <= held and floor >> KIND_SHIFT == STRAIGHT and tables.flushes:
        for suit in range(4):  # these two settle most cases without listing thousands of plays
            if count(unseen & LOW_SUIT << suit) >= 5:
                return True
    found = add_long_plays(tables, unseen, play, floor, scratch, 0)
    return found > 0 and count(scratch[0]) <= held  # the shortest comes first
