"""Reading what clients send: bounded JSON, strict models, and names and chat as plain text."""

from __future__ import annotations

import unicodedata
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import from_json

from pusoy.errors import PusoyError
from pusoy.server.config import CHAT_LENGTH, MESSAGE_BYTES, MESSAGE_DEPTH, NAME_LENGTH
from pusoy.text import quoted

T = TypeVar("T")

# Overrides and isolates would let one person's text turn the text around it backwards.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


class Input(BaseModel):
    """Something a client sends. Nothing is coerced, and an unknown field is an error."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def read_json(raw: str | bytes) -> dict[str, Any]:
    encoded = raw.encode() if isinstance(raw, str) else raw
    if len(encoded) > MESSAGE_BYTES:
        raise PusoyError("message_too_big", limit=MESSAGE_BYTES)
    try:
        # Cached strings would outlive their rooms, and keep the heap from shrinking.
        data = from_json(encoded, allow_inf_nan=False, cache_strings=False)
    except ValueError as error:
        if "recursion" in str(error):
            raise PusoyError("message_too_deep", limit=MESSAGE_DEPTH) from None
        raise PusoyError("not_json") from None
    if not isinstance(data, dict):
        raise PusoyError("not_json")
    if encoded.count(b"{") + encoded.count(b"[") > MESSAGE_DEPTH:  # or it cannot be that deep
        _check_depth(data, MESSAGE_DEPTH)
    return data


def validate(adapter: TypeAdapter[T], data: dict[str, Any]) -> T:
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        problem = error.errors(include_url=False)[0]
    if problem["type"] in ("union_tag_invalid", "union_tag_not_found"):
        raise PusoyError("unknown_message", type=quoted(data.get("type")))
    field = ".".join(map(str, problem["loc"]))
    raise PusoyError("bad_message", field=quoted(field), problem=problem["msg"])


def clean_name(name: str) -> str:
    return _clean(name, NAME_LENGTH, "name")


def clean_chat(text: str) -> str:
    return _clean(text, CHAT_LENGTH, "chat")


def _clean(text: str, limit: int, what: str) -> str:
    plain = "".join(
        char
        for char in text
        if char.isspace()
        or (unicodedata.category(char) != "Cc" and char not in _DIRECTION_CONTROLS)
    )
    kept = " ".join(unicodedata.normalize("NFC", plain).split())
    if all(
        char in _BLANK_LETTERS or unicodedata.category(char) in ("Cf", "Mn", "Zs") for char in kept
    ):
        raise PusoyError(f"{what}_empty")
    if len(kept) > limit:
        raise PusoyError(f"{what}_too_long", limit=limit)
    return kept


def _check_depth(data: object, allowed: int) -> None:
    if isinstance(data, dict | list):
        if not allowed:
            raise PusoyError("message_too_deep", limit=MESSAGE_DEPTH)
        for item in data.values() if isinstance(data, dict) else data:
            _check_depth(item, allowed - 1)
