"""What a Pusoy Dos hand holds, as its player would count it, whichever way it is split."""

from __future__ import annotations

from collections import Counter

from pusoy.cards import SUITS, Cards, without
from pusoy.dos import Play, Rules
from pusoy.dos.ranking import ranking

_ALSO_COUNTS_AS = {"straight-flush": ("straight", "flush")}
_OF_ONE_RANK = {"pair": 2, "triple": 3, "four-of-a-kind": 4}


def gives_up(hand: Cards, play: Play, kind: str, rules: Rules) -> bool:
    """Whether a play of another kind leaves fewer pairs, say, or no straight at all.

    >>> from pusoy.cards import parse_cards
    >>> from pusoy.dos import classify
    >>> hand, two = parse_cards("3S 4S 7S JS QS 2S"), classify("2S")
    >>> gives_up(hand, two, "flush", Rules()), gives_up(hand[1:], two, "flush", Rules())
    (False, True)
    """
    if kind in (play.kind, *_ALSO_COUNTS_AS.get(play.kind, ())):
        return False
    rest = without(hand, play.cards)
    if size := _OF_ONE_RANK.get(kind):
        return _sets(rest, size) < _sets(hand, size)
    return _holds(hand, kind, rules) and not _holds(rest, kind, rules)


def _sets(cards: Cards, size: int) -> int:
    return sum(held // size for held in Counter(card.rank for card in cards).values())


def _holds(cards: Cards, kind: str, rules: Rules) -> bool:
    if kind in ("full-house", "two-pair"):
        sizes = Counter(card.rank for card in cards).values()
        has_enough = kind == "two-pair" or max(sizes, default=0) >= 3
        return has_enough and sum(size >= 2 for size in sizes) >= 2
    suits = [{card.rank for card in cards if card.suit == suit} for suit in SUITS]
    if kind == "flush":
        return max(map(len, suits)) >= 5
    groups = suits if kind == "straight-flush" else [{card.rank for card in cards}]
    return any(ranks.issuperset(run) for ranks in groups for run in ranking(rules).runs)
