"""Rows and naturals in words."""

from __future__ import annotations

from pusoy.chinese.naturals import Natural
from pusoy.chinese.rows import POKER_RANKS, ROWS, Row, is_high_wheel
from pusoy.chinese.setting import Setting
from pusoy.text import Text


def label(hand: Row | Natural) -> Text:
    """What a player would call a row or a natural.

    >>> from pusoy.chinese import classify
    >>> str(label(classify("9C 9D JC JH 2D")))
    'Two pair, jacks and nines'
    """
    if isinstance(hand, Natural):
        return Text(f"chinese.option.natural_units.{hand.kind}.label")
    return wording(row_name(hand))


def row_name(row: Row) -> tuple[str, int, int]:
    """All that its label says of a row: its kind, its leading value, and a second one or 0."""
    _, kind, values = row
    if is_high_wheel(row):
        return f"{kind}-wheel", values[0], 0
    return kind, values[0], values[1] if kind in ("two-pair", "full-house") else 0


def wording(name: tuple[str, int, int]) -> Text:
    kind, first, second = name
    key = f"chinese.hand.{kind}"
    if second:
        return Text(key, ranks=_word("ranks", first), second=_word("ranks", second))
    if kind in ("pair", "three-of-a-kind", "four-of-a-kind"):
        return Text(key, ranks=_word("ranks", first))
    return Text(key, rank=_word("rank", first))


def kicker(row: Row, other: Row) -> Text | None:
    """The card that decides between two rows with the same name, whichever is higher.

    None if the names differ, or if no card decides.

    >>> from pusoy.chinese import classify
    >>> str(kicker(classify("QH QD 8C"), classify("QC QS 9D")))
    'The nine beats the eight.'
    """
    if row_name(row) == row_name(other):
        for values in zip(row.values, other.values, strict=False):
            if values[0] != values[1]:
                higher, lower = _word("rank", max(values)), _word("rank", min(values))
                return Text("chinese.kicker", higher=higher, lower=lower)
    return None


def out_of_order(setting: Setting) -> tuple[str, str] | None:
    """The names of a row and of the row behind it that it outranks. None for a legal setting."""
    strengths = [row.strength for row in setting.rows]
    for place in (1, 0):
        if strengths[place] > strengths[place + 1]:
            return ROWS[place], ROWS[place + 1]
    return None


def why_illegal(setting: Setting) -> Text | None:
    """Which row outranks which, or None for a legal setting.

    >>> str(why_illegal(Setting("KH KD 9C", "QC QS 8D 4C 2D", "3S 8S TS KS AS")))
    'The front (Pair of kings) outranks the middle (Pair of queens).'
    """
    names = out_of_order(setting)
    if names is None:
        return None
    higher, lower = (setting.rows[ROWS.index(name)] for name in names)
    row, behind = (Text(f"chinese.row.{name}.name") for name in names)
    reason = Text(
        "chinese.outranks", row=row, hand=label(higher), behind=behind, other=label(lower)
    )
    deciding = kicker(higher, lower)
    return Text("chinese.outranks_by", reason=reason, kicker=deciding) if deciding else reason


def _word(form: str, value: int) -> Text:
    return Text(f"{form}.{POKER_RANKS[value - 2]}")
