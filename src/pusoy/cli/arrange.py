"""``pusoy arrange``: the best ways to set a Pusoy hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from pusoy.cli.plan import CardsArgument, coach_says
from pusoy.cli.rule_options import PresetOption, RuleOption, rules_from
from pusoy.cli.terminal import LANGUAGE, JsonOption, show, show_json, show_table, styled, symbols
from pusoy.text import Text

if TYPE_CHECKING:
    from pusoy.catalog.chinese import ChineseArrangement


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
    from pusoy.cards import parse_cards
    from pusoy.catalog.chinese import ChineseEntry
    from pusoy.chinese import ROWS, Rules

    rules = rules_from("chinese", preset, rule)
    assert isinstance(rules, Rules)
    advice = ChineseEntry().study(parse_cards(" ".join(cards)), rules, LANGUAGE, banker=banker)
    if as_json:
        best, *others = map(_as_json, advice.settings)
        instead = advice.instead and {"action": advice.instead, "expected_units": advice.expected}
        show_json({**best, "alternatives": others, "instead": instead})
        return
    for one in advice.settings:
        show(coach_says("expected", expected=f"{one.expected:+.2f}"), style="bold")
        show_table(
            (
                styled(Text(f"chinese.row.{name}.label"), "dim"),
                symbols(row.cards),
                row.label,
                coach_says("wins", chance=f"{chance:.0%}"),
            )
            for name, row, chance in zip(ROWS, one.hand.rows, one.win_chances, strict=True)
        )
    if advice.instead:
        show(coach_says(advice.instead, expected=f"{advice.expected:+.2f}"), style="bold")


def _as_json(one: ChineseArrangement) -> dict[str, Any]:
    from pusoy.chinese import ROWS

    rows = {name: row.cards for name, row in zip(ROWS, one.hand.rows, strict=True)}
    return {**rows, "expected_units": one.expected, "win_chances": one.win_chances}
