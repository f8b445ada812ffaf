"""``pusoy arrange``: the best ways to set a Pusoy hand."""

from __future__ import annotations

from typing import Annotated

import typer

from pusoy.cli.options import CardsArgument, JsonOption, PresetOption, RuleOption, rules_from
from pusoy.terminal import coach_says, show, show_json, show_table, styled, symbols
from pusoy.text import Text


def arrange(
    cards: CardsArgument,
    banker: Annotated[bool, typer.Option("--banker", help="This is the banker's hand.")] = False,
    preset: PresetOption = "standard",
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Set 13 cards for Pusoy: the best three settings, and what each is worth.

    \b
    Examples:
      pusoy arrange 2C 2S 3C 7C 8D 9S TH JC KS KH KD AH AD
      pusoy arrange 2C2S3C7C8D9STHJCKSKHKDAHAD --preset banker --banker --json
    """
    from pusoy import bots
    from pusoy.chinese import ROWS, Rules, Setting
    from pusoy.chinese.labels import label
    from pusoy.games.chinese.terminal_coach import hand_json

    rules = rules_from("chinese", preset, rule)
    assert isinstance(rules, Rules)
    advice = bots.arrange(" ".join(cards), rules, banker=banker)
    instead = None if isinstance(advice.action, Setting) else advice.action
    if as_json:
        best, *others = (
            {
                **hand_json(one.setting),
                "expected_units": one.expected_units,
                "win_chances": one.win_chances,
            }
            for one in advice
        )
        better = instead and {**hand_json(instead), "expected_units": advice.expected_units}
        show_json({**best, "alternatives": others, "instead": better})
        return
    worth = "expected" if banker or rules.banker == "off" else "expected_from_banker"
    for one in advice:
        show(coach_says(worth, expected=f"{one.expected_units:+z.2f}"), style="bold")
        show_table(
            (
                styled(Text(f"chinese.row.{name}.label"), "dim"),
                symbols(row.cards),
                label(row),
                coach_says("wins", chance=f"{chance:.0%}"),
            )
            for name, row, chance in zip(ROWS, one.setting.rows, one.win_chances, strict=True)
        )
    if instead:
        show(coach_says(str(instead), expected=f"{advice.expected_units:+z.2f}"), style="bold")
