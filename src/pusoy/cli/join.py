"""``pusoy join``: seat a bot in a room."""

from __future__ import annotations

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from pusoy.cli.options import JsonOption
from pusoy.errors import PusoyError
from pusoy.terminal import LANGUAGE, say, show, show_json, show_table
from pusoy.text import signed

if TYPE_CHECKING:
    from pusoy.client import Standings

_STATUSES = {
    "server_unreachable": 3,
    **dict.fromkeys(("no_free_seat", "room_full", "seat_taken_away", "removed"), 4),
}


def join(
    link: Annotated[
        list[str],
        typer.Argument(metavar="LINK", help="The room's link, or with --server its code."),
    ],
    bot: Annotated[str, typer.Option(help="A level, or module:Class.")] = "normal",
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="The server, if LINK is only a code.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="the bot's")
    ] = None,
    matches: Annotated[int, typer.Option(help="How many matches to play before leaving.")] = 1,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="For each move, unless the timer is shorter.")
    ] = 30,
    wait: Annotated[bool, typer.Option(help="Wait for a seat if none is free.")] = True,
    as_json: JsonOption = False,
) -> None:
    """Seat a bot in a room, and play until the match ends.

    \b
    Examples:
      pusoy join https://pusoy.example/r/BAKITALO --bot mybot:MyBot
      pusoy join BAKITALO --server http://localhost:8000 --bot hard
    """
    from pusoy import client

    try:
        with _progress_on_stderr():
            played = client.join(
                " ".join(link),
                bot,
                server=server,
                name=name,
                matches=matches,
                time_limit=time_limit,
                wait=wait,
            )
    except PusoyError as error:
        if error.code not in _STATUSES:
            raise
        print(f"pusoy: {error.text.render(LANGUAGE, symbols=False)}", file=sys.stderr)
        raise typer.Exit(_STATUSES[error.code]) from None
    except KeyboardInterrupt:
        print(say("join.interrupted"), file=sys.stderr)
        raise
    if as_json:
        show_json({"matches": [asdict(one) for one in played]})
    else:
        for one in played:
            _print(one)


@contextmanager
def _progress_on_stderr() -> Iterator[None]:
    log, handler = logging.getLogger("pusoy.client"), logging.StreamHandler(sys.stderr)
    level = log.level
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)


def _print(match: Standings) -> None:
    from pusoy.client.words import printable

    show(say("join.over", count=match.deals), style="bold")
    seats = sorted(
        range(len(match.names)), key=lambda seat: (seat not in match.winners, -match.points[seat])
    )
    counts = {"wins": match.wins, "lives": match.lives}
    rows = [
        [
            printable(match.names[seat]),
            signed(match.points[seat]),
            *(say(f"join.{name}", count=each[seat]) for name, each in counts.items() if each),
            say("join.won") if seat in match.winners else "",
        ]
        for seat in seats
    ]
    show_table(rows, right=[1])
    if match.fallbacks:
        show(say("join.fallbacks", count=match.fallbacks))
