"""``pusoy play``: any game in the terminal, against bots."""

from __future__ import annotations

import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pusoy import games
from pusoy.cli.options import GameOption, JsonOption, PresetOption, RuleOption, any_case, rules_from
from pusoy.cli.rules import title
from pusoy.errors import PusoyError
from pusoy.match import Match
from pusoy.options import Choice, Number
from pusoy.terminal import say, show, show_json
from pusoy.text import Text, quoted

if TYPE_CHECKING:
    from pusoy.cli.terminal_match import TerminalMatch

_PACE = Number(0, 5000)


def play(
    game: GameOption = games.DEFAULT_GAME,
    preset: PresetOption = "standard",
    rule: RuleOption = None,
    players: Annotated[int, typer.Option(help="Seats at the table, 2 to 4.")] = 4,
    level: Annotated[
        str, typer.Option(callback=any_case, help="easy, normal, hard or master.")
    ] = "normal",
    format: Annotated[
        str, typer.Option(callback=any_case, help="See pusoy rules --choices.")
    ] = "points",
    deals: Annotated[
        int | None, typer.Option(help="How many to play.", show_default="until you quit")
    ] = None,
    target: Annotated[
        int | None, typer.Option(help="The score that ends a first-to match.", show_default="50")
    ] = None,
    name: Annotated[str, typer.Option(help="Your name.")] = "You",
    seed: Annotated[int | None, typer.Option(help="Fixes the cards and the bots.")] = None,
    pace: Annotated[int, typer.Option(metavar="MS", help="The pause before a bot moves.")] = 500,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Keep the deals in a new game record.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play against bots in the terminal. Type help at any prompt.

    \b
    Examples:
      pusoy play
      pusoy play --preset classic --level hard --format best-of-3
      pusoy play --game chinese --deals 5 --save tonight.pusoy
    """
    from pusoy.cli.terminal_match import TerminalMatch
    from pusoy.record.names import check_name

    rules = rules_from(game, preset, rule)
    rules.check_players(players)
    Choice(games.entry(game).game.formats).check("--format", format)
    names = [check_name(name), *(say("play.bot", number=seat) for seat in range(1, players))]
    _PACE.check("--pace", pace)
    pause = pace / 1000 if sys.stdout.isatty() else 0
    match = Match.start(format, players, deals, target=target)
    table = TerminalMatch(game, preset, rules, match, names, level=level, seed=seed, pace=pause)
    path = None if save is None else _new_file(save)
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        show(title(game, preset, rules), style="bold")
        show(say("play.welcome", count=players - 1, level=Text(f"level.{level}.label")))
        if format != "points":
            show(Text(f"format.{format}.help"))
        show(say(f"{game}.how"), style="dim")
        try:
            table.play(after_deal=lambda: _save(table, path))
        finally:
            _save(table, path)
        if path:
            show(say("play.saved", path=quoted(save, 200)), style="dim")
    if as_json:
        fields = ("format", "played", "points", "wins", "lives", "winners", "target")
        standings = {field: getattr(table.match, field) for field in fields}
        show_json({"game": game, "names": names, **standings})


def _new_file(name: str) -> Path:
    """Claim the file now, so that a bad name is refused before the game and not after it."""
    try:
        Path(name).open("x").close()
    except OSError as error:
        path = quoted(name, 200)
        raise PusoyError("record_not_saved", path=path, reason=error.strerror) from error
    return Path(name)


def _save(table: TerminalMatch, path: Path | None) -> None:
    from pusoy.record import dump

    if path and table.records:
        dump(table.records, path)
    elif path:
        path.unlink()
