"""``pusoy review``: what the coach makes of each decision in a game record."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from pusoy import games
from pusoy.cli.options import JsonOption
from pusoy.cli.replay import RecordArgument, heading, read_records
from pusoy.errors import PusoyError
from pusoy.terminal import (
    show,
    show_json,
)
from pusoy.text import normalized, quoted

if TYPE_CHECKING:
    from pusoy.record import Record


def review(
    file: RecordArgument,
    player: Annotated[
        str | None,
        typer.Option(metavar="WHO", help="Review only this player: a name, or a number from 1."),
    ] = None,
    deal: Annotated[
        int | None, typer.Option(metavar="N", help="Review only the file's Nth deal.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Review the finished deals in a game record, under the rules and format that it names.

    \b
    Examples:
      pusoy review friday.pusoy --player Ana
      pusoy review friday.pusoy --deal 2 --json
    """
    from pusoy.match import GOALS
    from pusoy.record.names import write_name

    deals = [(index, one) for index, one in read_records(file, deal).items() if one.result]
    if not deals:
        raise PusoyError("no_finished_deal")
    wanted = [(index, record, seat) for index, record in deals for seat in _seats(record, player)]
    if not wanted:
        raise PusoyError("unknown_player", player=quoted(player))
    if any(games.entry(record.game).coach is None for _, record, _ in wanted):
        raise PusoyError("no_coach")
    reviews = []
    for index, record, seat in wanted:
        goal, name = GOALS[record.format or "points"], record.names[seat]
        terminal, states = games.entry(record.game).terminal(record.names), record.states()
        if as_json:
            whose = {"index": index, "game": record.game, "seat": seat, "name": name, "goal": goal}
            reviews.append({**whose, **terminal.review_json(states, seat, goal)})
        else:
            show(f"{heading(index, record)}: {write_name(name)}", style="bold")
            terminal.show_review(states, seat, goal)
            show()
    if as_json:
        show_json({"reviews": reviews})


def _seats(record: Record, player: str | None) -> list[int]:
    seats = range(len(record.names))
    if player is None:
        return list(seats)
    named = [seat for seat in seats if normalized(record.names[seat]) == normalized(player)]
    return named or [seat for seat in seats if str(seat + 1) == player]
