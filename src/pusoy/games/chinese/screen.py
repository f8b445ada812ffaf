"""A deal of Pusoy as a client needs it."""

from __future__ import annotations

from typing import Literal

from typing_extensions import TypedDict

from pusoy.cards import names_of
from pusoy.chinese import View
from pusoy.chinese.rules import natural_pay
from pusoy.coach.chinese.reviews import review_setting
from pusoy.games.chinese.reveal import ChineseHand, ChineseReveal, show_hand, show_reveal
from pusoy.games.parts import Screens


class ChineseBest(TypedDict):
    """The solver's choice for a finished deal, beside the player's."""

    hand: ChineseHand
    expected: float
    own_expected: float
    """Both are points from each opponent, on average over the hands that they might have held."""
    points: int
    """What it would have scored against the hands that they did hold."""


class _Common(TypedDict):
    game: Literal["chinese"]
    banker: int | None
    ready: tuple[bool, ...]
    surrender_units: int
    """0 where surrender is not allowed."""
    reveal: ChineseReveal | None


class _Own(TypedDict):
    seat: int | None
    hand: list[str]
    """Highest first."""
    natural: ChineseHand | None
    """What this seat could declare."""
    natural_units: int
    submitted: ChineseHand | None
    best: ChineseBest | None


class ChineseScreen(_Common, _Own):
    pass


class ChineseScreens(Screens[View]):
    def __init__(self, language: str) -> None:
        self._language = language
        self._own: dict[int | None, _Own] = {}

    def common(self, view: View) -> _Common:
        hands = view.revealed
        return {
            "game": "chinese",
            "banker": view.banker,
            "ready": view.ready,
            "surrender_units": view.rules.surrender,
            "reveal": show_reveal(hands, view.comparisons, self._language) if hands else None,
        }

    def own(self, view: View) -> _Own:
        own = self._own.get(view.seat)
        if own is None:
            natural = view.natural
            own = self._own[view.seat] = {
                "seat": view.seat,
                "hand": names_of(view.hand),
                "natural": show_hand(natural, self._language) if natural else None,
                "natural_units": natural_pay(natural.kind, view.rules) if natural else 0,
                "submitted": None,
                "best": None,
            }
        if view.submitted and not own["submitted"]:
            own["submitted"] = show_hand(view.submitted, self._language)
        if view.revealed and view.seat is not None and not own["best"]:
            own["best"] = _best(view, self._language)
        return own


def _best(view: View, language: str) -> ChineseBest:
    review = review_setting(view)
    return {
        "hand": show_hand(review.best, language),
        "expected": review.best_expected / review.opponents,
        "own_expected": review.expected / review.opponents,
        "points": review.best_points,
    }
