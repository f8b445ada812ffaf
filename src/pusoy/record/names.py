"""Players' names: any text, written so that it stays on its line and reads back the same."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from pusoy.errors import PusoyError
from pusoy.options import Number
from pusoy.record.lines import FENCE
from pusoy.text import normalized, quoted

NAME_LENGTH = 100
NUMBERED = re.compile("(?:player ?)?([0-9])")

_UNSEEN = ("Cc", "Cf", "Zl", "Zp", "Zs")
_JOINERS = "\u200c\u200d"  # part of the spelling of Persian, of Indic scripts and of emoji


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def check_name(name: object, heading: str | None = None) -> str:
    """A name, or the free text of another `heading`, which is written in the same way."""
    if (
        not isinstance(name, str)
        or not 1 <= len(name) <= NAME_LENGTH
        or any(unicodedata.category(char) == "Cs" for char in name)
    ):
        if heading:
            raise PusoyError("bad_record_text", heading=heading, limit=NAME_LENGTH)
        raise PusoyError("bad_record_name", name=quoted(name), limit=NAME_LENGTH)
    return name


def write_name(name: str) -> str:
    """The name as it is or, if that would not read back, as a JSON string. Safe to print."""
    is_plain = name == name.strip() and name[0] != '"' and not name.endswith(FENCE)
    if is_plain and not any(map(_is_unseen, name)):
        return name
    escaped = (json.dumps(char, ensure_ascii=_is_unseen(char))[1:-1] for char in name)
    return '"' + "".join(escaped) + '"'


def read_name(written: str, heading: str | None = None) -> str:
    if written.startswith('"'):
        with suppress(ValueError):  # typed by hand, as in: "Boy" Santos
            written = json.loads(written)
    return check_name(written, heading)


def seat_of(written: str, names: Sequence[str]) -> int | None:
    """The seat meant by ``2``, ``Player 2`` or a name. A record counts from 1, and seats from 0."""
    written = normalized(written)
    if numbered := NUMBERED.fullmatch(written):
        return Number(1, len(names)).check("A player's number", int(numbered[1])) - 1
    named = [seat for seat, name in enumerate(names) if normalized(name) == written]
    if len(named) > 1:
        raise PusoyError("record_shared_name")
    return named[0] if named else None


def _is_unseen(char: str) -> bool:
    return char != " " and char not in _JOINERS and unicodedata.category(char) in _UNSEEN
