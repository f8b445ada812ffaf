"""A seat's setting in a finished deal of Pusoy against the solver's, with luck set apart."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pusoy.bots import chinese as bots
from pusoy.cards import Cards
from pusoy.chinese import DECLARE, SURRENDER, Rules, Setting, Shown, View, score
from pusoy.errors import IllegalMoveError
from pusoy.game import Goal, check_view

SETTINGS_OFFERED = 3
LEAST_MISTAKE = 0.2
"""Points from each opponent."""


@dataclass(frozen=True, slots=True)
class SettingReview:
    """Figures are totals over the opponents: ``points == best_expected + choice + luck``."""

    made: Shown
    best: Shown
    opponents: int
    """How many hands this one was compared with."""
    points: int
    best_points: int
    """What the best would have scored against the hands that were shown."""
    expected: float
    best_expected: float

    @property
    def choice(self) -> float:
        """What the setting gave up, on average. It is never above 0."""
        return self.expected - self.best_expected

    @property
    def luck(self) -> float:
        return self.points - self.expected

    @property
    def is_mistake(self) -> bool:
        return -self.choice >= LEAST_MISTAKE * self.opponents


def review_setting(view: View, *, goal: Goal = "points") -> SettingReview:
    """Judge a seat by its view of a finished deal. Only `points` and `best_points` use hindsight.

    Where the `goal` is to win the deal, a surrender is never the best.
    """
    check_view(view, View, "chinese")
    seat, revealed, rules = view.seat, view.revealed, view.rules
    if revealed is None or view.points is None:
        raise IllegalMoveError("deal_not_over")
    if seat is None:
        raise IllegalMoveError("no_hand_to_set")
    advice, made = solve(view), revealed[seat]
    if isinstance(made, Setting):
        expected = bots.evaluate(made, rules, banker=view.banker == seat).expected_units
    else:
        expected = (advice.surrender_units if made == SURRENDER else advice.declare_units) or 0.0
    best: Shown = advice[0].setting
    best_expected = advice[0].expected_units
    if advice.action == DECLARE and view.natural:
        best, best_expected = view.natural, advice.expected_units
    elif advice.action == SURRENDER and goal != "win":
        best, best_expected = SURRENDER, advice.expected_units
    if expected >= best_expected - 1e-9:  # as good, perhaps with other suits
        best, best_expected = made, expected
    opponents = len(revealed) - 1 if view.banker in (None, seat) else 1
    table = [best if other == seat else hand for other, hand in enumerate(revealed)]
    return SettingReview(
        made=made,
        best=best,
        opponents=opponents,
        points=view.points[seat],
        best_points=score(table, rules, banker=view.banker)[seat],
        expected=expected * opponents,
        best_expected=best_expected * opponents,
    )


def solve(view: View) -> bots.Advice:
    """The solver's advice for a seat's hand."""
    return _solved(view.hand, view.rules, view.banker == view.seat)


@lru_cache(maxsize=4096)
def _solved(hand: Cards, rules: Rules, banker: bool) -> bots.Advice:
    return bots.arrange(hand, rules, count=SETTINGS_OFFERED, banker=banker)
