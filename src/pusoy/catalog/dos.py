"""Pusoy Dos in the catalog."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

from pusoy.bots import dos as bots
from pusoy.bots.dos.normal import NormalBot
from pusoy.catalog.base import Entry, Reason, Shown
from pusoy.dos import PASS, Move, Rules, View, scoring
from pusoy.dos.game import GAME, Action
from pusoy.dos.labels import label
from pusoy.dos.ranking import ranking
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


class DosAdvice(Shown):
    game: Literal["dos"] = "dos"
    moves: list[DosMove]


class DosEntry(Entry[View, Action]):
    game = GAME
    levels = bots.LEVELS
    timers = (10, 20, 30, 60)
    usual_timer = 30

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
        moves = view.legal_moves()
        return DosScreen(
            seat=view.seat,
            hand=[str(card) for card in view.hand],
            suit_order=view.rules.suit_order,
            counts=list(view.counts),
            turn=view.turn,
            table=show_move(view.table, view.rules, language) if view.table else None,
            table_seat=view.table_seat,
            passed=sorted(view.passed),
            passing_locks=view.rules.passing == "lockout",
            history=_history(view, language),
            opening_card=str(view.opening_card) if view.opening_card else None,
            plays=[show_move(move, view.rules, language) for move in moves if move.cards],
            can_pass=PASS in moves,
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

    def advice(self, view: View, goal: Goal, language: str) -> DosAdvice:
        moves = NormalBot(goal).ranked(view)
        return DosAdvice(moves=[show_move(move, view.rules, language) for move in moves])


@lru_cache(maxsize=8192)
def show_move(move: Move, rules: Rules, language: str) -> DosMove:
    cards = list(move.cards)
    if move.kind.startswith("straight"):
        order = ranking(rules)
        run = order.runs[order.run_places[frozenset(card.rank for card in cards)]]
        cards.sort(key=lambda card: run.index(card.rank))
    return DosMove(cards=[str(card) for card in cards], label=label(move, rules).render(language))


def _history(view: View, language: str) -> list[DosTurn]:
    turns = []
    last_to_play = None
    for seat, move in view.history:
        # A seat only follows its own play once the table has cleared.
        leads = last_to_play in (None, seat)
        turns.append(DosTurn(seat=seat, move=show_move(move, view.rules, language), leads=leads))
        if move.cards:
            last_to_play = seat
    return turns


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
