"""What the network is told: each fact is the number of one row of its first layer.

Plays are described by how many unseen cards could top them, and not by rank, so that one network
serves every house and every stage of a deal. Nothing here reads another seat's cards, only how
many it holds.

The networks were trained on deals that end with the first player out, and on plays of one, two,
three and five cards. Other rules are told to them as the nearest thing that they know: seats that
are out are left out, two pairs are a pair, and a bare four is four of a kind.
"""

from __future__ import annotations

from itertools import accumulate

import numpy as np

from pusoy.bots.dos.kernel.tables import FLUSH, FULL_HOUSE, KIND_SHIFT, STRAIGHT

from .bits import (
    DECK,
    Array,
    Struct,
    count,
    highest,
    lowest,
    ranks_of,
    without_lowest_of_each_rank,
)
from .moves import next_among, strength
from .plans import best_plan
from .primitives import kernel
from .state import NEVER, POINTS, WIN, size_slot

MOST_ROWS = 48
BANDS = 25
"""Each size of play falls in one of this many bands. Band 0 is next to unbeatable."""
_EXACT_BANDS = 8
_PLAYS = 4 * BANDS
_COARSE = 9
_COUNTS = 18
_LEAST_UNDEALT_OF_TWO = 18

THREATS = np.dtype(
    [
        ("tops", "i8", 4),  # the others' cards that could top a single, pair, triple and four
        ("scale", "i8", 3),
        ("longest_hand", "i8"),
        ("shortest_hand", "i8"),
        ("next_hand", "i8"),
    ],
    align=True,
)

# fmt: off
(
    _PART, _CARDS_LEFT, _BEST_CARD, _SECOND_CARD, _BEST_PAIR, _WORST_SINGLE, _NEXT_WORST_SINGLE,
    _SHAPE, HAND_ROWS,
) = accumulate(
    (_PLAYS, _COUNTS, BANDS + 1, BANDS + 1, BANDS + 1, BANDS + 1, BANDS + 1, 3 * 10 * 5), initial=0
)
(
    _MOVE, _DANGER, _SPARE_FIVES, _GOAL, _HOUSE, _UNDEALT, _TABLE, _UNSEEN_SETS, _SEAT, _DECLINED,
    _LAST_PLAY, ROWS,
) = accumulate(
    (
        2 * _PLAYS + 1, 5 * 6 * 6, 5 * 4, 3 * 3, 8 * 3, 10, _PLAYS + 1, 7 * 3, 3 * 3 * _COUNTS,
        3 * 4 * _COARSE, 3 * 2 * 4 * _COARSE,
    ),
    initial=HAND_ROWS,
)
# fmt: on


@kernel
def fill_threats(deal: Struct, seat: int, others: int, threats: Struct) -> None:
    """Fill `threats` for a seat whose opponents hold some of the cards in `others`."""
    longest, shortest = 0, 52
    for other in range(deal.players):
        if other != seat and deal.hands[other]:
            longest = max(longest, count(deal.hands[other]))
            shortest = min(shortest, count(deal.hands[other]))
    threats.longest_hand, threats.shortest_hand = longest, shortest
    threats.next_hand = count(deal.hands[next_among(deal.still_in, seat)])
    for slot in range(4):
        threats.tops[slot] = others if longest > slot else 0
        if slot < 3:
            wide = max(count(others) - _EXACT_BANDS + 1, 1)
            threats.scale[slot] = ((BANDS - _EXACT_BANDS << 16) - 1) // wide
        others = without_lowest_of_each_rank(others)


@kernel(inline=True)
def unseen_by(deal: Struct, seat: int) -> int:
    return int(DECK & ~deal.played & ~deal.hands[seat])


@kernel(inline=True)
def small_band(threats: Struct, slot: int, top: int) -> int:
    """How many cards could top a play of up to three: exactly if few, else as a share of all."""
    above: int = count(threats.tops[slot] >> top)
    share: int = _EXACT_BANDS + ((above - _EXACT_BANDS + 1) * threats.scale[slot] >> 16)
    return above if above < _EXACT_BANDS else share


@kernel(inline=True)
def band(threats: Struct, slot: int, play_strength: int) -> int:
    """The band of a play of any size, from its strength."""
    if slot < 3:
        return small_band(threats, slot, play_strength)
    kind, within = play_strength >> KIND_SHIFT, play_strength & (1 << KIND_SHIFT) - 1
    if threats.longest_hand < 5:
        return 0
    if kind == STRAIGHT:
        return 24 - (within >> 3)
    if kind == FLUSH:
        return 18 - within // 640
    fours = min(count(threats.tops[3]), 1)
    if kind == FULL_HOUSE:
        return int(min(count(threats.tops[2] >> 4 * within) + fours, 10))
    return int(fours)


@kernel(inline=True)
def describe_hand(
    plans: Struct, threats: Struct, cards: int, control: int, rows: Array, found: int
) -> int:
    """Append rows below `HAND_ROWS` for some cards of the planned hand; give the new total.

    `control` is 0 after a pass, 2 after a play that cannot be beaten, and 1 after any other.
    """
    plan = best_plan(plans, cards)
    first, sure = found, 0
    for place in range(3):
        five = plans.members[plan, place]
        if five < 0:
            break
        level = band(threats, 3, plans.strengths[five])
        rows[found] = _PART + 3 * BANDS + level
        found += 1
        sure += level == 0
    loose = cards & ~plans.cards[plan]
    worst = next_worst = BANDS
    while loose:
        group = loose & 15 << (lowest(loose) & 60)
        if count(group) == 4:
            group &= group >> 2
        elif count(group) == 3 and not plans.triples:
            group &= group - 1
        loose ^= group
        slot = count(group) - 1
        level = small_band(threats, slot, highest(group))
        rows[found] = _PART + slot * BANDS + level
        found += 1
        sure += level == 0
        next_worst = level if (slot == 0) & (worst != BANDS) & (next_worst == BANDS) else next_worst
        worst = level if (slot == 0) & (worst == BANDS) else worst
    best = highest(cards | 1)
    second, pair = cards & ~(1 << best), without_lowest_of_each_rank(cards)
    rows[found] = _SHAPE + (control * 10 + min(found - first - sure, 9)) * 5 + min(sure, 4)
    rows[found + 1] = _CARDS_LEFT + min(count(cards), _COUNTS - 1)
    rows[found + 2] = _BEST_CARD + (small_band(threats, 0, best) if cards else BANDS)
    rows[found + 3] = _SECOND_CARD + (small_band(threats, 0, highest(second)) if second else BANDS)
    rows[found + 4] = _BEST_PAIR + (small_band(threats, 1, highest(pair)) if pair else BANDS)
    rows[found + 5] = _WORST_SINGLE + worst
    rows[found + 6] = _NEXT_WORST_SINGLE + next_worst
    return found + 7


@kernel
def describe_move(
    tables: Struct, deal: Struct, plans: Struct, threats: Struct, move: int, rows: Array
) -> int:
    """Write the rows for a move and the hand that it leaves; say how many."""
    left = deal.hands[deal.turn] & ~move
    if move:
        slot = size_slot(move)
        level = band(threats, slot, strength(tables, move) if slot == 3 else highest(move))
        rows[0] = _MOVE + (_PLAYS if deal.table else 0) + slot * BANDS + level
        control = 1 if level else 2
    else:
        slot, control = 4, 0
        rows[0] = _MOVE + 2 * _PLAYS
    rows[1] = (
        _DANGER + (slot * 6 + min(threats.next_hand, 6) - 1) * 6 + min(threats.shortest_hand, 6) - 1
    )
    fives = 0
    for five in range(plans.five_count):
        fives += not plans.fives[five] & move
    rows[2] = _SPARE_FIVES + slot * 4 + min(highest(fives) + 1, 3)
    return describe_hand(plans, threats, left, control, rows, 3)


@kernel(inline=True)
def _coarse(threats: Struct, slot: int, play_strength: int) -> int:
    level = band(threats, slot, play_strength)
    return slot * _COARSE + (level + 1 >> 1 if level < 7 else 4 + (level - 5 >> 2))


@kernel
def describe_table(tables: Struct, deal: Struct, threats: Struct, goal: int, rows: Array) -> int:
    """Write the rows that all moves of the seat in turn share; say how many."""
    in_play = deal.played | deal.hands[deal.turn]
    undealt = 52 - count(in_play)
    found = 5
    players, seat = count(deal.still_in), deal.turn
    for offset in range(1, players):
        seat = next_among(deal.still_in, seat)
        place = 2 if offset == players - 1 and offset > 1 else offset - 1
        held = count(deal.hands[seat])
        undealt -= held
        status = 2 if seat == deal.table_seat else deal.passed >> seat & 1
        rows[found] = _SEAT + (place * 3 + status) * _COUNTS + min(held, _COUNTS - 1)
        found += 1
        for slot in range(4):
            declined = deal.weakest_declined[seat, slot]
            if declined != NEVER and held > slot + (slot == 3):
                rows[found] = _DECLINED + place * 4 * _COARSE + _coarse(threats, slot, declined)
                found += 1
        for answered in range(2):
            play = deal.last_answer[seat] if answered else deal.last_lead[seat]
            if play:
                row = _coarse(threats, size_slot(play), strength(tables, play))
                rows[found] = _LAST_PLAY + (place * 2 + answered) * 4 * _COARSE + row
                found += 1
    if players == 2 < deal.players:
        undealt = max(undealt, _LEAST_UNDEALT_OF_TWO)
    if goal == POINTS and tables.penalty[13] < 13:  # no card left costs anything in itself
        goal = WIN
    bombs = tables.bomb_twos | tables.bomb_all
    switches = tables.lockout * 4 + bombs * 2 + tables.last_card_rule
    rows[0] = _GOAL + goal * 3 + players - 2
    rows[1] = _HOUSE + switches * 3 + min(max(tables.penalty[13] // 13 - 1, 0), 2)
    rows[2] = _UNDEALT + min(undealt >> 2, 9)
    rows[3] = _TABLE + _PLAYS
    if deal.table:
        slot = size_slot(deal.table)
        rows[3] = _TABLE + slot * BANDS + band(threats, slot, deal.table_strength)
    threes = min(count(ranks_of(threats.tops[2])) + 1 >> 1, 6)
    rows[4] = _UNSEEN_SETS + threes * 3 + min(count(threats.tops[3]), 2)
    return found
