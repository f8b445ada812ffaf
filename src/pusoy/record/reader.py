"""Reading records: replaying each deal of a file."""

from __future__ import annotations

import os
from typing import IO, Any

from pusoy import games
from pusoy.errors import IllegalMoveError, PusoyError
from pusoy.record.heading import HEADING, Heading
from pusoy.record.lines import MAX_BYTES, Line, RecordError, read_lines
from pusoy.record.model import Record
from pusoy.record.names import NUMBERED, seat_of
from pusoy.record.results import check_result
from pusoy.record.splitting import belongs_in_deal, is_action, split_deals
from pusoy.text import quoted


def loads(data: str | bytes, *, limit: int = MAX_BYTES) -> list[Record]:
    """The deals in a record's text or bytes. Any fault raises `RecordError`."""
    deals = split_deals(read_lines(data, limit))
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


def _replay(lines: list[Line], place: int) -> Record:
    heading, used = Heading(lines[0], place), _heading_length(lines)
    for line in lines[1:used]:
        heading.add(line)
    if used < len(lines):
        with lines[used].error_context():
            if not heading.ends_at(lines[used]):
                raise PusoyError("record_unknown_line")
    record = heading.record()
    for line in lines[used:]:
        with line.error_context():
            if line.label == "result":
                check_result(record, line)
            elif record.result is None or belongs_in_deal(line):
                record = _act(record, line)
    return record


def _heading_length(lines: list[Line]) -> int:
    """Once the other headings are done, ``Player 1: 3C`` is an action rather than a name."""
    used, first_action = 1, None
    while used < len(lines) and HEADING.fullmatch(lines[used].label):
        if not NUMBERED.fullmatch(lines[used].label):
            first_action = None
        elif first_action is None and is_action(lines[used].value):
            first_action = used
        used += 1
    return first_action or used


def _act(record: Record, line: Line) -> Record:
    if HEADING.fullmatch(line.label) and not NUMBERED.fullmatch(line.label):
        raise PusoyError("record_late_heading")
    if line.rest is None or (seat := seat_of(line.label, record.names)) is None:
        raise PusoyError("record_unknown_line")
    waiting = games.entry(record.game).game.pending(record.final)
    if len(waiting) == 1 and seat not in waiting:
        raise IllegalMoveError("record_out_of_turn", player=min(waiting) + 1)
    return record.after(seat, line.value)
