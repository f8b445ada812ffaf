"""Pusoy Dos behind the `Game` protocol."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from pusoy.cards import Cards, names_of, parse_cards
from pusoy.dos.deal import Deal
from pusoy.dos.plays import PASS
from pusoy.dos.rules import Rules
from pusoy.dos.view import View
from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.game import Game, Result
from pusoy.match import FORMATS


class Action(Protocol):
    """A `Move`, or cards that someone hopes are one."""

    @property
    def cards(self) -> Cards: ...


class _Attempt:
    def __init__(self, cards: Cards) -> None:
        self.cards = cards


class DosGame:
    name = "dos"
    rules_type = Rules
    formats = FORMATS

    def hand_size(self, rules: Rules) -> int:
        return rules.hand_size

    def start(
        self, hands: Sequence[Cards], rules: Rules, number: int = 0, last_winner: int | None = None
    ) -> Deal:
        return Deal.start(hands, rules, leader=last_winner if rules.opener == "winner" else None)

    def pending(self, state: Deal) -> Mapping[int, int]:
        return {} if state.is_over else {state.turn: len(state.history)}

    def parse_action(self, data: object) -> Action:
        fields = data if isinstance(data, Mapping) else {}
        match fields:
            case {"type": "pass"} if len(fields) == 1:
                return PASS
            case {"type": "play", "cards": [*names]} if len(fields) == 2:
                if cards := parse_cards(names):  # blank names must not turn a play into a pass
                    return _Attempt(cards)
        raise PusoyError("bad_dos_action")

    def dump_action(self, action: Action) -> dict[str, Any]:
        if not action.cards:
            return {"type": "pass"}
        return {"type": "play", "cards": names_of(action.cards)}

    def apply(self, state: Deal, seat: int, action: Action) -> Deal:
        if not state.is_over and seat != state.turn:
            raise IllegalMoveError("not_your_turn")
        return state.play(action.cards)

    def view(self, state: Deal, seat: int | None) -> View:
        return state.view(seat)

    def result(self, state: Deal) -> Result | None:
        return state.result() if state.is_over else None


GAME: Game[Rules, Deal, View, Action] = DosGame()
