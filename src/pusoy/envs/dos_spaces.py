"""How Pusoy Dos actions are numbered and views are laid out, for both of its environments."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations, product

import numpy as np

from pusoy.cards import DECK, RANKS, Cards, CardsLike, mask
from pusoy.dos import Move, Rules, View
from pusoy.dos.plays import cards_of_move
from pusoy.dos.ranking import RUNS
from pusoy.envs.arguments import Array, checked_action
from pusoy.errors import IllegalMoveError

CARDS = len(DECK)
"""In an action's key, a bit for each card by `Card.index` lies below the number of cards."""
BARE_FOURS, TWO_PAIRS = 6, 7
"""In a key, these stand for the number of cards, so that plays of four cards come last."""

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


@dataclass(frozen=True)
class Actions:
    """The numbering of moves under one value of ``four_cards``. Each extends the one before."""

    four_cards: str = "off"

    @property
    def count(self) -> int:
        return len(self.keys)

    @property
    def keys(self) -> Array:
        """The key of every set of cards that is a move under such rules, in rising order."""
        return _keys(self.four_cards)

    def action_of(self, move: Move | CardsLike) -> int:
        """The number of a move, or of its cards. A pass is 0."""
        cards = cards_of_move(move.cards if isinstance(move, Move) else move)
        number = _numbers(self.four_cards).get(mask(cards))
        if number is None:
            raise IllegalMoveError("not_a_play", cards=cards)
        return number

    def cards_of(self, action: int) -> Cards:
        """The cards that an action plays: none for a pass."""
        key = int(self.keys[checked_action(action, self.count)])
        return tuple(card for card in DECK if key >> card.index & 1)

    def action_cards(self) -> Array:
        """A row for each action and a column for each card, 1 where the action plays it."""
        cards: Array = (self.keys[:, None] >> np.arange(CARDS) & 1).astype(np.int8)
        return cards


class Numbered:
    """An environment's numbering. Asked of its class, it is the one without four-card plays."""

    action_of: Callable[[Move | CardsLike], int] = Actions().action_of
    cards_of: Callable[[int], Cards] = Actions().cards_of
    action_cards: Callable[[], Array] = Actions().action_cards

    def _number_actions(self, rules: Rules) -> Actions:
        actions = Actions(rules.four_cards)
        self.action_of, self.cards_of = actions.action_of, actions.cards_of
        self.action_cards = actions.action_cards
        return actions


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
def _keys(four_cards: str) -> Array:
    ranks = [[1 << 4 * rank + suit for suit in range(4)] for rank in range(len(RANKS))]
    sets = [cards for group in ranks for size in range(4) for cards in combinations(group, size)]
    for run in {run for runs in RUNS.values() for run in runs}:
        sets += product(*(ranks[RANKS.index(rank)] for rank in run))
    for suited in zip(*ranks, strict=True):
        sets += combinations(suited, 5)
    for (main, other), size in product(permutations(ranks, 2), (3, 4)):
        parts = product(combinations(main, size), combinations(other, 5 - size))
        sets += (first + second for first, second in parts)
    found = {len(cards) << CARDS | sum(cards) for cards in sets}
    if four_cards != "off":
        found.update(BARE_FOURS << CARDS | sum(group) for group in ranks)
    for low, high in combinations(ranks, 2) if four_cards == "two-pair" else ():
        parts = product(combinations(low, 2), combinations(high, 2))
        found.update(TWO_PAIRS << CARDS | sum(first + second) for first, second in parts)
    keys = np.array(sorted(found), np.int64)
    keys.flags.writeable = False
    return keys


@cache
def _numbers(four_cards: str) -> dict[int, int]:
    return {key % (1 << CARDS): number for number, key in enumerate(_keys(four_cards).tolist())}
