"""How each game's actions are written, in a record and at a prompt."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Protocol

from pusoy import chinese, dos
from pusoy.cards import Card, format_cards, parse_cards
from pusoy.chinese.actions import read_action
from pusoy.chinese.game import GAME as CHINESE
from pusoy.dos.game import GAME as DOS
from pusoy.errors import PusoyError
from pusoy.game import AnyGame
from pusoy.options import Choice
from pusoy.record.lines import folded


class Notation(Protocol):
    @property
    def game(self) -> AnyGame: ...

    def read(self, text: str) -> Any:
        """The action that the text spells, legal or not."""

    def accept(self, action: object) -> Any:
        """An action given as the game's own, as JSON, as text or as cards."""

    def write(self, action: Any) -> str: ...

    def taken(self, action: Any, after: Any) -> Any:
        """The one form of an action that has just been applied, so that equal records are equal."""


class DosNotation:
    game = DOS

    def read(self, text: str) -> Any:
        if folded(text) in ("pass", "p"):
            return dos.PASS
        if cards := parse_cards(text):
            return DOS.parse_action({"type": "play", "cards": cards})
        raise PusoyError("no_move_written")

    def accept(self, action: object) -> Any:
        if isinstance(action, str):
            return self.read(action)
        if isinstance(action, Card | list | tuple | set | frozenset):
            cards = parse_cards(action)
            return DOS.parse_action({"type": "play", "cards": cards}) if action else dos.PASS
        return action if hasattr(action, "cards") else DOS.parse_action(action)

    def write(self, action: dos.Move) -> str:
        return format_cards(action.cards) or "pass"

    def taken(self, action: object, after: dos.Deal) -> dos.Move:
        return after.history[-1].move


class ChineseNotation:
    game = CHINESE

    def read(self, text: str) -> chinese.Action:
        return read_action(word if (word := folded(text)).isalpha() else text)

    def accept(self, action: object) -> chinese.Action:
        if isinstance(action, str):
            return self.read(action)
        if isinstance(action, list | tuple):
            return chinese.Setting(*action) if len(action) == 3 else chinese.Setting(action)
        return action if isinstance(action, chinese.Action) else CHINESE.parse_action(action)

    def write(self, action: chinese.Action) -> str:
        return str(action)

    def taken(self, action: chinese.Action, after: chinese.Deal) -> chinese.Action:
        return action


NOTATIONS: Mapping[str, Notation] = {"dos": DosNotation(), "chinese": ChineseNotation()}


def notation(game: str) -> Notation:
    Choice(tuple(NOTATIONS)).check("game", game)
    return NOTATIONS[game]


def is_action(text: str) -> bool:
    """Whether the text spells an action of either game."""
    for written in NOTATIONS.values():
        with suppress(PusoyError):
            written.read(text)
            return True
    return False
