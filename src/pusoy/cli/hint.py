"""``pusoy hint``: the best move in a position of Pusoy Dos, and why."""

from __future__ import annotations

import re
import sys
import threading
from typing import Annotated

import typer

from pusoy.cli.plan import CardsArgument, coach_says
from pusoy.cli.rule_options import PresetOption, RuleOption, rules_from
from pusoy.cli.terminal import LANGUAGE, JsonOption, show, show_json, show_table, styled, symbols
from pusoy.errors import PusoyError
from pusoy.text import quoted

_SHOWN = 3
_PATIENCE_SECONDS = 5


def hint(
    cards: CardsArgument,
    table: Annotated[
        str, typer.Option(metavar="CARDS", help="The play to beat. Without it, you lead.")
    ] = "",
    left: Annotated[
        str | None,
        typer.Option(metavar="N,N,N", help="The opponents' card counts, next seat first."),
    ] = None,
    played: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="Cards already played. May be repeated."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Ask the normal bot, which needs no time to load.")
    ] = False,
    preset: PresetOption = "standard",
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Suggest a Pusoy Dos move, with the reason for it.

    \b
    Examples:
      pusoy hint 4C 9S 9H --left 1,6,6
      pusoy hint 5C 8D 2H --table KS --played "2D AC" --json
    """
    from pusoy import coach
    from pusoy.catalog.dos import show_hints
    from pusoy.dos import Rules

    rules = rules_from("dos", preset, rule)
    assert isinstance(rules, Rules)
    counts = None if left is None else _counts(left)
    view = coach.position(" ".join(cards), rules, table=table, left=counts, played=played or ())
    if not quick and len(view.legal_moves()) > 1:
        warm_up()
    found = coach.hint(view, strong=not quick, counts_known=counts is not None)[:_SHOWN]
    best, *others = show_hints(found, rules, LANGUAGE).moves
    if as_json:
        show_json({**best.model_dump(), "alternatives": [one.model_dump() for one in others]})
        return
    show(styled(symbols(best.cards) or best.label, "bold"), "", best.reason or "")
    if others:
        show(coach_says("or"), style="dim")
        show_table((symbols(one.cards) or one.label, one.reason or "") for one in others)


def warm_up() -> None:
    """Load the strong bot, and say so on standard error if it has to be compiled."""
    from pusoy.bots import dos

    words = coach_says("warming_up")
    notice = threading.Timer(_PATIENCE_SECONDS, print, [words], {"file": sys.stderr})
    notice.start()
    try:
        dos.warm_up()
    finally:
        notice.cancel()


def _counts(written: str) -> list[int]:
    parts = re.split(r"\s*[,\s]\s*", written.strip())
    if not all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
        raise PusoyError("bad_counts", value=quoted(written))
    return [int(part) for part in parts]
