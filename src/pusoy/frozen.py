"""A quick way to make the frozen dataclasses that every move needs several of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def maker(kind: Callable[P, T]) -> Callable[P, T]:
    """What calling a frozen dataclass with slots gives, but sooner. Give every field.

    A frozen class sets each field through a call. Its twin sets them plainly, then takes its class.

    >>> from pusoy.game import Result
    >>> maker(Result)((1, -1), (0,), None) == Result((1, -1), (0,))
    True
    """
    frozen = cast(Any, kind)

    def freeze(made: Any) -> None:
        made.__class__ = frozen

    names = [field.name for field in fields(frozen)]
    return make_dataclass(frozen.__name__, names, namespace={"__post_init__": freeze}, slots=True)
