"""Counting cards exactly: what has gone, what is still out, and what it could beat."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import permutations

from pusoy.cards import DECK, RANKS, SUITS, Cards, CardsLike, parse_rank
from pusoy.dos import Play, View, classify, plays_in
from pusoy.dos.plays import as_play, tops
from pusoy.dos.ranking import ranking
from pusoy.game import check_view


class Tracker:
    """What a seat of Pusoy Dos can count. Cards are lowest first.

    >>> from pusoy.dos import Deal
    >>> deal = Deal.start(["5C 2H", "6C 2D"], leader=1).play("2D")
    >>> tracker = Tracker(deal.view(0))
    >>> tracker.out("2"), tracker.unbeatable()
    ((<Card 2C>, <Card 2S>), (<Play single 2H>,))
    """

    def __init__(self, view: View) -> None:
        check_view(view, View, "dos")
        self._view = view
        self._order = ranking(view.rules)
        self._longest = max(held for seat, held in enumerate(view.counts) if seat != view.seat)
        self.gone: Cards = self._order.sort(view.played)
        self.unseen: Cards = self._order.sort({*DECK} - {*view.hand, *self.gone})
        """In another hand, or never dealt."""

    def out(self, rank: str) -> Cards:
        """The unseen cards of one rank."""
        rank = parse_rank(rank)
        return tuple(card for card in self.unseen if card.rank == rank)

    def can_be_beaten(self, play: CardsLike) -> bool:
        """Whether the unseen cards hold an answer that some other hand is long enough for."""
        rules = self._view.rules
        known = play if isinstance(play, Play) else as_play(play, rules)
        return any(tops(threat, known, rules) for threat in self._threats)

    def unbeatable(self) -> tuple[Play, ...]:
        """The hand's plays that nothing can beat, fewest cards first.

        One stands for the pairs of a rank, one for its triples, and one for each kind of
        longer play: the highest.
        """
        found: dict[object, Play] = {}
        for play in plays_in(self._view.hand, self._view.rules):
            if not self.can_be_beaten(play):
                top, size = play.cards[-1], len(play.cards)
                found[top if size == 1 else (size, play.kind if size >= 4 else top.rank)] = play
        return tuple(found.values())

    def __repr__(self) -> str:
        return f"<Tracker seat {self._view.seat}: {len(self.gone)} gone, {len(self.unseen)} unseen>"

    @cached_property
    def _threats(self) -> list[Play]:
        """The highest play of each kind and size that another seat could hold."""
        best: dict[tuple[str, int], Play] = {}
        for cards in self._candidates():
            if len(cards) <= self._longest and (play := classify(cards, self._view.rules)):
                known = best.setdefault(key := (play.kind, len(cards)), play)
                best[key] = play if play.strength > known.strength else known
        return list(best.values())

    def _candidates(self) -> Iterator[Cards]:
        """A few sets of unseen cards, among which is the best play of each size."""
        by_rank = {rank: cards for rank in RANKS if (cards := self.out(rank))}
        for cards in by_rank.values():
            yield from (cards[-size:] for size in range(1, 5))
        pairs = [cards[-2:] for cards in by_rank.values() if len(cards) >= 2]
        yield sum(pairs[-2:], ())
        for main, rest in permutations(by_rank.values(), 2):
            if len(main) >= 3:
                yield main + rest[: 5 - len(main)]
        suits = [tuple(card for card in self.unseen if card.suit == suit) for suit in SUITS]
        yield from (suited[-5:] for suited in suits)
        for run in self._order.runs:
            yield tuple(by_rank[rank][-1] for rank in run if rank in by_rank)
            yield from (tuple(card for card in suited if card.rank in run) for suited in suits)
