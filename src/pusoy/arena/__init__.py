"""Duplicate matches between bots, in either game.

>>> report = Contest("easy", against="easy").run(deals=3, workers=1)
>>> report.points, report.margin, report.win_rate
(0.0, 0.0, 0.25)
"""

from pusoy.arena.contest import Contest
from pusoy.arena.entrants import BotError
from pusoy.arena.report import Report, Sample

__all__ = ["BotError", "Contest", "Report", "Sample"]
