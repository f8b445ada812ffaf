"""How Pusoy Dos actions are numbered and views are laid out, for both of its environments."""

from __future__ import annotations

from functools import cache
from itertools import combinations, permutations, product

import numpy as np

from pusoy.cards import DECK, RANKS, Cards, CardsLike
from pusoy.dos import Move, View
from pusoy.dos.plays import cards_of_move
from pusoy.dos.ranking import RUNS
from pusoy.envs.arguments import Array, checked_action
from pusoy.errors import IllegalMoveError

ACTIONS = 20_919
CARDS = len(DECK)
"""In an action's key, a bit for each card by `Card.index` lies below the number of cards."""

# Where each part of an observation starts. Seats count clockwise from the observer's own.
HAND = 0
TABLE = HAND + CARDS
PLAYED = TABLE + CARDS
COUNTS = PLAYED + 4 * CARDS
PASSED = COUNTS + 4
TABLE_SEAT = PASSED + 4
TURN = TABLE_SEAT + 4
OPENING = TURN + 4
OBSERVATION_SIZE = OPENING + 1
MOST_CARDS = 17


@cache
def action_keys() -> Array:
    """The key of every set of cards that is a move under some house rules, in rising order."""
    ranks = [[1 << 4 * rank + suit for suit in range(4)] for rank in range(len(RANKS))]
    sets = [cards for group in ranks for size in range(4) for cards in combinations(group, size)]
    for run in {run for runs in RUNS.values() for run in runs}:
        sets += product(*(ranks[RANKS.index(rank)] for rank in run))
    for suited in zip(*ranks, strict=True):
        sets += combinations(suited, 5)
    for (main, other), size in product(permutations(ranks, 2), (3, 4)):
        parts = product(combinations(main, size), combinations(other, 5 - size))
        sets += (first + second for first, second in parts)
    keys = np.array(sorted({len(cards) << CARDS | sum(cards) for cards in sets}), np.int64)
    keys.flags.writeable = False
    return keys


def action_of(move: Move | CardsLike) -> int:
    """The number of a move, or of its cards. A pass is 0."""
    cards = cards_of_move(move.cards if isinstance(move, Move) else move)
    number = _numbers().get(len(cards) << CARDS | sum(1 << card.index for card in cards))
    if number is None:
        raise IllegalMoveError("not_a_play", cards=cards)
    return number


def cards_of(action: int) -> Cards:
    """The cards that an action plays: none for a pass."""
    key = int(action_keys()[checked_action(action, ACTIONS)])
    return tuple(card for card in DECK if key >> card.index & 1)


def action_cards() -> Array:
    """A row for each action and a column for each card, 1 where the action plays it."""
    cards: Array = (action_keys()[:, None] >> np.arange(CARDS) & 1).astype(np.int8)
    return cards


def observation(view: View) -> Array:
    assert view.seat is not None
    players = len(view.counts)
    place = [(seat - view.seat) % players for seat in range(players)]
    ones = [HAND + card.index for card in view.hand]
    for seat, move in view.history:
        ones += (PLAYED + CARDS * place[seat] + card.index for card in move.cards)
    ones += (PASSED + place[seat] for seat in view.passed)
    if view.table is not None and view.table_seat is not None:
        ones += (TABLE + card.index for card in view.table.cards)
        ones.append(TABLE_SEAT + place[view.table_seat])
    if view.turn is not None:
        ones.append(TURN + place[view.turn])
    seen = np.zeros(OBSERVATION_SIZE, np.int8)
    seen[ones] = 1
    seen[[COUNTS + each for each in place]] = view.counts
    seen[OPENING] = view.opening_card is not None
    return seen


@cache
def _numbers() -> dict[int, int]:
    return {key: number for number, key in enumerate(action_keys().tolist())}
