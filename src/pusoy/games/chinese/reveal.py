"""The end of a deal of Pusoy in words: what each seat showed, and who pays whom for what."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypedDict

from pusoy import chinese
from pusoy.cards import names_of
from pusoy.chinese import Comparison, Natural, Row, RowResult, Setting
from pusoy.chinese.labels import kicker, label, row_name, why_illegal, wording
from pusoy.chinese.scoring import totals, turned_round
from pusoy.text import Text, say


class ChineseRow(TypedDict):
    cards: list[str]
    label: str


class ChineseHand(TypedDict):
    kind: Literal["set", "mis-set", "natural", "surrender"]
    rows: list[ChineseRow]
    """Front, middle and back. Empty for a surrender."""
    note: str | None
    """The natural's name, or what is wrong with a mis-set."""


class ChineseItem(TypedDict):
    name: str
    """A row's name, or what else is paid for."""
    label: str
    units: int
    won: bool | None
    """None for a tie. A row can be won and pay nothing."""
    has_bonus: bool
    why: str


class ChineseAccount(TypedDict):
    """What `seat` collects from `opponent`, item by item."""

    seat: int
    opponent: int
    units: int
    items: list[ChineseItem]


class ChineseReveal(TypedDict):
    hands: list[ChineseHand]
    points: list[int]
    accounts: list[ChineseAccount]
    """Each pair that compares, from both sides."""


def show_hand(hand: chinese.Shown, language: str) -> ChineseHand:
    rows: list[ChineseRow]
    if isinstance(hand, Natural):
        rows = [{"cards": names_of(row), "label": ""} for row in hand.layout]
        return {"kind": "natural", "rows": rows, "note": label(hand).render(language)}
    if not isinstance(hand, Setting):
        return {"kind": "surrender", "rows": [], "note": None}
    rows = [{"cards": names_of(row.cards), "label": _label(row, language)} for row in hand.rows]
    if fault := why_illegal(hand):
        return {"kind": "mis-set", "rows": rows, "note": fault.render(language)}
    return {"kind": "set", "rows": rows, "note": None}


def show_reveal(
    hands: Sequence[chinese.Shown], comparisons: Sequence[Comparison], language: str
) -> ChineseReveal:
    return {
        "hands": [show_hand(hand, language) for hand in hands],
        "points": list(totals(comparisons, len(hands))),
        "accounts": [
            _account(side, hands[side.seat], hands[side.opponent], language)
            for pair in comparisons
            for side in (pair, turned_round(pair))
        ],
    }


def _account(
    side: Comparison, mine: chinese.Shown, theirs: chinese.Shown, language: str
) -> ChineseAccount:
    items: list[ChineseItem] = []

    def add(name: str, units: int, why: str, **values: object) -> None:
        title, why = say(language, f"reveal.item.{name}"), say(language, f"reveal.{why}", **values)
        won = units > 0 if units else None
        items.append(
            ChineseItem(name=name, label=title, units=units, won=won, has_bonus=False, why=why)
        )

    if isinstance(mine, Setting) and isinstance(theirs, Setting):
        for result, row, other in zip(side.rows, mine.rows, theirs.rows, strict=False):
            items.append(
                {
                    "name": result.row,
                    "label": say(language, f"chinese.row.{result.row}.label"),
                    "units": result.units,
                    "won": None if result.winner is None else result.winner == side.seat,
                    "has_bonus": result.bonus != 0,
                    "why": _why_row(side, result, row, other, language),
                }
            )
    if side.doubled:
        add("doubled", side.doubled, "doubled")
    if side.sweep:
        add("sweep", side.sweep, "swept")
    if side.overall:
        add("overall", side.overall, "more_rows")
    if side.basis == "mis-set" and not side.rows:
        add("mis-set", side.mis_set, "flat_penalty" if side.mis_set else "both_mis_set")
    elif side.basis == "surrender":
        add("surrender", side.surrender, "gave_up" if side.surrender else "both_gave_up")
    elif side.basis == "natural":
        best = mine if side.natural > 0 else theirs
        if side.natural and isinstance(best, Natural):
            why = "banker_tie" if side.banker_tie else "declared"
            add("natural", side.natural, why, hand=label(best))
        else:
            add("natural", 0, "equal_naturals")
    return {"seat": side.seat, "opponent": side.opponent, "units": side.units, "items": items}


def _why_row(side: Comparison, result: RowResult, row: Row, other: Row, language: str) -> str:
    if result.winner is None:
        return say(language, "reveal.tie", hand=_label(row, language))
    won = result.winner == side.seat
    if side.basis == "mis-set":
        why = say(language, "reveal.forfeit_won" if won else "reveal.forfeit_lost")
    elif result.suit_card:
        why = say(language, "reveal.suit_tie", hand=_label(row, language), card=result.suit_card)
    elif result.banker_tie:
        why = say(language, "reveal.banker_tie", hand=_label(row, language))
    elif deciding := kicker(row, other):
        why = say(language, "reveal.kicker", hand=_label(row, language), kicker=deciding)
    else:
        hand, against = _label(row, language), _label(other, language)
        why = say(language, "reveal.won" if won else "reveal.lost", hand=hand, other=against)
    if not result.bonus:
        return why
    bonus = Text(f"chinese.option.bonus_units.{result.bonus_kind}.label")
    return say(language, "reveal.bonus", why=why, bonus=bonus, count=abs(result.bonus))


def _label(row: Row, language: str) -> str:
    return _worded(row_name(row), language)


@cache
def _worded(name: tuple[str, int, int], language: str) -> str:
    return wording(name).render(language)
