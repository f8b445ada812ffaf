"""A deal of Pusoy Dos as a client needs it, with labels and legal plays spelled out."""

from __future__ import annotations

from functools import cache
from typing import Literal, TypedDict

from pusoy.cards import names_of
from pusoy.dos import Move, Rules, View, scoring
from pusoy.dos.labels import laid_out, named_after, wording
from pusoy.games.parts import Screens
from pusoy.games.shown import Shown, encoded_once


class DosMove(TypedDict):
    cards: list[str]
    """Empty for a pass."""
    label: str


class DosTurn(Shown):
    seat: int
    move: DosMove
    leads: bool


class DosScore(TypedDict):
    cards: list[str]
    multiplier: int
    points: int


class DosScreen(Shown, kw_only=True):
    game: Literal["dos"] = "dos"
    suit_order: str
    counts: tuple[int, ...]
    turn: int | None
    table: DosMove | None
    table_seat: int | None
    passed: list[int]
    passing_locks: bool
    scores: list[DosScore] | None
    """By seat, once the deal is over."""
    seat: int | None
    hand: list[str]
    """Lowest first."""
    opening_card: str | None
    plays: list[DosMove]
    """Every legal play; none out of turn."""
    can_pass: bool
    history: tuple[DosTurn, ...]


class DosScreens(Screens[View]):
    def __init__(self, language: str) -> None:
        self._language = language
        self._history: tuple[DosTurn, ...] = ()
        """A move adds only its own turn."""
        self._encoded_history: tuple[DosTurn, ...] = ()
        self._last_play: DosTurn | None = None

    def draw(self, view: View) -> DosScreen:
        new_turns = view.history[len(self._history) :]
        for seat, move in new_turns:
            # A seat only follows its own play once the table has cleared.
            leads = self._last_play is None or self._last_play.seat == seat
            turn = DosTurn(seat, show_move(move, view.rules, self._language), leads)
            self._history += (turn,)
            if move.cards:
                self._last_play = turn
        if new_turns:
            self._encoded_history = encoded_once(self._history)
        moves = view.legal_moves()
        return DosScreen(
            suit_order=view.rules.suit_order,
            counts=view.counts,
            turn=view.turn,
            table=self._last_play.move if view.table and self._last_play else None,
            table_seat=view.table_seat,
            passed=sorted(view.passed),
            passing_locks=view.rules.passing == "lockout",
            scores=_scores(view),
            seat=view.seat,
            hand=names_of(view.hand),
            opening_card=str(view.opening_card) if view.opening_card else None,
            plays=[show_move(one, view.rules, self._language) for one in moves if one.cards],
            can_pass=bool(moves) and not moves[-1].cards,
            history=self._encoded_history,
        )


def show_move(move: Move, rules: Rules, language: str) -> DosMove:
    label = _label(move.kind, named_after(move, rules), language)
    return {"cards": names_of(laid_out(move, rules)), "label": label}


@cache
def _label(kind: str, card: int, language: str) -> str:
    return wording(kind, card).render(language)


def _scores(view: View) -> list[DosScore] | None:
    if view.revealed is None:
        return None
    return [
        {
            "cards": names_of(hand),
            "multiplier": scoring.multiplier(len(hand), view.rules),
            "points": points,
        }
        for hand, points in zip(view.revealed, scoring.points(view.counts, view.rules), strict=True)
    ]
