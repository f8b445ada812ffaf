"""``pusoy rules``: a table's rules in words, or everything that a table can choose."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from pusoy import games
from pusoy.cli.options import GameOption, JsonOption, PresetOption, RuleOption, any_case, rules_from
from pusoy.options import Choice, HouseRules, spelled
from pusoy.terminal import LANGUAGE, say, show, show_json, show_table, styled
from pusoy.text import Text

if TYPE_CHECKING:
    from pusoy.games.forms import Described, GameForm, OptionForm


def rules(
    game: GameOption = games.DEFAULT_GAME,
    preset: PresetOption = "standard",
    rule: RuleOption = None,
    format: Annotated[
        str | None,
        typer.Option(metavar="NAME", callback=any_case, help="Also explain this match format."),
    ] = None,
    choices: Annotated[
        bool, typer.Option("--choices", help="List the presets, options and formats instead.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Print a table's rules.

    \b
    Examples:
      pusoy rules
      pusoy rules --preset classic --rule hand_size=9 --format best-of-3
      pusoy rules --game chinese --choices
    """
    from msgspec import to_builtins

    from pusoy.games.forms import game_form, rules_sheet

    table = rules_from(game, preset, rule)
    match = None
    if format is not None:
        Choice(games.entry(game).game.formats).check("--format", format)
        words = {
            part: Text(f"format.{format}.{part}").render(LANGUAGE) for part in ("label", "help")
        }
        match = {"name": format, **words}
    if choices:
        form = game_form(games.entry(game), LANGUAGE)
        if as_json:
            show_json(to_builtins(form))
        else:
            _show_choices(form)
    elif as_json:
        sheet = to_builtins(rules_sheet(game, table, LANGUAGE))
        chosen = {"game": game, "preset": preset, "rules": table.to_dict()}
        show_json({**chosen, "format": match, "sheet": sheet})
    else:
        show_sheet(game, preset, table)
        if match:
            show(match["label"], style="bold")
            show_table([[match["help"]]])


def title(game: str, preset: str, table: HouseRules) -> str:
    """The game, its preset and any changes to that, on one line."""
    from pusoy.record.houserules import changes_from

    names = (Text(f"{game}.label"), Text(f"{game}.preset.{preset}.label"))
    return ", ".join([*(name.render(LANGUAGE) for name in names), *changes_from(preset, table)])


def show_sheet(game: str, preset: str, table: HouseRules) -> None:
    from pusoy.games.forms import rules_sheet

    sheet = rules_sheet(game, table, LANGUAGE)
    show(title(game, preset, table), style="bold")
    rows = []
    for line in sheet:
        is_paytable = isinstance(table.to_dict().get(line.name), dict)
        label = line.label if line.is_default else f"{line.label} *"
        words = f"{line.help} {line.setting}" if is_paytable else line.help
        rows.append((styled(label, "bold"), words))
    show_table(rows)
    if not all(line.is_default for line in sheet):
        show(say("rules.changed"), style="dim")


def _show_choices(form: GameForm) -> None:
    lists: dict[str, Sequence[Described]] = {
        "--preset": form.presets,
        "--format": form.formats,
        "--level": form.levels,
    }
    for flag, described in lists.items():
        show(flag, style="bold")
        show_table((item.name, item.help) for item in described)
    for option in form.options:
        figure = ".FIGURE" if option.kind == "paytable" else ""
        values = "{}…{}".format(*option.range) if option.range else "VALUE"
        show(styled(f"--rule {option.name}{figure}={values}", "bold"), f"({option.label})")
        show_table(_values(option))


def _values(option: OptionForm) -> list[tuple[str, str]]:
    rows = [(spelled(choice.value), choice.help or choice.label) for choice in option.choices]
    # Only the suit orders are this many, and the first three have names.
    return rows if len(rows) < 10 else [*rows[:3], ("…", say("rules.any_order"))]
