"""The end of a deal of Pusoy in words: what each seat showed, and who pays whom for what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from pusoy import chinese
from pusoy.catalog.base import Shown
from pusoy.chinese import ROWS, Comparison, Natural, RowResult, Setting
from pusoy.chinese.labels import kicker, label, why_illegal
from pusoy.text import Text


class ChineseRow(Shown):
    cards: list[str]
    label: str


class ChineseHand(Shown):
    kind: Literal["set", "mis-set", "natural", "surrender"]
    rows: list[ChineseRow]
    """Front, middle and back. Empty for a surrender."""
    note: str | None
    """The natural's name, or what is wrong with a mis-set."""


class ChineseItem(Shown):
    name: str
    """A row's name, or what else is paid for."""
    label: str
    units: int
    has_bonus: bool
    why: str


class ChineseAccount(Shown):
    """What `seat` collects from `opponent`, item by item."""

    seat: int
    opponent: int
    units: int
    items: list[ChineseItem]


class ChineseReveal(Shown):
    hands: list[ChineseHand]
    points: list[int]
    accounts: list[ChineseAccount]
    """Each pair that compares, from both sides."""


def show_hand(hand: chinese.Shown, language: str) -> ChineseHand:
    if isinstance(hand, Natural):
        rows = [ChineseRow(cards=[str(card) for card in row], label="") for row in hand.layout]
        return ChineseHand(kind="natural", rows=rows, note=label(hand).render(language))
    if not isinstance(hand, Setting):
        return ChineseHand(kind="surrender", rows=[], note=None)
    fault = why_illegal(hand)
    return ChineseHand(
        kind="mis-set" if fault else "set",
        rows=[
            ChineseRow(cards=[str(card) for card in row.cards], label=label(row).render(language))
            for row in hand.rows
        ],
        note=fault.render(language) if fault else None,
    )


def show_reveal(
    hands: Sequence[chinese.Shown], comparisons: Sequence[Comparison], language: str
) -> ChineseReveal:
    sides = [pair.seen_by(seat) for pair in comparisons for seat in (pair.seat, pair.opponent)]
    return ChineseReveal(
        hands=[show_hand(hand, language) for hand in hands],
        points=[
            sum(side.units for side in sides if side.seat == seat) for seat in range(len(hands))
        ],
        accounts=[
            ChineseAccount(
                seat=side.seat,
                opponent=side.opponent,
                units=side.units,
                items=[
                    ChineseItem(
                        name=name,
                        label=title.render(language),
                        units=units,
                        has_bonus=any(row.row == name and row.bonus for row in side.rows),
                        why=why.render(language),
                    )
                    for name, title, units, why in _items(
                        side, hands[side.seat], hands[side.opponent]
                    )
                ],
            )
            for side in sides
        ],
    )


def _items(
    side: Comparison, mine: chinese.Shown, theirs: chinese.Shown
) -> Iterator[tuple[str, Text, int, Text]]:
    def item(name: str, units: int, why: str, **values: object) -> tuple[str, Text, int, Text]:
        return name, Text(f"reveal.item.{name}"), units, Text(f"reveal.{why}", **values)

    if isinstance(mine, Setting) and isinstance(theirs, Setting):
        for row in side.rows:
            title = Text(f"chinese.row.{row.row}.label")
            yield row.row, title, row.units, _why_row(side, row, mine, theirs)
    if side.sweep:
        yield item("sweep", side.sweep, "swept")
    if side.overall:
        yield item("overall", side.overall, "more_rows")
    if side.basis == "mis-set" and not side.rows:
        yield item("mis-set", side.mis_set, "flat_penalty" if side.mis_set else "both_mis_set")
    elif side.basis == "surrender":
        yield item("surrender", side.surrender, "gave_up" if side.surrender else "both_gave_up")
    elif side.basis == "natural":
        best = mine if side.natural > 0 else theirs
        if side.natural and isinstance(best, Natural):
            why = "banker_tie" if side.banker_tie else "declared"
            yield item("natural", side.natural, why, hand=label(best))
        else:
            yield item("natural", 0, "equal_naturals")


def _why_row(side: Comparison, result: RowResult, mine: Setting, theirs: Setting) -> Text:
    row, other = (setting.rows[ROWS.index(result.row)] for setting in (mine, theirs))
    if result.winner is None:
        return Text("reveal.tie", hand=label(row))
    won = result.winner == side.seat
    if side.basis == "mis-set":
        why = Text("reveal.forfeit_won" if won else "reveal.forfeit_lost")
    elif result.banker_tie:
        why = Text("reveal.banker_tie", hand=label(row))
    elif deciding := kicker(row, other):
        why = Text("reveal.kicker", hand=label(row), kicker=deciding)
    else:
        why = Text("reveal.won" if won else "reveal.lost", hand=label(row), other=label(other))
    if not result.bonus:
        return why
    bonus = Text(f"chinese.option.bonus_units.{result.bonus_kind}.label")
    return Text("reveal.bonus", why=why, bonus=bonus, count=abs(result.bonus))
