"""The options that choose a game and its house rules, shared by every command."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

import typer

from pusoy.options import HouseRules


def any_case(name: str | None) -> str | None:
    """For an option that takes a name: ``Hong Kong`` is ``hong-kong``."""
    return name and "-".join(name.lower().split())


def _game(name: str) -> str:
    from pusoy.record.heading import GAME_NAMES

    return GAME_NAMES.get(" ".join(name.lower().replace("-", " ").split()), name)


GameOption = Annotated[
    str,
    typer.Option(
        "--game",
        metavar="GAME",
        callback=_game,
        help="dos (Pusoy Dos), or chinese or pusoy (Pusoy).",
    ),
]
PresetOption = Annotated[
    str,
    typer.Option(
        "--preset", metavar="NAME", callback=any_case, help="The named set of rules to start from."
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=VALUE",
        help="Change a house rule, such as passing=lockout. May be repeated.",
    ),
]


def rules_from(game: str, preset: str, changes: Sequence[str] | None) -> HouseRules:
    """The rules that the three options describe. A paytable's figure is ``NAME.FIGURE=VALUE``.

    >>> rules_from("dos", "classic", ["hand_size=9", "quads-top=True"])
    dos.Rules(passing='lockout', straights='rank-order', quads_top=True, hand_size=9)
    """
    from pusoy.record.houserules import read_rules
    from pusoy.record.notation import notation

    return read_rules(notation(game).game.rules_type, preset, changes or ())
