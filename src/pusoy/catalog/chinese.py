"""Pusoy in the catalog."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from pusoy import chinese
from pusoy.bots import chinese as bots
from pusoy.cards import Cards
from pusoy.catalog.base import Entry, Reason, ReviewJob, Shown, StepT
from pusoy.catalog.chinese_reveal import ChineseHand, ChineseReveal, show_hand, show_reveal
from pusoy.chinese import DECLARE, SURRENDER, Action, Deal, Rules, Setting, View
from pusoy.chinese.game import GAME
from pusoy.chinese.labels import out_of_order
from pusoy.chinese.rules import natural_pay
from pusoy.coach import lessons
from pusoy.coach.setting_review import SETTINGS_OFFERED, SettingReview, review_setting, solve
from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.game import Bot, Goal


class ChineseBest(Shown):
    """The solver's choice for a finished deal, beside the player's."""

    hand: ChineseHand
    expected: float
    own_expected: float
    """Both are points from each opponent, on average over the hands that they might have held."""
    points: int
    """What it would have scored against the hands that they did hold."""


class ChineseScreen(Shown):
    game: Literal["chinese"] = "chinese"
    seat: int | None
    hand: list[str]
    """Highest first."""
    banker: int | None
    ready: list[bool]
    natural: ChineseHand | None
    """What this seat could declare."""
    natural_units: int
    surrender_units: int
    """0 where surrender is not allowed."""
    submitted: ChineseHand | None
    reveal: ChineseReveal | None
    best: ChineseBest | None


class ChinesePreview(Shown):
    game: Literal["chinese"] = "chinese"
    hand: ChineseHand | None
    out_of_order: list[str]
    """The names of the two rows at fault in a mis-set."""
    refusal: Reason | None


class ChineseArrangement(Shown):
    hand: ChineseHand
    expected: float
    win_chances: list[float]


class ChineseAdvice(Shown):
    game: Literal["chinese"] = "chinese"
    settings: list[ChineseArrangement]
    instead: Literal["declare", "surrender"] | None
    """Set when that is worth more than the best setting."""
    expected: float
    """What the best action is worth."""


class ChineseReview(Shown):
    """Figures are totals over the opponents: points = best_expected + choice + luck."""

    game: Literal["chinese"] = "chinese"
    made: ChineseHand
    best: ChineseHand
    points: int
    best_points: int
    """What the best would have scored against the hands that were shown."""
    expected: float
    best_expected: float
    choice: float
    luck: float
    is_mistake: bool


class ChineseEntry(Entry[View, Action]):
    game = GAME
    levels = bots.LEVELS
    timers = (45, 60, 90, 120, 180, 300)
    usual_timer = 90
    lesson = lessons.CHINESE

    def bot(
        self, level: str, seed: int | None = None, *, goal: Goal = "points", effort: float = 1.0
    ) -> Bot[View, Action]:
        return bots.chinese_bot(level, seed, goal=goal, effort=effort)

    def warm_up(self) -> None:
        bots.warm_up()

    def on_timeout(self, view: View, draft: Action | None) -> Action:
        if isinstance(draft, Setting) and draft.is_legal:
            return draft
        advice = solve(view)
        return DECLARE if advice.action == DECLARE else advice[0].setting

    def check_draft(self, view: View, draft: Action) -> None:
        if not isinstance(draft, Setting):
            raise PusoyError("draft_is_a_setting")
        for card in draft.cards:
            if card not in view.hand:
                raise IllegalMoveError("card_not_held", card=card)

    def screen(self, view: View, language: str) -> ChineseScreen:
        natural, revealed = _natural(view.hand, view.rules), view.revealed
        return ChineseScreen(
            seat=view.seat,
            hand=[card.rank + card.suit for card in view.hand],
            banker=view.banker,
            ready=list(view.ready),
            natural=show_hand(natural, language) if natural else None,
            natural_units=natural_pay(natural.kind, view.rules) if natural else 0,
            surrender_units=view.rules.surrender,
            submitted=None if view.submitted is None else _show_hand(view.submitted, language),
            reveal=_show_reveal(revealed, view.comparisons, language) if revealed else None,
            best=_best(view, language),
        )

    def preview(self, view: View, action: Action, language: str) -> ChinesePreview:
        hand, refusal = None, None
        try:
            hand = show_hand(view.check(action), language)
        except PusoyError as error:
            refusal = Reason.of(error, language)
        if not isinstance(action, Setting):
            return ChinesePreview(hand=hand, out_of_order=[], refusal=refusal)
        return ChinesePreview(
            hand=show_hand(action, language),
            out_of_order=list(out_of_order(action) or ()),
            refusal=refusal,
        )

    def advice(self, view: View, goal: Goal, language: str, effort: float = 1.0) -> ChineseAdvice:
        return self.plan(view, language)

    def plan(self, view: View, language: str) -> ChineseAdvice:
        return _advice(solve(view), language)

    def study(
        self, hand: Cards, rules: Rules, language: str, *, banker: bool = False
    ) -> ChineseAdvice:
        return _advice(bots.arrange(hand, rules, count=SETTINGS_OFFERED, banker=banker), language)

    def review(self, states: Sequence[Deal], seat: int, goal: Goal, language: str) -> ReviewJob:
        view = states[-1].view(seat)
        return ReviewJob(
            [lambda: review_setting(view, goal=goal)], lambda found: _review(found[0], language)
        )

    def before_retry(
        self, actions: Sequence[tuple[int, StepT]], seat: int, step: int
    ) -> Sequence[tuple[int, StepT]]:
        """All set at once, so whatever the step, the others' settings stand."""
        return [action for action in actions if action[0] != seat]


# A screen is drawn for every seat after every action, and these come out the same each time.
_show_hand = lru_cache(maxsize=2048)(show_hand)
_show_reveal = lru_cache(maxsize=16)(show_reveal)


@lru_cache(maxsize=4096)
def _natural(hand: Cards, rules: Rules) -> chinese.Natural | None:
    return chinese.natural(hand, rules) if hand else None


def _advice(advice: bots.Advice, language: str) -> ChineseAdvice:
    action = advice.action
    return ChineseAdvice(
        settings=[
            ChineseArrangement(
                hand=show_hand(one.setting, language),
                expected=one.expected_units,
                win_chances=list(one.win_chances),
            )
            for one in advice
        ],
        instead="declare" if action == DECLARE else "surrender" if action == SURRENDER else None,
        expected=advice.expected_units,
    )


def _best(view: View, language: str) -> ChineseBest | None:
    if view.revealed is None or view.seat is None:
        return None
    review = review_setting(view)
    return ChineseBest(
        hand=show_hand(review.best, language),
        expected=review.best_expected / review.opponents,
        own_expected=review.expected / review.opponents,
        points=review.best_points,
    )


def _review(review: SettingReview, language: str) -> ChineseReview:
    return ChineseReview(
        made=show_hand(review.made, language),
        best=show_hand(review.best, language),
        points=review.points,
        best_points=review.best_points,
        expected=review.expected,
        best_expected=review.best_expected,
        choice=review.choice,
        luck=review.luck,
        is_mistake=review.is_mistake,
    )
