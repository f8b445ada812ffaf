"""``pusoy review``: what the coach makes of each decision in a game record."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pusoy.cli.hint import warm_up, written
from pusoy.cli.plan import coach_says
from pusoy.cli.replay import RecordArgument, heading, read_records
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
from pusoy.text import quoted

if TYPE_CHECKING:
    from pusoy.coach import Review, SettingReview
    from pusoy.dos import Rules
    from pusoy.game import Goal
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
    reviews = []
    for index, record, seat in wanted:
        goal, name = GOALS[record.format or "points"], record.names[seat]
        found = _review(record, seat, goal)
        if as_json:
            whose = {"index": index, "game": record.game, "seat": seat, "name": name, "goal": goal}
            reviews.append({**whose, **_as_json(found, record.rules)})
        else:
            show(f"{heading(index, record)}: {write_name(name)}", style="bold")
            _show(found, record.rules)
            show()
    if as_json:
        show_json({"reviews": reviews})


def _seats(record: Record, player: str | None) -> list[int]:
    from pusoy.record.lines import folded

    seats = range(len(record.names))
    if player is None:
        return list(seats)
    named = [seat for seat in seats if folded(record.names[seat]) == folded(player)]
    return named or [seat for seat in seats if str(seat + 1) == player]


def _review(record: Record, seat: int, goal: Goal) -> Review | SettingReview:
    from pusoy import coach
    from pusoy.bots.dos import is_ready

    if record.game == "chinese":
        return coach.review_setting(record.final.view(seat), goal=goal)
    if not is_ready("master"):
        warm_up()
    return coach.review(record.states(), seat, goal=goal)


def _as_json(found: Review | SettingReview, rules: Rules) -> dict[str, Any]:
    from pusoy.cli.shapes import hand_json, move_json
    from pusoy.coach import SettingReview

    if isinstance(found, SettingReview):
        made, best = (
            {**hand_json(hand), "expected_units": expected / found.opponents, "points": points}
            for hand, expected, points in (
                (found.made, found.expected, found.points),
                (found.best, found.best_expected, found.best_points),
            )
        )
        totals = ("opponents", "choice", "luck", "is_mistake")
        return {"made": made, "best": best, **{name: getattr(found, name) for name in totals}}
    figures = ("lost", "error", "is_mistake", "is_forced", "win_chance")
    decisions = [
        {
            "step": one.step,
            "made": move_json(one.made, rules),
            "best": move_json(one.best, rules),
            "reason": one.reason.render(LANGUAGE),
            **{name: getattr(one, name) for name in figures},
        }
        for one in found.decisions
    ]
    return {"decisions": decisions, "moments": found.moments, "lost": found.lost}


def _show(found: Review | SettingReview, rules: Rules) -> None:
    from pusoy.coach import SettingReview

    if isinstance(found, SettingReview):
        _show_setting(found)
    else:
        _show_decisions(found, rules)


def _show_decisions(found: Review, rules: Rules) -> None:
    def rows() -> Iterator[list[Piece]]:
        columns = ("step", "made", "chance", "lost", "best")
        yield [styled(coach_says(name), "dim") for name in columns]
        for one in found.decisions:
            better = f"{written(one.best, rules)}  {one.reason.render(LANGUAGE)}"
            yield [
                str(one.step + 1),
                styled(written(one.made, rules), "dim" if one.is_forced else ""),
                f"{one.win_chance:.0%}",
                styled(f"{one.lost:.1f}" if one.lost else "", "bold" if one.is_mistake else "dim"),
                better if one.is_mistake else "",
            ]

    show_table(rows(), right=[0, 2, 3])
    costs = [round(one.lost, 1) for one in found.decisions if one.is_mistake]  # as printed
    key = "mistakes" if costs else "no_mistakes"
    show(coach_says(key, count=len(costs), lost=f"{sum(costs):.1f}"))


def _show_setting(found: SettingReview) -> None:
    from pusoy.games.chinese.reveal import show_hand

    hands = {"made": found.made, "setting_best": found.best}
    shown = {name: show_hand(hand, LANGUAGE) for name, hand in hands.items()}
    show_table(
        (
            styled(coach_says(name), "dim"),
            " / ".join(symbols(row["cards"]) for row in hand["rows"]) or say("chinese.surrender"),
            hand["note"] or "",
        )
        for name, hand in shown.items()
    )
    # Luck takes up the rounding, so that the three add up to the points.
    best, choice = round(found.best_expected, 1), round(found.choice, 1)
    parts = {"best": best, "choice": choice, "luck": round(found.points - best - choice, 1)}
    figures = {name: f"{figure:+.1f}" if figure else "0" for name, figure in parts.items()}
    show(coach_says("account", points=signed(found.points), **figures))
