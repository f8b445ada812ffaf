"""``pusoy replay``: check a game record and show what happened in it."""

from __future__ import annotations

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pusoy.cli.rules import title
from pusoy.cli.terminal import JsonOption, say, show, show_json, show_table, signed, symbols
from pusoy.errors import PusoyError
from pusoy.options import Number

if TYPE_CHECKING:
    from pusoy.record import Record

RecordArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")
]


def replay(
    file: RecordArgument,
    deal: Annotated[
        int | None, typer.Option(metavar="N", help="Show only the file's Nth deal.")
    ] = None,
    summary: Annotated[bool, typer.Option("--summary", help="Print one line a deal.")] = False,
    tidy: Annotated[bool, typer.Option("--tidy", help="Print it as a clean record.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Check a game record, and show its deals move by move.

    \b
    Examples:
      pusoy replay friday.pusoy
      pusoy replay friday.pusoy --summary
      pusoy replay friday.pusoy --deal 2 --json
    """
    from pusoy.record import dumps

    if summary + tidy + as_json > 1:
        raise PusoyError("one_output", options="--summary, --tidy, --json")
    records = read_records(file)
    if deal is not None:
        records = [records[Number(1, len(records)).check("--deal", deal) - 1]]
    if as_json:
        show_json({"deals": [_as_json(record) for record in records]})
    elif tidy:
        sys.stdout.buffer.write(dumps(records).encode())  # a record is UTF-8 on any terminal
    else:
        for record in records:
            (_show_line if summary else _show_deal)(record)
        show(say("replay.legal", count=len(records)))


def read_records(file: str) -> list[Record]:
    """The deals in a `RecordArgument`."""
    from pusoy.record import load

    return load(sys.stdin.buffer if file == "-" else file)


def _names(record: Record) -> list[str]:
    from pusoy.record.names import write_name

    return [write_name(name) for name in record.names]


def _heading(record: Record) -> str:
    rules = title(record.game, record.preset, record.rules)
    return say("replay.heading", number=record.number + 1, rules=rules)


def _show_line(record: Record) -> None:
    outcome = say("replay.unfinished")
    if result := record.result:
        scores = zip(_names(record), map(signed, result.points), strict=True)
        outcome = ", ".join(map(" ".join, scores))
    show(f"{_heading(record)}: {outcome}")


def _show_deal(record: Record) -> None:
    from pusoy.cli.games import DISPLAYS

    display = DISPLAYS[record.game](_names(record))
    show(_heading(record), style="bold")
    show_table(zip(display.names, map(symbols, record.hands), strict=True))
    show()
    steps = zip(record.states()[1:], record.actions, strict=True)
    if sum(display.action(state.view(None), seat) for state, (seat, _) in steps):
        show()
    if record.result:
        display.result(record.final.view(None), record.result)
    else:
        show(say("replay.unfinished").capitalize(), style="dim")
    show()


def _as_json(record: Record) -> dict[str, Any]:
    from pusoy.record.notation import notation

    game, result = notation(record.game).game, record.result
    return {
        "game": record.game,
        "preset": record.preset,
        "rules": record.rules.to_dict(),
        "number": record.number,
        "last_winner": record.last_winner,
        "names": record.names,
        "hands": [[str(card) for card in hand] for hand in record.hands],
        "actions": [
            {"seat": seat, "action": game.dump_action(action)} for seat, action in record.actions
        ],
        "result": asdict(result) if result else None,
    }
