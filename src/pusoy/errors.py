"""Every refusal has a stable code for programs and a sentence for people."""

from __future__ import annotations

from functools import partial
from typing import Any

from pusoy.text import Text


class PusoyError(ValueError):
    """The base of every error that bad input can cause.

    `code` is stable between releases. The sentence is the catalogue's ``error.<code>``.
    """

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.text = Text(f"error.{code}", **values)

    def __str__(self) -> str:
        return str(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.text.values), ()


class CardError(PusoyError):
    """Cards that cannot be read, are repeated, or are too many or too few."""


class RulesError(PusoyError):
    """An option, preset, match format or number of players that does not exist."""


class IllegalMoveError(PusoyError):
    """A move that was understood, but that the rules do not allow now."""
