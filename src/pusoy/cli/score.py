"""``pusoy score``: settle a deal of Pusoy that was played with real cards."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from pusoy.cli.options import JsonOption, PresetOption, RuleOption, rules_from
from pusoy.errors import PusoyError
from pusoy.game import Result
from pusoy.options import Number
from pusoy.terminal import coach_says, show_json

if TYPE_CHECKING:
    from pusoy.chinese import Rules
    from pusoy.coach.chinese.scorekeeper import Written

_INPUT_BYTES = 10_000
_DECLARED = re.compile(r"\s*(?:natural|declare)\b", re.I)


def score(
    hands: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="HANDS",
            help='Each is "FRONT / MIDDLE / BACK", "natural CARDS" or "surrender", after an '
            'optional "NAME:". Without any, they are read from standard input, one a line.',
        ),
    ] = None,
    banker: Annotated[
        int | None, typer.Option(metavar="N", help="Which hand is the banker's, from 1.")
    ] = None,
    preset: PresetOption = "standard",
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Settle a deal of Pusoy from everyone's rows.

    \b
    Examples:
      pusoy score "Ana: 6C6S6H / 4C4S4H9C9S / KCKSKH8C8S" "QCQS7H / JCJSJH2C2S / 5C5S5H5DAC"
      pusoy score "6C6S6H / 4C4S4H9C9S / KCKSKH8C8S" surrender --rule surrender=2 --json
    """
    from pusoy.chinese import Deal, Rules
    from pusoy.chinese.scoring import banker_seat
    from pusoy.coach.chinese.scorekeeper import read_table
    from pusoy.games.chinese.terminal import ChineseTerminal
    from pusoy.games.chinese.terminal_coach import hand_json
    from pusoy.record.names import check_name, default_name, write_name

    rules = rules_from("chinese", preset, rule)
    assert isinstance(rules, Rules)
    lines = [line.rpartition(":") for line in hands or _typed_lines()]
    names = [check_name(line[0].strip() or default_name(seat)) for seat, line in enumerate(lines)]
    called, written = [*map(write_name, names)], [_written(line[2]) for line in lines]
    for name, hand in zip(called, written, strict=True):
        _point_out_natural(name, hand, rules)
    table = read_table(written, rules, called)
    seat = None if banker is None else Number(1, len(table)).check("--banker", banker) - 1
    # A surrendered hand is never seen, so the deal holds what was shown and no hands.
    deal = Deal(rules, ((),) * len(table), banker_seat(seat, len(table), rules), tuple(table))
    if as_json:
        show_json(
            {
                "names": names,
                "banker": deal.banker,
                "points": deal.points(),
                "hands": [hand_json(hand) for hand in table],
                "comparisons": [{**asdict(one), "units": one.units} for one in deal.comparisons()],
            }
        )
        return
    ChineseTerminal(called).show_result(deal.view(None), Result(deal.points(), ()))


def _point_out_natural(name: str, hand: Written, rules: Rules) -> None:
    """Thirteen bare cards are three rows, which is seldom what the holder of a natural means."""
    from pusoy.chinese import natural
    from pusoy.chinese.labels import label

    if isinstance(hand, list) and len(hand) == 1:
        with suppress(PusoyError):  # reading the table will say what is wrong
            if held := natural(hand, rules):
                print(coach_says("undeclared", player=name, natural=label(held)), file=sys.stderr)


def _typed_lines() -> list[str]:
    from pusoy.record.lines import read_lines

    if sys.stdin.isatty():
        print(coach_says("type_hands"), file=sys.stderr)
    raw = sys.stdin.buffer.read(_INPUT_BYTES + 1)
    if len(raw) > _INPUT_BYTES:
        raise PusoyError("too_many_hands")
    return [line.text for line in read_lines(raw, _INPUT_BYTES)]


def _written(text: str) -> Written:
    from pusoy.chinese.setting import split_rows

    if text.strip().lower() == "surrender":
        return None
    if declared := _DECLARED.match(text):
        return text[declared.end() :]
    return split_rows(text)
