"""Which of the cards that someone typed are the front, the middle and the back."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

from pusoy.chinese.rows import HAND_SIZE, ROWS
from pusoy.errors import CardError
from pusoy.spelling import Found, find_cards, tidied
from pusoy.text import Text, quoted

Finder: TypeAlias = Callable[[str], Iterable[Found]]

_LABEL_WORDS = {
    "front": "front|top|harap|harapan|taas|itaas",
    "middle": "middle|mid|gitna",
    "back": "back|bottom|likod|likuran|baba|ibaba",
}
LABEL = re.compile(
    "(?<![a-z])(?:"
    + "|".join(f"(?P<{row}>{words})" for row, words in _LABEL_WORDS.items())
    + r""")(?: row| hand)?(?![a-z])["'*_]* ?(?P<colon>[:=])?""",
    re.I,
)
_CUTS_FRONT_FIRST, _CUTS_BACK_FIRST = {3, 8}, {5, 10}
_MOST_IN_A_ROW = 6
"""One too many is still a row, whose fault can be named."""


def split_rows(text: str, find: Finder = find_cards) -> list[str]:
    """The front, middle and back of a typed setting. Text that shows no rows stays in one piece.

    Labels decide, and without them the sizes of the groups do. `find` finds the cards.

    >>> split_rows("AH KH 9H 6H 3H, TC TS 8C 8S 2D, KC KS 4D")
    ['KC KS 4D', 'TC TS 8C 8S 2D', 'AH KH 9H 6H 3H']
    """
    text = tidied(text)
    if labelled := labelled_rows(text):
        for row in ROWS:
            if row not in labelled:
                raise CardError("row_missing", row=_row_name(row))
        return [labelled[row] for row in ROWS]
    parts = re.split("[/|]", text)
    if 1 < len(parts) <= HAND_SIZE - len(ROWS):  # more would be slashes between cards
        filled = [part for part in parts if _has_words(part)]
        return front_first(filled if len(filled) == len(ROWS) else parts, find)
    cards = _found(text, find)
    if len(cards) != HAND_SIZE or not (cuts := _cuts(text, cards)):
        return [text]
    edges = pairwise([0, *sorted(cuts), HAND_SIZE])
    return front_first([text[cards[at].start : cards[to - 1].end] for at, to in edges], find)


def front_first(rows: Sequence[str], find: Finder = find_cards) -> list[str]:
    """Three unlabelled rows, turned round if they end with the front."""
    if len(rows) != len(ROWS):
        return list(rows)
    first, second, last = sizes = [len(_found(row, find)) for row in rows]
    if sizes == [5, 3, 5]:
        raise CardError("rows_unclear")
    # A row that cannot be read counts 0, and the others then tell which end is the front.
    is_back_first = (first > 3 and last <= 3) if last else (first, second) == (5, 5)
    return list(rows[::-1] if is_back_first or (first, last) == (0, 3) else rows)


def labelled_rows(text: str) -> dict[str, str]:
    """By row, the cards that have a label before them, or that all have theirs after."""
    text = tidied(text)
    labels = list(LABEL.finditer(text))
    if not labels:
        return {}
    edges = [0, *(edge for label in labels for edge in label.span()), len(text)]
    before, *parts = (text[at:to] for at, to in zip(edges[::2], edges[1::2], strict=True))
    if _has_words(before):
        if _has_words(parts[-1]):
            raise CardError("row_unlabelled", cards=quoted(before.strip()))
        parts = [before, *parts[:-1]]
    rows: dict[str, str] = {}
    for label, part in zip(labels, parts, strict=True):
        row = next(row for row in ROWS if label[row])
        if row in rows:
            raise CardError("row_repeated", row=_row_name(row))
        rows[row] = part
    return rows


def is_row(line: str) -> bool:
    """Whether a line is just one row of a setting, even if it has a slip in it."""
    cards, labels = LABEL.subn(" ", tidied(line))
    if labels > 1 or re.search("[:/|]", cards):
        return False
    readable = len(_found(cards)) or sum(len(_found(word)) for word in cards.split())
    return 2 <= readable <= _MOST_IN_A_ROW


def goes_on(begun: str, line: str) -> bool:
    """Whether `line` is the next row of a setting that is being written one row to a line."""
    rows = begun.strip().splitlines()
    return len(rows) < len(ROWS) and is_row(line) and all(map(is_row, rows))


def _cuts(text: str, cards: Sequence[Found]) -> set[int] | None:
    """After how many of the 13 cards the second and third groups begin, if there are groups."""
    gaps = [text[one.end : following.start] for one, following in pairwise(cards)]
    usual = Counter(gaps).most_common(1)[0][0]
    marked: dict[str, set[int]] = defaultdict(set)
    spaced: dict[str, set[int]] = defaultdict(set)
    for place, gap in enumerate(gaps, 1):
        marks = set(re.sub(r"[^\S\n]", "", gap))
        for mark in (*marks, *["any mark"] * bool(marks), *["any gap"] * bool(gap)):
            marked[mark].add(place)
        if gap != usual:
            spaced["unusual"].add(place)
        if re.search(r"\s", gap):
            spaced["space"].add(place)
    ways = [*marked.values(), *spaced.values()]
    if rows := [cuts for cuts in (_CUTS_FRONT_FIRST, _CUTS_BACK_FIRST) if cuts in ways]:
        if len(rows) > 1:
            raise CardError("rows_unclear")
        return rows[0]
    if {5, 8} in ways or any(map(_suggests_back_first, marked.values())):
        raise CardError("rows_unclear")
    # Three groups of other sizes, for the caller to refuse. A stray space makes no group.
    return next((cuts for cuts in marked.values() if len(cuts) == 2), None)


def _suggests_back_first(cuts: set[int]) -> bool:
    """Whether groups that are not three rows fit the back first, and not the front first."""
    if cuts > _CUTS_FRONT_FIRST or len(cuts) > HAND_SIZE // 2:
        return False
    return cuts < _CUTS_BACK_FIRST or cuts > _CUTS_BACK_FIRST


def _found(text: str, find: Finder = find_cards) -> list[Found]:
    """No cards where some cannot be read: whoever reads the rows will say why."""
    try:
        return list(find(tidied(text)))
    except CardError:
        return []


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _row_name(row: str) -> Text:
    return Text(f"chinese.row.{row}.name")
