"""Hints with reasons, hand plans, a card tracker and reviews. Each uses one seat's view alone.

>>> best = hint(position("4C 9S 9H", left=[1, 6, 6]), strong=False)[0]
>>> print(best.move, best.reason, sep=": ")
9S 9H: The next player has one card left, so lead a pair.
"""

from pusoy.coach.dos_review import Decision, Review, review
from pusoy.coach.hints import Suggestion, hint
from pusoy.coach.plans import plans
from pusoy.coach.positions import position
from pusoy.coach.setting_review import SettingReview, review_setting
from pusoy.coach.tracker import Tracker

__all__ = [
    "Decision",
    "Review",
    "SettingReview",
    "Suggestion",
    "Tracker",
    "hint",
    "plans",
    "position",
    "review",
    "review_setting",
]
