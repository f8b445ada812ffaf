"""The base of what a game shows to a client."""

from __future__ import annotations

from typing import Self

from pydantic import BaseModel, ConfigDict

from pusoy.errors import PusoyError


class Shown(BaseModel):
    """Something sent to a client. The client's types are generated from these models."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Reason(Shown):
    """Why something is refused."""

    code: str
    message: str

    @classmethod
    def of(cls, error: PusoyError, language: str) -> Self:
        return cls(code=error.code, message=error.text.render(language))
