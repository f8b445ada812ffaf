"""``pusoy plan``: a Pusoy Dos hand split into the fewest plays."""

from __future__ import annotations

from pusoy.cli.options import CardsArgument, JsonOption, PresetOption, RuleOption, rules_from
from pusoy.terminal import coach_says, show, show_json, show_table, styled, symbols


def plan(
    cards: CardsArgument,
    preset: PresetOption = "standard",
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Split a Pusoy Dos hand into the fewest plays, and show the good alternatives.

    \b
    Examples:
      pusoy plan 3C 3S 3H 4C 5C 6C 7C 7D 9S JH KC AD 2D
      pusoy plan "JC QC KS AS 2C" --preset classic --json
    """
    from pusoy import coach
    from pusoy.dos import Rules
    from pusoy.dos.labels import label, laid_out
    from pusoy.games.dos.terminal_coach import move_json

    rules = rules_from("dos", preset, rule)
    assert isinstance(rules, Rules)
    plans = coach.plans(" ".join(cards), rules)
    if as_json:
        best, *others = ([move_json(play, rules) for play in plays] for plays in plans)
        show_json({"plays": best, "alternatives": others})
        return
    for plays in plans:
        show(coach_says("plays", count=len(plays)), style="bold")
        show_table(
            (symbols(laid_out(play, rules)), styled(label(play, rules), "dim")) for play in plays
        )
