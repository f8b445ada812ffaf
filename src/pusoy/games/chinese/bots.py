"""The computer players of Pusoy."""

from __future__ import annotations

from pusoy.bots import chinese as bots
from pusoy.chinese import Action, View
from pusoy.game import Bot, Goal
from pusoy.games.parts import Bots


class ChineseBots(Bots[View, Action]):
    levels = bots.LEVELS

    def bot(
        self, level: str, seed: int | None = None, *, goal: Goal = "points", effort: float = 1.0
    ) -> Bot[View, Action]:
        return bots.chinese_bot(level, seed, goal=goal, effort=effort)

    def warm_up(self) -> None:
        bots.warm_up()
