"""Pusoy Dos, the Filipino Big Two: be the first to get rid of your cards.

>>> deal = Deal.start(["3C 3S KD", "4C 9H 9D"], Rules())
>>> deal = deal.play("3C 3S").play("9H 9D").pass_turn().play("4C")
>>> deal.winner, deal.points()
(1, (-1, 1))
"""

from pusoy.dos.deal import Deal
from pusoy.dos.plays import PASS, Move, Pass, Play, beats, classify, plays_in
from pusoy.dos.rules import Rules
from pusoy.dos.view import Turn, View

__all__ = [
    "PASS",
    "Deal",
    "Move",
    "Pass",
    "Play",
    "Rules",
    "Turn",
    "View",
    "beats",
    "classify",
    "plays_in",
]
