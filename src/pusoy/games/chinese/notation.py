"""Pusoy in a record: a setting is its three rows."""

from __future__ import annotations

from pusoy.chinese import DECLARE, Action, Deal, Natural, Setting, typed
from pusoy.chinese.actions import read_action
from pusoy.chinese.game import GAME
from pusoy.errors import RulesError
from pusoy.games.parts import DealSoFar, Notation


class ChineseNotation(Notation[Action]):
    def read(self, text: str) -> Action:
        return read_action(text)

    def goes_on(self, begun: str, line: str) -> bool:
        return typed.goes_on(begun, line)

    def coerce(self, action: object) -> Action:
        if isinstance(action, str):
            return self.read(action)
        if isinstance(action, list | tuple):
            if len(action) == 3 and all(isinstance(row, str) for row in action):
                return self.read(" / ".join(row.replace("/", " ") for row in action))
            return Setting(*action) if len(action) == 3 else Setting(action)
        return action if isinstance(action, Action) else GAME.parse_action(action)

    def write(self, action: Action) -> str:
        return str(action)

    def retrace(self, deal: object) -> DealSoFar | None:
        if not isinstance(deal, Deal):
            return None
        if deal.banker and deal.rules.banker != "rotating":
            raise RulesError("record_start", option="banker", needs="banker=rotating")
        actions = [
            (seat, DECLARE if isinstance(shown, Natural) else shown)
            for seat, shown in enumerate(deal.submitted)
            if shown is not None
        ]
        return DealSoFar(deal.hands, deal.rules, actions, number=deal.banker or 0)
