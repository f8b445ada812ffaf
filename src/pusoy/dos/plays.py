"""What a set of cards is, what it beats, and which plays a hand holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, product
from typing import TypeAlias

from pusoy.cards import Card, Cards, CardsLike, parse_cards
from pusoy.dos.ranking import Ranking, ranking
from pusoy.dos.rules import Rules
from pusoy.errors import IllegalMoveError
from pusoy.options import as_rules
from pusoy.text import quoted

SIZES = (1, 2, 3, 5)
_MATCHED_KINDS = {1: "single", 2: "pair", 3: "triple"}
_KIND_STEP = 1 << 16  # above any strength within a kind


@dataclass(frozen=True, slots=True)
class Play:
    """Cards that may be played together. `classify` makes one, and it goes wherever cards do."""

    cards: Cards
    """Lowest first."""
    kind: str
    strength: int = field(compare=False)
    """Among plays of as many cards, under the rules that classified them, higher is better."""

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        return f"<Play {self.kind} {self}>"


@dataclass(frozen=True, slots=True)
class Pass:
    """The move that plays no cards. `PASS` is the only one needed."""

    cards: Cards = field(default=(), init=False)
    kind: str = field(default="pass", init=False)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return "pass"

    def __repr__(self) -> str:
        return "<Pass>"


PASS = Pass()
Move: TypeAlias = Play | Pass


def cards_of_move(move: CardsLike) -> Cards:
    """The cards of a move, however it is given. A pass, or the word, has none."""
    return () if isinstance(move, str) and move.strip().lower() == "pass" else parse_cards(move)


def classify(cards: CardsLike, rules: Rules | str | None = None) -> Play | None:
    """The play that these cards make, or None.

    >>> classify("JC QC KS AS 2C", Rules.preset("classic"))
    <Play straight JC QC KS AS 2C>
    >>> classify("JC QC KS AS 2C", Rules()) is None
    True
    """
    order = ranking(as_rules(Rules, rules))
    return _classify(order.sort(parse_cards(cards)), order)


def beats(play: CardsLike, other: CardsLike | None, rules: Rules | str | None = None) -> bool:
    """Whether `play` may be put on `other`. Any play beats None, the empty table.

    Cards that make no play under these rules raise `IllegalMoveError`.

    >>> beats("9D 9C", classify("9H 9S")), beats("3C", None)
    (True, True)
    """
    rules = as_rules(Rules, rules)
    played = as_play(play, rules)
    return other is None or tops(played, as_play(other, rules), rules)


def plays_in(hand: CardsLike, rules: Rules | str | None = None) -> tuple[Play, ...]:
    """Every play in a hand: fewest cards first, then weakest first.

    >>> plays_in("3C 3S KD")
    (<Play single 3C>, <Play single 3S>, <Play single KD>, <Play pair 3C 3S>)
    """
    order = ranking(as_rules(Rules, rules))
    cards = order.sort(parse_cards(hand))
    return tuple(play for size in SIZES for play in plays_of_size(cards, size, order))


def tops(play: Play, other: Play, rules: Rules) -> bool:
    """`beats`, for plays known to have been classified under these rules."""
    if len(play.cards) == len(other.cards):
        return play.strength > other.strength
    return play.kind == "four-of-a-kind" and can_be_bombed(other, rules)


def can_be_bombed(play: Play, rules: Rules) -> bool:
    return rules.bomb_twos and play.kind == "single" and play.cards[0].rank == "2"


@lru_cache(maxsize=2048)
def plays_of_size(hand: Cards, size: int, order: Ranking) -> tuple[Play, ...]:
    """The plays of `size` cards in a sorted hand, weakest first, then lowest cards first."""
    plays = [play for cards in _candidates(hand, size, order) if (play := _classify(cards, order))]
    plays.sort(key=lambda play: (play.strength, [order.value(card) for card in play.cards]))
    return tuple(plays)


def top_of_run(cards: Cards, order: Ranking) -> Card:
    """The card of a straight whose suit breaks a tie."""
    top = order.runs[order.run_places[frozenset(card.rank for card in cards)]][-1]
    return next(card for card in cards if card.rank == top)


def as_play(play: CardsLike | None, rules: Rules) -> Play:
    """`play` as these rules see it: it may have been classified at another table."""
    cards = () if play is None else cards_of_move(play)  # None is classify's "no play"
    if (seen := classify(cards, rules)) is None:
        raise IllegalMoveError("not_a_play", cards=cards or quoted(str(play)))
    return seen


def _candidates(hand: Cards, size: int, order: Ranking) -> Iterator[Cards]:
    by_rank: dict[str, list[Card]] = defaultdict(list)
    by_suit: dict[str, list[Card]] = defaultdict(list)
    for card in hand:
        by_rank[card.rank].append(card)
        by_suit[card.suit].append(card)
    groups = list(by_rank.values())
    if size < 5:
        for group in groups:
            yield from combinations(group, size)
        return
    for suited in by_suit.values():
        yield from combinations(suited, 5)
    for run in order.runs:
        for cards in product(*(by_rank[rank] for rank in run)):
            if any(card.suit != cards[0].suit for card in cards):  # suited runs came above
                yield order.sort(cards)
    for group, other in product((group for group in groups if len(group) >= 3), groups):
        if other is not group:
            for count in (3, 4):
                for main, rest in product(
                    combinations(group, count), combinations(other, 5 - count)
                ):
                    yield order.sort(main + rest)


def _classify(cards: Cards, order: Ranking) -> Play | None:
    if len(cards) in _MATCHED_KINDS:
        if cards[0].rank != cards[-1].rank:
            return None
        top = order.values[cards[-1].index]
        return Play(cards, _MATCHED_KINDS[len(cards)], top // 4 if len(cards) == 3 else top)
    if len(cards) != 5 or (hand := _five_card_hand(cards, order)) is None:
        return None
    kind, strength = hand
    return Play(cards, kind, order.five_card_kinds.index(kind) * _KIND_STEP + strength)


def _five_card_hand(cards: Cards, order: Ranking) -> tuple[str, int] | None:
    ranks = frozenset(card.rank for card in cards)
    if len(ranks) == 2:
        # Sorted, the middle card belongs to the three or the four.
        kind = "four-of-a-kind" if cards[1].rank == cards[3].rank else "full-house"
        return kind, order.value(cards[2]) // 4
    if len(ranks) < 5:
        return None
    suited = len({card.suit for card in cards}) == 1
    if (place := order.run_places.get(ranks)) is not None:
        strength = place * 4 + order.value(top_of_run(cards, order)) % 4
        return "straight-flush" if suited else "straight", strength
    return ("flush", _flush_strength(cards, order)) if suited else None


def _flush_strength(cards: Cards, order: Ranking) -> int:
    top = order.value(cards[-1])
    if order.flushes == "top-card":
        return top
    # As a number, a set of ranks compares from its top rank down.
    ranks = sum(1 << (order.value(card) // 4) for card in cards)
    return (top % 4) << 13 | ranks if order.flushes == "suit-first" else ranks << 2 | top % 4
