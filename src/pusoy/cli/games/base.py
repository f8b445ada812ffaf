"""What ``pusoy play`` and ``pusoy replay`` need from each game."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pusoy.cards import Card, Cards
from pusoy.errors import IllegalMoveError
from pusoy.game import Result
from pusoy.record.lines import folded
from pusoy.text import Text

_RANKS_ONLY = re.compile("[2-9TJQKA]+")


class Decision(ABC):
    """One turn at the keyboard. It works from the player's view alone."""

    @abstractmethod
    def show(self) -> None:
        """Print what the player needs in order to decide."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def hear(self, typed: str) -> Any | None:
        """A legal action, or None to ask again. A `PusoyError` is a refusal to show."""


class Display(ABC):
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    @abstractmethod
    def action(self, view: Any, seat: int) -> bool:
        """Print what that seat has just done, if it is public, and say whether it was."""

    @abstractmethod
    def result(self, view: Any, result: Result) -> None: ...

    @abstractmethod
    def decision(self, view: Any, advise: Callable[[], Any]) -> Decision:
        """The turn of the view's seat. `advise` gives the coach's advice for it."""


def typed_ranks(typed: str) -> Counter[str] | None:
    """The ranks in text that names no suit, such as ``10 j q``; otherwise None."""
    ranks = re.sub("[ ,;-]", "", folded(typed).upper().replace("10", "T"))
    return Counter(ranks) if _RANKS_ONLY.fullmatch(ranks) else None


def first_of_ranks(ranks: Counter[str], hand: Iterable[Card]) -> Cards:
    """The first cards in the hand that have these ranks."""
    cards: list[Card] = []
    held = tuple(hand)
    for rank, wanted in ranks.items():
        found = [card for card in held if card.rank == rank]
        if len(found) < wanted:
            names = {"rank": Text(f"rank.{rank}"), "ranks": Text(f"ranks.{rank}")}
            code = "too_few_of_rank" if found else "none_of_rank"
            raise IllegalMoveError(code, count=len(found), **names)
        cards += found[:wanted]
    return tuple(cards)


def by_suit(cards: Iterable[Card], order: str) -> Cards:
    return tuple(sorted(cards, key=lambda card: order.index(card.suit)))
