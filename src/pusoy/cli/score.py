"""``pusoy score``: settle a deal of Pusoy that was played with real cards."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pusoy.cards import parse_cards
from pusoy.cli.options import JsonOption, PresetOption, RuleOption, rules_from
from pusoy.errors import PusoyError
from pusoy.game import Result
from pusoy.options import Number
from pusoy.terminal import coach_says, show_json
from pusoy.text import normalized

if TYPE_CHECKING:
    from pusoy.chinese import Comparison, Rules, Shown
    from pusoy.coach.chinese.scorekeeper import Written

_INPUT_BYTES = 10_000
_MOST_IN_A_ROW = 6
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
    named = _named_hands(hands or _typed_lines())
    names = [check_name(name or default_name(seat)) for seat, (name, _) in enumerate(named)]
    called, written = [*map(write_name, names)], [_written(hand) for _, hand in named]
    table = read_table(written, rules, called)
    for name, (_, typed), shown in zip(called, named, table, strict=True):
        _point_out_other_readings(name, typed, shown, rules)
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
                "comparisons": [_as_json(one) for one in deal.comparisons()],
            }
        )
        return
    ChineseTerminal(called).show_result(deal.view(None), Result(deal.points(), ()))


def _as_json(pair: Comparison) -> dict[str, Any]:
    rows = [{**asdict(row), "suit_card": row.suit_card and str(row.suit_card)} for row in pair.rows]
    return {**asdict(pair), "rows": rows, "units": pair.units}


def _point_out_other_readings(name: str, typed: str, shown: Shown, rules: Rules) -> None:
    """Thirteen bare cards are three rows, front first, which their holder may not have meant."""
    from pusoy.chinese import Setting, natural
    from pusoy.chinese.labels import label
    from pusoy.chinese.typed import split_rows

    if not isinstance(shown, Setting) or len(split_rows(typed)) > 1:
        return
    cards = parse_cards(typed)
    turned = Setting(cards[10:], cards[5:10], cards[:5]).under(rules)
    rows = zip(turned.rows, shown.rows, strict=True)
    is_stronger = all(one.strength > other.strength for one, other in rows)
    if held := natural(cards, rules):
        print(coach_says("undeclared", player=name, natural=label(held)), file=sys.stderr)
    elif turned.is_legal and (is_stronger or not shown.is_legal):
        print(coach_says("maybe_back_first", player=name), file=sys.stderr)


def _named_hands(lines: list[str]) -> list[tuple[str, str]]:
    """Each name, or "", with its hand, which may be written one row to a line."""
    from pusoy.chinese.typed import goes_on, is_row

    hands: list[tuple[str, str]] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if hands and goes_on(hands[-1][1], line):
            hands[-1] = hands[-1][0], f"{hands[-1][1]}\n{line}"
        elif is_row(following) and ":" not in line and not _is_hand(line) and not is_row(line):
            hands.append((line.strip(), ""))  # a name above its rows
        else:
            hands.append(_name_and_hand(line))
    return hands


def _name_and_hand(line: str) -> tuple[str, str]:
    """The last colon ends the name, unless it ends a row's label."""
    from pusoy.chinese.typed import LABEL

    line = line.replace("：", ":")
    name, _, hand = line.rpartition(":")
    labels = [label for label in LABEL.finditer(line) if label["colon"] == ":"]
    if labels and hand.strip() and not _is_hand(hand):
        start = labels[-3:][0].start()  # a fourth is a name, such as Top
        name, colon, before = line[:start].rpartition(":")
        name, hand = (name, before + line[start:]) if colon else (before, line[start:])
        name = name if any(map(str.isalnum, name)) else ""
    return name.strip(), hand


def _is_hand(text: str) -> bool:
    """Whether this is all of a hand, and no mere row or name."""
    if _DECLARED.match(text) or _written(text) is None:
        return True
    with suppress(PusoyError):
        return len(parse_cards(text)) > _MOST_IN_A_ROW
    return len(text.split()) > _MOST_IN_A_ROW and text.count("/") == 2


def _typed_lines() -> list[str]:
    from pusoy.record.lines import read_lines

    if sys.stdin.isatty():
        print(coach_says("type_hands"), file=sys.stderr)
    raw = sys.stdin.buffer.read(_INPUT_BYTES + 1)
    if len(raw) > _INPUT_BYTES:
        raise PusoyError("too_many_hands")
    return [line.text for line in read_lines(raw, _INPUT_BYTES)]


def _written(text: str) -> Written:
    if normalized(text).strip(".!") == "surrender":
        return None
    if declared := _DECLARED.match(text):
        return text[declared.end() :]
    return [text]
