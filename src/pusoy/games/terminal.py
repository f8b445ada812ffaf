"""What ``pusoy play``, ``replay`` and ``review`` need from each game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from pusoy.cards import Card, Cards
from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.game import Goal, Result
from pusoy.spelling import find_ranks, tidied
from pusoy.text import Text


class Prompt(ABC):
    """One turn at the keyboard. It works from the player's view alone."""

    @abstractmethod
    def show(self) -> None:
        """Print what the player needs in order to decide."""

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def read(self, typed: str) -> Any | None:
        """A legal action, or None to ask again. A `PusoyError` is a refusal to show."""


class Terminal(ABC):
    """One game in a terminal, for players of these names."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    @abstractmethod
    def show_action(self, view: Any, seat: int) -> bool:
        """Print what that seat has just done, if it is public, and say whether it was."""

    @abstractmethod
    def show_result(self, view: Any, result: Result) -> None: ...

    @abstractmethod
    def prompt(self, view: Any, goal: Goal) -> Prompt:
        """The turn of the view's seat. Its hints aim at `goal`."""

    def show_review(self, states: Sequence[Any], seat: int, goal: Goal) -> None:
        """Print a review. `states` is a finished deal before each action and at its end."""
        raise PusoyError("no_coach")

    def review_json(self, states: Sequence[Any], seat: int, goal: Goal) -> dict[str, Any]:
        raise PusoyError("no_coach")


def typed_ranks(typed: str) -> Counter[str] | None:
    """The ranks in text that names no suit, such as ``10 j q``; otherwise None."""
    return Counter(found.name for found in find_ranks(tidied(typed))) or None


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
