"""Players' names: any text, written so that it stays on its line and reads back the same."""

from __future__ import annotations

import json
import unicodedata
from contextlib import suppress

from pusoy.errors import PusoyError
from pusoy.text import quoted

NAME_LENGTH = 100

_UNSEEN = ("Cc", "Cf", "Zl", "Zp", "Zs")
_JOINERS = "\u200c\u200d"  # part of the spelling of Persian, of Indic scripts and of emoji


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def check_name(name: object) -> str:
    if (
        not isinstance(name, str)
        or not 1 <= len(name) <= NAME_LENGTH
        or any(unicodedata.category(char) == "Cs" for char in name)
    ):
        raise PusoyError("bad_record_name", name=quoted(name), limit=NAME_LENGTH)
    return name


def write_name(name: str) -> str:
    """The name as it is or, if that would not read back, as a JSON string. Safe to print."""
    if name == name.strip() and name[0] != '"' and not any(map(_is_unseen, name)):
        return name
    escaped = (json.dumps(char, ensure_ascii=_is_unseen(char))[1:-1] for char in name)
    return '"' + "".join(escaped) + '"'


def read_name(written: str) -> str:
    if written.startswith('"'):
        with suppress(ValueError):  # typed by hand, as in: "Boy" Santos
            written = json.loads(written)
    return check_name(written)


def _is_unseen(char: str) -> bool:
    return char != " " and char not in _JOINERS and unicodedata.category(char) in _UNSEEN
