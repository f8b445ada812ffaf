"""``pusoy arena``: measure one bot against another."""

from __future__ import annotations

import json
import sys
from contextlib import closing, redirect_stdout
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from pusoy.cli.options import GameOption, JsonOption, PresetOption, RuleOption, any_case, rules_from
from pusoy.game import Goal
from pusoy.games import DEFAULT_GAME
from pusoy.text import Text

if TYPE_CHECKING:
    from pusoy.arena import Contest, Report


def arena(
    bot: Annotated[str, typer.Argument(help="The bot to measure: a level, or module:Class.")],
    against: Annotated[str, typer.Argument(help="The bot in all the other seats.")] = "easy",
    game: GameOption = DEFAULT_GAME,
    preset: PresetOption = "standard",
    rule: RuleOption = None,
    players: Annotated[int, typer.Option(help="Seats at the table, 2 to 4.")] = 4,
    deals: Annotated[int, typer.Option(help="How many deals to play.")] = 1000,
    first_deal: Annotated[int, typer.Option(help="The number of the first deal.")] = 0,
    seed: Annotated[int, typer.Option(help="Fixes the cards and the bots' choices.")] = 0,
    goal: Annotated[
        str, typer.Option(callback=any_case, help="Play for points, to win, or to survive.")
    ] = "points",
    effort: Annotated[float, typer.Option(help="The share of their usual search, up to 1.")] = 1.0,
    workers: Annotated[
        int | None, typer.Option(help="Processes to play in.", show_default="one a core")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Measure one bot against another, with every deal replayed in every seat.

    \b
    Examples:
      pusoy arena normal easy --deals 2000
      pusoy arena hard normal --preset classic --rule hand_size=9 --players 3
      pusoy arena mybot:MyBot normal --json
    """
    from pusoy.arena.contest import DEAL_NUMBERS, DEALS, Contest
    from pusoy.bots.settings import has_numba

    rules = rules_from(game, preset, rule)
    first = DEAL_NUMBERS.check("--first-deal", first_deal)
    numbers = range(first, first + DEALS.check("--deals", deals))
    with redirect_stdout(sys.stderr):  # a bot's prints must not land in the results
        contest = Contest(
            bot,
            against,
            game=game,
            rules=rules,
            players=players,
            seed=seed,
            goal=cast(Goal, goal),
            effort=effort,
        )
        if contest.game == "dos" and {bot, against} & {"hard", "master"} and not has_numba():
            print(_say("no_search"))  # or the figures would be taken for the full bots'
        report = _play(contest, numbers, workers)
    if as_json:
        setup = {**vars(contest), "rules": rules.to_dict(), "first_deal": first}
        typer.echo(json.dumps({**setup, **asdict(report), "interval": report.interval}, indent=2))
    else:
        _print_table(contest, report, " ".join([preset, *(rule or ())]))


def _play(contest: Contest, numbers: range, workers: int | None) -> Report:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from pusoy.arena import Report

    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    with progress, closing(contest.samples(numbers, workers=workers)) as samples:
        return Report.of(progress.track(samples, len(numbers), description=_say("progress")))


def _print_table(contest: Contest, report: Report, rules: str) -> None:
    if report.interval is None:
        interval = _say("no_interval")
    else:
        low, high = (f"{end:+z.2f}" for end in report.interval)
        interval = _say("interval_value", low=low, high=high)
    rows = {
        "deals": _say(
            "deals_value", deals=f"{report.deals:,}", players=contest.players, seed=contest.seed
        ),
        "points": f"{report.points:+z.2f}",
        "interval": interval,
        "win_rate": f"{report.win_rate:.1%}",
        "time": _say(
            "time_value",
            bot=f"{report.ms_per_move:.2f}",
            against=f"{report.opponent_ms_per_move:.2f}",
        ),
    }
    typer.echo(
        _say(
            "heading",
            bot=contest.bot,
            against=contest.against,
            opponents=contest.players - 1,
            game=Text(f"{contest.game}.label"),
            rules=rules,
        )
    )
    width = max(len(_say(key)) for key in rows)
    for key, value in rows.items():
        typer.echo(f"  {_say(key):<{width}}  {value}")


def _say(key: str, **values: Any) -> str:
    return str(Text(f"arena.{key}", **values))
