"""The options that choose a game and its house rules, shared by every command."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

import typer

from pusoy.options import HouseRules

GameOption = Annotated[
    str, typer.Option("--game", metavar="GAME", help="dos (Pusoy Dos) or chinese (Pusoy).")
]
PresetOption = Annotated[
    str, typer.Option("--preset", metavar="NAME", help="The named set of rules to start from.")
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
    Rules(passing='lockout', straights='rank-order', quads_top=True, hand_size=9)
    """
    from pusoy import catalog
    from pusoy.record.houserules import read_rules

    return read_rules(catalog.entry(game).game.rules_type, preset, changes or ())
