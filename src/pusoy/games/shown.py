"""The base of what a game shows to a client."""

from __future__ import annotations

from typing import Annotated, Any, Self, TypeAlias

from msgspec import Meta, Struct

from pusoy.errors import PusoyError

FROM_EACH_GAME = "from_each_game"
"""In the protocol's schema, stands for the types that the games list under that name."""

Screen: TypeAlias = Annotated[Any, Meta(extra_json_schema={FROM_EACH_GAME: "screen"})]
Preview: TypeAlias = Annotated[Any, Meta(extra_json_schema={FROM_EACH_GAME: "preview"})]
Advice: TypeAlias = Annotated[Any, Meta(extra_json_schema={FROM_EACH_GAME: "advice"})]
Plans: TypeAlias = Annotated[Any, Meta(extra_json_schema={FROM_EACH_GAME: "plans"})]
Review: TypeAlias = Annotated[Any, Meta(extra_json_schema={FROM_EACH_GAME: "review"})]


class Shown(Struct, gc=False):
    """Something sent to a client. The client's types are generated from these."""


class Reason(Shown):
    """Why something is refused."""

    code: str
    message: str

    @classmethod
    def of(cls, error: PusoyError, language: str) -> Self:
        return cls(code=error.code, message=error.text.render(language))
