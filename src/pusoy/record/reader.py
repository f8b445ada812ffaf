"""Reading records: cutting a file into deals, and replaying each."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.record.heading import GAME_NAMES, HEADING, Heading, player_seat
from pusoy.record.lines import MAX_BYTES, VERSION, Line, RecordError, folded, read_lines
from pusoy.record.model import Record
from pusoy.record.notation import notation
from pusoy.record.writer import write_points
from pusoy.text import quoted

_VERSION = re.compile(r"pusoy record:? ?([0-9]{1,2})$")  # a chat may put a name before it
_ACTOR = re.compile("[0-9]")
_MINUS = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_POINTS = re.compile(r"(?:[+-] ?)?[0-9]{1,9}(?![0-9])")


def loads(data: str | bytes, *, limit: int = MAX_BYTES) -> list[Record]:
    """The deals in a record's text or bytes. Any fault raises `RecordError`."""
    deals = _deals(read_lines(data, limit))
    records = [_replay(lines, place) for place, lines in enumerate(deals)]
    if not records:
        raise RecordError("record_empty")
    return records


def load(file: str | os.PathLike[str] | IO[Any], *, limit: int = MAX_BYTES) -> list[Record]:
    """The deals in the file at a path, or in an open file. It reads no further than `limit`."""
    if not isinstance(file, str | os.PathLike):
        return loads(file.read(limit + 1), limit=limit)
    try:
        with open(file, "rb") as opened:
            return load(opened, limit=limit)
    except OSError as error:
        path = quoted(os.fspath(file), 200)
        raise RecordError("record_not_opened", path=path, reason=error.strerror) from error


def _deals(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Each deal's lines, from ``Game:`` to ``Result:``. Prose between deals is dropped."""
    deal: list[Line] = []
    stray: Line | None = None
    for line in lines:
        version = None if HEADING.fullmatch(line.label) else _VERSION.search(folded(line.text))
        if version and version[1] != str(VERSION):
            with line.blamed():
                raise PusoyError("record_version", version=quoted(version[1]), newest=VERSION)
        if version or line.label == "game":
            if len(deal) > 1:  # a "Game:" line on its own was a title
                yield deal
            deal = []
        if version:
            continue
        if deal or (line.label == "game" and folded(line.value) in GAME_NAMES):
            deal.append(line)
            stray = None
            if line.label == "result":
                yield deal
                deal = []
        elif line.label == "game":
            stray = line  # a title, unless a deal follows it
        elif _belongs_in_deal(line):
            with (stray or line).blamed():
                if stray:
                    notation(stray.value)
                raise PusoyError("record_outside_deal")
    if deal:
        yield deal


def _belongs_in_deal(line: Line) -> bool:
    if line.rest is None:
        return False
    is_action = _ACTOR.fullmatch(line.label) and not re.match(r"[0-9]{2}\b", line.rest)  # 9:30 pm
    return bool(is_action or HEADING.fullmatch(line.label))


def _replay(lines: list[Line], place: int) -> Record:
    heading = Heading(lines[0], place)
    used = 1
    while used < len(lines) and HEADING.fullmatch(lines[used].label):
        heading.add(lines[used])
        used += 1
    if used < len(lines):
        with lines[used].blamed():
            if not heading.ends_at(lines[used]):
                raise PusoyError("record_unknown_line")
    record = heading.record()
    for line in lines[used:]:
        with line.blamed():
            if line.label == "result":
                _check_result(record, line.value)
            else:
                record = _act(record, line)
    return record


def _act(record: Record, line: Line) -> Record:
    if HEADING.fullmatch(line.label):
        raise PusoyError("record_late_heading")
    if line.rest is None:
        raise PusoyError("record_unknown_line")
    named = [seat for seat, name in enumerate(record.names) if folded(name) == line.label]
    if _ACTOR.fullmatch(line.label):
        seat = player_seat(line.label, len(record.names))
    elif len(named) == 1:
        seat = named[0]
    else:
        raise PusoyError("record_shared_name" if named else "record_unknown_line")
    waiting = notation(record.game).game.pending(record.final)
    if len(waiting) == 1 and seat not in waiting:
        raise IllegalMoveError("record_out_of_turn", player=min(waiting) + 1)
    return record.after(seat, line.value)


def _check_result(record: Record, written: str) -> None:
    written = folded(written).translate(_MINUS)
    result = record.result
    if result is None:
        if written != "unfinished":
            raise PusoyError("record_unfinished")
        return
    claimed = tuple(int(figure.replace(" ", "")) for figure in _POINTS.findall(written))
    if claimed != result.points or _POINTS.sub("", written).strip(" ,;/|"):
        raise PusoyError("record_wrong_result", points=write_points(result.points))
