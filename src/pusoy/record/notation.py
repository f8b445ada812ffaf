"""How each game's actions are written, in a record and at a prompt."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Protocol

from pusoy import chinese, dos
from pusoy.cards import format_cards, parse_cards
from pusoy.chinese.game import GAME as CHINESE
from pusoy.chinese.rows import HAND_SIZE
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
        """One of the game's own actions, or the one that this JSON describes."""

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
        return action if hasattr(action, "cards") else DOS.parse_action(action)

    def write(self, action: dos.Move) -> str:
        return format_cards(action.cards) or "pass"

    def taken(self, action: object, after: dos.Deal) -> dos.Move:
        return after.history[-1].move


class ChineseNotation:
    game = CHINESE

    def read(self, text: str) -> chinese.Action:
        if (word := folded(text)) in ("declare", "surrender"):
            return CHINESE.parse_action({"type": word})
        rows = re.split("[/|／｜]", text)
        if len(rows) == 1:
            cards = parse_cards(text, count=HAND_SIZE)
            return chinese.Setting(cards[:3], cards[3:8], cards[8:])
        if len(rows) != len(chinese.ROWS):
            raise PusoyError("three_rows_needed", found=len(rows))
        return chinese.Setting(*rows)

    def accept(self, action: object) -> chinese.Action:
        return action if isinstance(action, chinese.Action) else CHINESE.parse_action(action)

    def write(self, action: chinese.Action) -> str:
        if isinstance(action, chinese.Setting):
            return str(action)
        return str(CHINESE.dump_action(action)["type"])

    def taken(self, action: chinese.Action, after: chinese.Deal) -> chinese.Action:
        return action


NOTATIONS: Mapping[str, Notation] = {"dos": DosNotation(), "chinese": ChineseNotation()}


def notation(game: str) -> Notation:
    Choice(tuple(NOTATIONS)).check("game", game)
    return NOTATIONS[game]
