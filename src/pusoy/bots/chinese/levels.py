"""The Pusoy players."""

from __future__ import annotations

import random
from dataclasses import dataclass

from pusoy.cards import format_cards
from pusoy.chinese import DECLARE, SURRENDER, Action, View
from pusoy.chinese.rules import row_stakes
from pusoy.game import Goal, check_view

_MISJUDGEMENT = {"normal": 1.5, "hard": 0.4, "master": 0.0}
"""The standard deviation of each level's error in valuing a setting, at 1 unit a row."""
_SETTINGS_WEIGHED = 6


@dataclass(frozen=True, slots=True)
class ChineseBot:
    level: str
    seed: int | None
    goal: Goal

    def __repr__(self) -> str:
        return f"chinese_bot({self.level!r}, seed={self.seed}, goal={self.goal!r})"

    def choose(self, view: View) -> Action:
        from pusoy.bots.chinese.solver import back_first, solve

        check_view(view, View, "chinese")
        view.check_can_act()
        if self.level == "easy":
            return DECLARE if view.natural else back_first(view.hand, view.rules)
        error = _MISJUDGEMENT[self.level] * row_stakes(view.rules)
        count = _SETTINGS_WEIGHED if error else 1
        advice = solve(view.hand, view.rules, view.banker == view.seat, count)
        # A surrender saves points, but gives up on winning the deal.
        if advice.action == DECLARE or (advice.action == SURRENDER and self.goal != "win"):
            return advice.action
        seed = None if self.seed is None else f"{self.seed} {format_cards(view.hand)}"
        gauss = random.Random(seed).gauss
        return max(advice, key=lambda option: gauss(option.expected_units, error)).setting
