"""Reading the lines of a deal that come before its first action."""

from __future__ import annotations

import re

from pusoy import games
from pusoy.cards import Cards, parse_cards
from pusoy.errors import PusoyError
from pusoy.games.parts import Entry
from pusoy.options import Choice, HouseRules, Number
from pusoy.record.houserules import read_rules
from pusoy.record.lines import Line
from pusoy.record.model import LAST_DEAL, Record, dealt_hand
from pusoy.record.names import NUMBERED, default_name, read_name, seat_of
from pusoy.text import normalized, quoted

HEADING = re.compile("rules|format|event|date|deal|last winner|(player|hand) ?([0-9])")
_MOST_PLAYERS = 4


class Heading:
    """Collects a deal's heading, in any order, and then makes its empty record."""

    def __init__(self, game: Line, place: int) -> None:
        self._game = game
        self._place = place
        self._lines: dict[str, Line] = {}
        self._seats: dict[str, dict[int, Line]] = {"player": {}, "hand": {}}

    def add(self, line: Line) -> None:
        label = HEADING.fullmatch(line.label)
        assert label
        with line.error_context():
            if line.rest is None:
                raise PusoyError("record_unknown_line")
            if label[1]:
                seat = _number(label[2], "A player's number", _MOST_PLAYERS) - 1
                first = self._seats[label[1]].setdefault(seat, line)
            else:
                first = self._lines.setdefault(line.label, line)
            if first is not line:
                raise PusoyError("record_repeated_line", first=first.number)

    def ends_at(self, line: Line) -> bool:
        """Whether this line can be the first after the heading: an action, or the result."""
        names = (
            normalized((named.rest or "").strip('"')) for named in self._seats["player"].values()
        )
        return line.label == "result" or bool(NUMBERED.fullmatch(line.label)) or line.label in names

    def record(self) -> Record:
        entry = games.find(self._game.value)
        assert entry
        engine = entry.game
        preset, rules = self._rules(engine.rules_type)
        hands = self._hands(entry, rules)
        names = []
        for seat in range(len(hands)):
            line = self._seats["player"].get(seat)
            with (line or self._game).error_context():
                names.append(read_name(line.rest) if line and line.rest else default_name(seat))
        number, last_winner = self._place, None
        if line := self._lines.get("deal"):
            with line.error_context():
                number = _number(line.value, "Deal", LAST_DEAL) - 1
        if line := self._lines.get("last winner"):
            with line.error_context():
                last_winner = _last_winner(line, names)
        format = None
        if line := self._lines.get("format"):
            with line.error_context():
                format = str(Choice(engine.formats).check("Format", format_name(line.value)))
        date, event = self._text("Date"), self._text("Event")
        with self._game.error_context():
            return Record(
                engine.name,
                hands,
                rules=rules,
                preset=preset,
                names=names,
                number=number,
                last_winner=last_winner,
                format=format,
                date=date,
                event=event,
            )

    def _text(self, heading: str) -> str | None:
        line = self._lines.get(heading.lower())
        if line is None or not line.rest:
            return None
        with line.error_context():
            return read_name(line.rest, heading)

    def _rules(self, rules_type: type[HouseRules]) -> tuple[str, HouseRules]:
        line = self._lines.get("rules")
        if line is None:
            return "standard", rules_type()
        words = re.findall("[^ ,;]+", re.sub(" ?= ?", "=", normalized(line.value)))
        preset = words.pop(0) if words and "=" not in words[0] else "standard"
        with line.error_context():
            return preset, read_rules(rules_type, preset, words)

    def _hands(self, entry: Entry, rules: HouseRules) -> list[Cards]:
        hands: list[Cards] = []
        players = max([1, *self._seats["hand"], *self._seats["player"]]) + 1
        for seat in range(players):
            line = self._seats["hand"].get(seat)
            with (line or self._game).error_context():
                if line is None:
                    raise PusoyError("record_missing_hand", player=seat + 1)
                hands.append(dealt_hand(entry, line.value, rules, players))
                parse_cards(card for hand in hands for card in hand)  # no card in two hands
        return hands


def format_name(written: str) -> str:
    """A match format's name, from ``Best of 3`` as well as ``best-of-3``."""
    return normalized(written).replace(" ", "-")


def _last_winner(line: Line, names: list[str]) -> int:
    for written in (line.rest or "", line.value):  # a name may hold a #
        if (seat := seat_of(written, names)) is not None:
            return seat
    raise PusoyError("record_unknown_player", player=quoted(line.value))


def _number(written: str, what: str, highest: int) -> int:
    written = normalized(written)
    value = int(written) if re.fullmatch("[0-9]{1,12}", written) else written
    return Number(1, highest).check(what, value)
