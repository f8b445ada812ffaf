"""Pusoy, the 13-card Chinese poker game: set three rows, and compare them with everyone's.

>>> mine = Setting("6C 6S 6H", "4C 4S 4H 9C 9S", "KC KS KH 8C 8S")
>>> theirs = Setting("QC QS 7H", "JC JS JH 2C 2S", "5C 5S 5H 5D AC")
>>> score([mine, theirs], Rules())
(-3, 3)
"""

from pusoy.chinese.actions import DECLARE, SURRENDER, Action, Declare, Shown, Surrender
from pusoy.chinese.deal import Deal
from pusoy.chinese.naturals import Natural, natural
from pusoy.chinese.rows import ROWS, Row, classify
from pusoy.chinese.rules import Rules
from pusoy.chinese.scoring import Comparison, RowResult, itemise, score
from pusoy.chinese.setting import Setting
from pusoy.chinese.view import View

__all__ = [
    "DECLARE",
    "ROWS",
    "SURRENDER",
    "Action",
    "Comparison",
    "Deal",
    "Declare",
    "Natural",
    "Row",
    "RowResult",
    "Rules",
    "Setting",
    "Shown",
    "Surrender",
    "View",
    "classify",
    "itemise",
    "natural",
    "score",
]
