"""Pusoy Dos in the catalog."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pusoy import coach
from pusoy.bots import dos as bots
from pusoy.cards import Card, Cards
from pusoy.catalog.base import Entry, Reason, ReviewJob, Shown
from pusoy.coach import dos_review, lessons
from pusoy.dos import PASS, Deal, Move, Rules, View, scoring
from pusoy.dos.game import GAME, Action
from pusoy.dos.labels import label, laid_out
from pusoy.errors import IllegalMoveError
from pusoy.game import Bot, Goal


class DosMove(Shown):
    cards: list[str]
    """Empty for a pass."""
    label: str


class DosTurn(Shown):
    seat: int
    move: DosMove
    leads: bool


class DosScore(Shown):
    cards: list[str]
    multiplier: int
    points: int


class DosScreen(Shown):
    game: Literal["dos"] = "dos"
    seat: int | None
    hand: list[str]
    """Lowest first."""
    suit_order: str
    counts: list[int]
    turn: int | None
    table: DosMove | None
    table_seat: int | None
    passed: list[int]
    passing_locks: bool
    history: list[DosTurn]
    opening_card: str | None
    plays: list[DosMove]
    """Every legal play; none out of turn."""
    can_pass: bool
    scores: list[DosScore] | None
    """By seat, once the deal is over."""


class DosPreview(Shown):
    game: Literal["dos"] = "dos"
    label: str | None
    refusal: Reason | None


class DosHint(DosMove):
    reason: str | None
    """Never None for the best move."""


class DosAdvice(Shown):
    game: Literal["dos"] = "dos"
    topic: Literal["move"] = "move"
    moves: list[DosHint]
    """Every legal move, the best first."""


class DosPlan(Shown):
    plays: list[DosMove]


class DosPlans(Shown):
    game: Literal["dos"] = "dos"
    topic: Literal["plan"] = "plan"
    plans: list[DosPlan]
    """Fewest plays first."""


class DosTracker(Shown):
    game: Literal["dos"] = "dos"
    topic: Literal["tracker"] = "tracker"
    gone: list[str]
    unseen: list[str]
    """In another hand, or never dealt."""
    twos: list[str]
    aces: list[str]
    """Both are the unseen ones."""
    unbeatable: list[DosMove]


class DosDecision(Shown):
    step: int
    """The frame before it."""
    made: DosMove
    best: DosMove
    reason: str
    lost: float
    error: float
    is_mistake: bool
    is_forced: bool
    win_chance: float


class DosChance(Shown):
    step: int
    chance: float


class DosReview(Shown):
    game: Literal["dos"] = "dos"
    decisions: list[DosDecision]
    chances: list[DosChance]
    moments: list[int]
    """The steps of up to three mistakes, the costliest, in the order played."""
    lost: float
    """By mistakes alone."""


class DosEntry(Entry[View, Action]):
    game = GAME
    levels = bots.LEVELS
    timers = (10, 20, 30, 60)
    usual_timer = 30
    lesson = lessons.DOS

    def bot(
        self, level: str, seed: int | None = None, *, goal: Goal = "points", effort: float = 1.0
    ) -> Bot[View, Action]:
        return bots.dos_bot(level, seed, goal=goal, effort=effort)

    def is_ready(self, level: str) -> bool:
        return bots.is_ready(level)

    def warm_up(self) -> None:
        bots.warm_up()

    def on_timeout(self, view: View, draft: Action | None) -> Action:
        moves = view.legal_moves()
        return PASS if PASS in moves else moves[0]

    def screen(self, view: View, language: str) -> DosScreen:
        moves, history = view.legal_moves(), _history(view, language)
        return DosScreen(
            seat=view.seat,
            hand=[card.rank + card.suit for card in view.hand],
            suit_order=view.rules.suit_order,
            counts=list(view.counts),
            turn=view.turn,
            table=show_move(view.table, view.rules, language) if view.table else None,
            table_seat=view.table_seat,
            passed=sorted(view.passed),
            passing_locks=view.rules.passing == "lockout",
            history=history,
            opening_card=str(view.opening_card) if view.opening_card else None,
            plays=[show_move(move, view.rules, language) for move in moves if move.cards],
            can_pass=bool(moves) and not moves[-1].cards,
            scores=_scores(view),
        )

    def preview(self, view: View, action: Action, language: str) -> DosPreview:
        name = None
        try:
            move = view.name(action.cards) if action.cards else PASS
            name = label(move, view.rules).render(language)
            view.check(action.cards)
        except IllegalMoveError as error:
            return DosPreview(label=name, refusal=Reason.of(error, language))
        return DosPreview(label=name, refusal=None)

    def advice(self, view: View, goal: Goal, language: str, effort: float = 1.0) -> DosAdvice:
        found = coach.hint(view, goal=goal, strong=self.is_ready(self.levels[-1]), effort=effort)
        return show_hints(found, view.rules, language)

    def plan(self, view: View, language: str) -> DosPlans:
        return self.study(view.hand, view.rules, language)

    def tracker(self, view: View, language: str) -> DosTracker:
        tracker = coach.Tracker(view)
        return DosTracker(
            gone=_names(tracker.gone),
            unseen=_names(tracker.unseen),
            twos=_names(tracker.out("2")),
            aces=_names(tracker.out("A")),
            unbeatable=[show_move(play, view.rules, language) for play in tracker.unbeatable()],
        )

    def study(self, hand: Cards, rules: Rules, language: str, *, banker: bool = False) -> DosPlans:
        return DosPlans(
            plans=[
                DosPlan(plays=[show_move(play, rules, language) for play in plan])
                for plan in coach.plans(hand, rules)
            ]
        )

    def review(self, states: Sequence[Deal], seat: int, goal: Goal, language: str) -> ReviewJob:
        final = states[-1]
        return ReviewJob(
            dos_review.review_steps(states, seat, goal),
            lambda found: _review(dos_review.summarise(final, seat, found), final.rules, language),
        )


def show_hints(found: Iterable[coach.Suggestion], rules: Rules, language: str) -> DosAdvice:
    return DosAdvice(
        moves=[
            DosHint(
                **dict(show_move(one.move, rules, language)),
                reason=one.reason.render(language) if one.reason else None,
            )
            for one in found
        ]
    )


def _review(review: coach.Review, rules: Rules, language: str) -> DosReview:
    return DosReview(
        decisions=[
            DosDecision(
                step=one.step,
                made=show_move(one.made, rules, language),
                best=show_move(one.best, rules, language),
                reason=one.reason.render(language),
                lost=one.lost,
                error=one.error,
                is_mistake=one.is_mistake,
                is_forced=one.is_forced,
                win_chance=one.win_chance,
            )
            for one in review.decisions
        ],
        chances=[DosChance(step=step, chance=chance) for step, chance in review.chances],
        moments=list(review.moments),
        lost=review.lost,
    )


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


@lru_cache(maxsize=8192)
def show_move(move: Move, rules: Rules, language: str) -> DosMove:
    cards = [str(card) for card in laid_out(move, rules)]
    return DosMove(cards=cards, label=label(move, rules).render(language))


class _Past(NamedTuple):
    turns: tuple[tuple[int, Move], ...]
    rules: Rules
    language: str

    def __hash__(self) -> int:
        # A deal's turns are the same objects from one move to the next, and slow to hash.
        return id(self.turns[-1])


def _history(view: View, language: str) -> list[DosTurn]:
    return _turns(_Past(view.history, view.rules, language)) if view.history else []


@lru_cache(maxsize=4096)
def _turns(past: _Past) -> list[DosTurn]:
    """Kept, so that a move adds one turn for all seats rather than redoing every turn for each."""
    turns, rules, language = past
    earlier = _turns(_Past(turns[:-1], rules, language)) if turns[1:] else []
    seat, move = turns[-1]
    last_to_play = next((turn.seat for turn in reversed(earlier) if turn.move.cards), None)
    # A seat only follows its own play once the table has cleared.
    leads = last_to_play in (None, seat)
    return [*earlier, DosTurn(seat=seat, move=show_move(move, rules, language), leads=leads)]


def _scores(view: View) -> list[DosScore] | None:
    if view.revealed is None:
        return None
    return [
        DosScore(
            cards=[str(card) for card in hand],
            multiplier=scoring.multiplier(len(hand), view.rules),
            points=points,
        )
        for hand, points in zip(view.revealed, scoring.points(view.counts, view.rules), strict=True)
    ]
