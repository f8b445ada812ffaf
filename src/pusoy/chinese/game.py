"""Pusoy behind the `Game` protocol."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pusoy.cards import Cards, names_of
from pusoy.chinese.actions import DECLARE, SURRENDER, Action, Declare
from pusoy.chinese.deal import Deal
from pusoy.chinese.rows import HAND_SIZE, ROWS
from pusoy.chinese.rules import Rules
from pusoy.chinese.setting import Setting
from pusoy.chinese.view import View
from pusoy.errors import PusoyError
from pusoy.game import Game, Result


class ChineseGame:
    name = "chinese"
    rules_type = Rules
    formats = ("points", "single", "first-to")

    def hand_size(self, rules: Rules) -> int:
        return HAND_SIZE

    def start(
        self, hands: Sequence[Cards], rules: Rules, number: int = 0, last_winner: int | None = None
    ) -> Deal:
        rules.check_players(len(hands))
        banker = number % len(hands) if rules.banker == "rotating" else None
        return Deal.start(hands, rules, banker=banker)

    def pending(self, state: Deal) -> Mapping[int, int]:
        return dict.fromkeys(state.pending, 0)

    def parse_action(self, data: object) -> Action:
        match data:
            case {"type": "declare", **rest} if not rest:
                return DECLARE
            case {"type": "surrender", **rest} if not rest:
                return SURRENDER
            case {"type": "set", "front": [*front], "middle": [*middle], "back": [*back], **rest}:
                if not rest:
                    return Setting(front, middle, back)
        raise PusoyError("bad_chinese_action")

    def dump_action(self, action: Action) -> dict[str, Any]:
        if not isinstance(action, Setting):
            return {"type": "declare" if isinstance(action, Declare) else "surrender"}
        rows = [names_of(row.cards) for row in action.rows]
        return {"type": "set", **dict(zip(ROWS, rows, strict=True))}

    def apply(self, state: Deal, seat: int, action: Action) -> Deal:
        return state.apply(seat, action)

    def view(self, state: Deal, seat: int | None) -> View:
        return state.view(seat)

    def result(self, state: Deal) -> Result | None:
        return state.result() if state.is_over else None


GAME: Game[Rules, Deal, View, Action] = ChineseGame()
