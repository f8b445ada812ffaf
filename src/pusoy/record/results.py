"""Checking a ``Result:`` line against what the actions come to."""

from __future__ import annotations

import re

from pusoy.errors import PusoyError
from pusoy.record.lines import Line
from pusoy.record.model import Record
from pusoy.record.names import default_name
from pusoy.record.writer import write_points
from pusoy.text import normalized

_MINUS = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_FIGURE = r"((?:[+-] ?)?[0-9]{1,9})(?![0-9])"
_SEPARATORS = " ,;/|"


def check_result(record: Record, line: Line) -> None:
    result = record.result
    if result is None:
        if normalized(line.value) != "unfinished":
            raise PusoyError("record_unfinished")
        return
    written = _tidied(line.rest or "")
    if result.points not in (_in_order(written), _by_name(written, record.names)):
        raise PusoyError("record_wrong_result", points=write_points(result.points))


def _in_order(written: str) -> tuple[int, ...] | None:
    """The points of ``+8 -8``."""
    written = written.partition("#")[0]
    if re.sub(_FIGURE, "", written).strip(_SEPARATORS):
        return None
    return tuple(int(figure.replace(" ", "")) for figure in re.findall(_FIGURE, written))


def _by_name(written: str, names: tuple[str, ...]) -> tuple[int, ...] | None:
    """The points of ``Ben -8, Ana +8``, by seat. Players who share a name come in seat order."""
    called = [(_tidied(name), seat) for seat, name in enumerate(names)]
    called += [(_tidied(default_name(seat)), seat) for seat in range(len(names))]
    called.sort(key=lambda pair: -len(pair[0]))
    points: dict[int, int] = {}
    while len(points) < len(names):
        for name, seat in called:
            if seat in points or not written.startswith(name):
                continue
            if figure := re.match(f"[ :=]*{_FIGURE}[{_SEPARATORS}]*", written[len(name) :]):
                points[seat] = int(figure[1].replace(" ", ""))
                written = written[len(name) + figure.end() :]
                break
        else:
            return None
    return None if written.partition("#")[0] else tuple(points[seat] for seat in sorted(points))


def _tidied(text: str) -> str:
    return normalized(text).translate(_MINUS)
