"""``pusoy review``: what the coach makes of each decision in a game record."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from pusoy.cli.hint import warm_up
from pusoy.cli.plan import coach_says
from pusoy.cli.replay import RecordArgument, read_records
from pusoy.cli.rules import title
from pusoy.cli.terminal import (
    LANGUAGE,
    JsonOption,
    Piece,
    say,
    show,
    show_json,
    show_table,
    signed,
    styled,
    symbols,
)
from pusoy.errors import PusoyError
from pusoy.options import Number
from pusoy.text import quoted

if TYPE_CHECKING:
    from pusoy.catalog import Review
    from pusoy.catalog.chinese import ChineseReview
    from pusoy.catalog.dos import DosReview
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
    """Review the finished deals in a game record, under the rules that it names.

    \b
    Examples:
      pusoy review friday.pusoy --player Ana
      pusoy review friday.pusoy --deal 2 --json
    """
    from pusoy.catalog.dos import DosReview
    from pusoy.record.names import write_name

    deals = list(enumerate(read_records(file), 1))
    if deal is not None:
        deals = [deals[Number(1, len(deals)).check("--deal", deal) - 1]]
    deals = [(place, record) for place, record in deals if record.result]
    if not deals:
        raise PusoyError("no_finished_deal")
    wanted = [(place, record, seat) for place, record in deals for seat in _seats(record, player)]
    if not wanted:
        raise PusoyError("unknown_player", player=quoted(player))
    written = []
    for place, record, seat in wanted:
        found, name = _review(record, seat), record.names[seat]
        if as_json:
            written.append({"deal": place, "seat": seat, "name": name, **found.model_dump()})
            continue
        rules = title(record.game, record.preset, record.rules)
        heading = say("replay.heading", number=record.number + 1, rules=rules)
        show(f"{heading}: {write_name(name)}", style="bold")
        if isinstance(found, DosReview):
            _show_decisions(found)
        else:
            _show_setting(found)
        show()
    if as_json:
        show_json({"reviews": written})


def _seats(record: Record, player: str | None) -> list[int]:
    from pusoy.record.lines import folded

    seats = range(len(record.names))
    if player is None:
        return list(seats)
    named = [seat for seat in seats if folded(record.names[seat]) == folded(player)]
    return named or [seat for seat in seats if str(seat + 1) == player]


def _review(record: Record, seat: int) -> Review:
    from pusoy import catalog

    entry = catalog.entry(record.game)
    if not entry.is_ready(entry.levels[-1]):
        warm_up()
    job = entry.review(record.states(), seat, "points", LANGUAGE)
    found: Review = job.finish([step() for step in job.steps])
    return found


def _show_decisions(found: DosReview) -> None:
    def rows() -> Iterator[list[Piece]]:
        columns = ("step", "made", "chance", "lost", "best")
        yield [styled(coach_says(name), "dim") for name in columns]
        for one in found.decisions:
            made, best = (symbols(move.cards) or move.label for move in (one.made, one.best))
            yield [
                str(one.step + 1),
                styled(made, "dim" if one.is_forced else ""),
                f"{one.win_chance:.0%}",
                styled(f"{one.lost:.1f}" if one.lost else "", "bold" if one.is_mistake else "dim"),
                f"{best}  {one.reason}" if one.is_mistake else "",
            ]

    show_table(rows(), right=[0, 2, 3])
    count = sum(one.is_mistake for one in found.decisions)
    show(coach_says("mistakes" if count else "no_mistakes", count=count, lost=f"{found.lost:.1f}"))


def _show_setting(found: ChineseReview) -> None:
    show_table(
        (
            styled(coach_says(name), "dim"),
            " / ".join(symbols(row.cards) for row in hand.rows) or say("chinese.surrender"),
            hand.note or "",
        )
        for name, hand in (("made", found.made), ("setting_best", found.best))
    )
    parts = {"best": found.best_expected, "choice": found.choice, "luck": found.luck}
    figures = {name: f"{figure:+.1f}" for name, figure in parts.items()}
    show(coach_says("account", points=signed(found.points), **figures))
