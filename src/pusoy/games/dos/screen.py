"""A deal of Pusoy Dos as a client needs it, with labels and legal plays spelled out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Literal

from msgspec import Raw
from msgspec.json import encode
from typing_extensions import TypedDict

from pusoy.cards import names_of
from pusoy.dos import Move, Rules, View, scoring
from pusoy.dos.labels import laid_out, named_after, wording
from pusoy.games.parts import Screens


class DosMove(TypedDict):
    cards: list[str]
    """Empty for a pass."""
    label: str


class DosTurn(TypedDict):
    seat: int
    move: DosMove
    leads: bool


class DosScore(TypedDict):
    cards: list[str]
    multiplier: int
    points: int


class _Common(TypedDict):
    game: Literal["dos"]
    suit_order: str
    counts: tuple[int, ...]
    turn: int | None
    table: DosMove | None
    table_seat: int | None
    passed: list[int]
    passing_locks: bool
    scores: list[DosScore] | None
    """By seat, once the deal is over."""


class _Own(TypedDict):
    seat: int | None
    hand: list[str]
    """Lowest first."""
    opening_card: str | None
    plays: list[DosMove]
    """Every legal play; none out of turn."""
    can_pass: bool


class DosScreen(_Common, _Own):
    history: list[DosTurn]


class DosScreens(Screens[View]):
    def __init__(self, language: str) -> None:
        self._language = language
        self._history = b""
        """The turns written so far, each after a comma. A move adds only its own."""
        self._turns = 0
        self._last_play: DosMove | None = None
        self._last_to_play: int | None = None

    def common(self, view: View) -> Mapping[str, object]:
        for seat, move in view.history[self._turns :]:
            shown = show_move(move, view.rules, self._language)
            # A seat only follows its own play once the table has cleared.
            leads = self._last_to_play in (None, seat)
            turn: DosTurn = {"seat": seat, "move": shown, "leads": leads}
            self._history += b"," + encode(turn)
            self._turns += 1
            if move.cards:
                self._last_play, self._last_to_play = shown, seat
        common: _Common = {
            "game": "dos",
            "suit_order": view.rules.suit_order,
            "counts": view.counts,
            "turn": view.turn,
            "table": self._last_play if view.table else None,
            "table_seat": view.table_seat,
            "passed": sorted(view.passed),
            "passing_locks": view.rules.passing == "lockout",
            "scores": _scores(view),
        }
        return {**common, "history": Raw(b"[%b]" % self._history[1:])}

    def own(self, view: View) -> _Own:
        moves = view.legal_moves()
        can_pass = bool(moves) and not moves[-1].cards
        plays = moves[:-1] if can_pass else moves
        return {
            "seat": view.seat,
            "hand": names_of(view.hand),
            "opening_card": str(view.opening_card) if view.opening_card else None,
            "plays": [show_move(one, view.rules, self._language) for one in plays],
            "can_pass": can_pass,
        }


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
