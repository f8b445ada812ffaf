"""The options that choose a game and its house rules, shared by every command."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from pusoy.errors import RulesError
from pusoy.options import Choice, HouseRules, Option, Paytable, spelled
from pusoy.text import quoted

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

    rules_type: type[HouseRules] = catalog.entry(game).game.rules_type
    options: dict[str, Any] = rules_type.preset(preset).to_dict()
    for change in changes or ():
        target, equals, written = (part.strip() for part in change.partition("="))
        if not equals:
            raise RulesError("bad_rule_argument", rule=quoted(change))
        name, _, figure = target.partition(".")
        name = name.replace("-", "_").lower()
        option = rules_type.OPTIONS.get(name)
        if isinstance(option, Paytable):
            changed = {figure: _value(written, option.figure)} if figure else written
            options[name] = option.check(name, changed, options[name])
        else:
            options[target if figure else name] = _value(written, option)
    return rules_type(**options)


def _value(written: str, option: Option | None) -> object:
    """The value that the text spells. Other text is kept, for the rules to refuse by name."""
    if isinstance(option, Choice):
        by_spelling = {spelled(value).lower(): value for value in option.values}
        return by_spelling.get(written.lower(), written)
    try:
        return int(written)
    except ValueError:
        return written
