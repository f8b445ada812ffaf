"""Splitting a hand into plays: exactly for the fewest, or quickly for the cheapest."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import nsmallest
from typing import TypeAlias

from pusoy.cards import Cards, CardsLike, mask, parse_cards
from pusoy.dos.plays import Play, plays_of_size
from pusoy.dos.ranking import ranking
from pusoy.dos.rules import FULL_HAND, Rules, spare_cards
from pusoy.options import Number

Split: TypeAlias = tuple[Play, ...]
"""Plays that between them use every card of a hand once."""
Priced: TypeAlias = tuple[float, Split]

_BEAM = 4
_TIE_BREAK = 1e-3


def splits(hand: CardsLike, rules: Rules | None = None, limit: int = 5) -> tuple[Split, ...]:
    """Up to `limit` ways to play out a hand of a size that is dealt, the fewest plays first.

    Among equally few, those that leave fewer and higher loose cards come first. No two differ
    only in suits or in which cards fill the same kinds of five-card hand.

    >>> for split in splits("3C 4C 5S 6H 7D 7H 7S"):
    ...     print(*split, sep=" / ")
    3C 4C 5S 6H 7H / 7S 7D
    7S 7H 7D / 3C / 4C / 5S / 6H
    """
    cards = parse_cards(hand)
    rules = rules or Rules()
    Number(0, FULL_HAND + spare_cards(rules)).check("hand_size", len(cards))
    Number(1, 100).check("limit", limit)
    value = ranking(rules).value

    def cost(play: Play) -> float:
        lowness = (52 - value(play.cards[-1])) / 52
        return 1 + _TIE_BREAK * lowness / len(play.cards) ** 2

    found: dict[tuple[object, ...], Split] = {}
    for _, split in sorted(Splitter(cards, rules, cost).every(), key=lambda priced: priced[0]):
        ordered = tuple(sorted(split, key=lambda play: (-len(play.cards), play.strength)))
        shape = tuple((play.kind, len(play.cards) < 5 and play.cards[0].rank) for play in ordered)
        found.setdefault(shape, ordered)
        if len(found) == limit:
            break
    return tuple(found.values())


def fewest_plays(hand: CardsLike, rules: Rules | None = None) -> int:
    """How many plays it takes to get rid of a hand.

    >>> fewest_plays("3C 3S 3H 4C 5C 6C 7C 7D 9S JH KC AD 2D")
    7
    """
    return len(splits(hand, rules, limit=1)[0])


class Splitter:
    """Splits one hand, or any part of it, at a given cost for each play.

    Parts are bit masks with four bits to a rank. Once the five-card hands are chosen, each rank
    can be split on its own, so only the five-card hands need a search. Plays of four cards, where
    they are allowed, are searched with them.
    """

    def __init__(self, hand: Cards, rules: Rules, cost: Callable[[Play], float]) -> None:
        order = ranking(rules)
        hand = order.sort(hand)
        self.whole = mask(hand)
        self._fives: list[tuple[int, float, Play]] = []
        self._of_rank: dict[int, Priced] = {0: (0.0, ())}
        self._loose_costs: dict[int, float] = {}
        self._cheapest: dict[int, Priced] = {}
        self._ranks = sorted({15 << (card.index & ~3) for card in hand})
        for size in order.sizes:
            for play in plays_of_size(hand, size, order):
                if size >= 4:
                    self._fives.append((mask(play.cards), cost(play), play))
                else:
                    self._add_matched(play, cost(play))

    def cheapest(self, part: int) -> Priced:
        """A cheap split, from a search of only the most promising five-card hands at each step."""
        if part not in self._cheapest:
            best = self._loose(part)
            if part.bit_count() >= 4:
                fitting = [five for five in self._fives if five[0] & part == five[0]]
                for used, cost, play in nsmallest(
                    _BEAM, fitting, key=lambda five: five[1] + self.loose_cost(part ^ five[0])
                ):
                    rest_cost, rest = self.cheapest(part ^ used)
                    if cost + rest_cost < best[0]:
                        best = cost + rest_cost, (play, *rest)
            self._cheapest[part] = best
        return self._cheapest[part]

    def every(self) -> Iterator[Priced]:
        """One split for each set of cards that five-card hands can use up."""
        seen: set[int] = set()

        def extend(
            part: int, spent: float, chosen: Split, fives: list[tuple[int, float, Play]]
        ) -> Iterator[Priced]:
            rest_cost, rest = self._loose(part)
            yield spent + rest_cost, chosen + rest
            for place, (used, cost, play) in enumerate(fives):
                if part ^ used not in seen:
                    seen.add(part ^ used)
                    later = [five for five in fives[place + 1 :] if not five[0] & used]
                    yield from extend(part ^ used, spent + cost, (*chosen, play), later)

        return extend(self.whole, 0.0, (), self._fives)

    def loose_cost(self, part: int) -> float:
        """The cost of a part played as singles, pairs and triples only."""
        if part not in self._loose_costs:
            self._loose_costs[part] = sum([self._of_rank[part & rank][0] for rank in self._ranks])
        return self._loose_costs[part]

    def _loose(self, part: int) -> Priced:
        plays = [play for rank in self._ranks for play in self._of_rank[part & rank][1]]
        return self.loose_cost(part), tuple(plays)

    def _add_matched(self, play: Play, cost: float) -> None:
        """Offer a single, pair or triple to every set of its rank's cards that holds it."""
        used = mask(play.cards)
        others = self.whole & (15 << (play.cards[0].index & ~3)) & ~used
        rest = others
        while True:
            if rest in self._of_rank:
                rest_cost, plays = self._of_rank[rest]
                known = self._of_rank.get(rest | used)
                if known is None or cost + rest_cost < known[0]:
                    self._of_rank[rest | used] = cost + rest_cost, (*plays, play)
            if not rest:
                return
            rest = (rest - 1) & others
