"""Pusoy Dos (`pusoy.dos`) and Pusoy, the 13-card Chinese poker game (`pusoy.chinese`)."""

from pusoy import chinese, dos
from pusoy.cards import DECK, Card, format_cards, parse_cards
from pusoy.errors import CardError, IllegalMoveError, PusoyError, RulesError
from pusoy.game import Result
from pusoy.match import Match

__version__ = "0.1.0"

__all__ = [
    "DECK",
    "Card",
    "CardError",
    "IllegalMoveError",
    "Match",
    "PusoyError",
    "Result",
    "RulesError",
    "chinese",
    "dos",
    "format_cards",
    "parse_cards",
]
