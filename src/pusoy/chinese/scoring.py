"""Who pays whom at the reveal, item by item."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeAlias

from pusoy.cards import parse_cards
from pusoy.chinese.actions import Shown, Surrender
from pusoy.chinese.labels import label, why_illegal
from pusoy.chinese.naturals import Natural
from pusoy.chinese.rows import ROWS
from pusoy.chinese.rules import Rules, natural_pay, row_pay
from pusoy.chinese.setting import Setting
from pusoy.errors import IllegalMoveError, PusoyError, RulesError
from pusoy.options import Choice, Number, as_rules
from pusoy.text import quoted

_Strengths: TypeAlias = Sequence[tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class RowResult:
    """One row of a `Comparison`, with its figures signed in the same way."""

    row: str
    winner: int | None
    """A seat, or None for a tie."""
    base: int = 0
    """The row's own unit: 0 for a tie, and where a bonus replaces it."""
    bonus: int = 0
    bonus_kind: str | None = None
    banker_tie: bool = False
    """Whether the rows were equal, and the winner won as the banker."""

    @property
    def units(self) -> int:
        return self.base + self.bonus


@dataclass(frozen=True, slots=True)
class Comparison:
    """What two seats pay each other. A figure is positive when `seat` collects it."""

    seat: int
    opponent: int
    basis: str
    """What settled it: ``rows``, ``mis-set``, ``natural`` or ``surrender``."""
    rows: tuple[RowResult, ...] = ()
    """Front, middle and back; empty where rows are not what is paid for."""
    sweep: int = 0
    overall: int = 0
    natural: int = 0
    natural_kind: str | None = None
    """The natural that collects."""
    surrender: int = 0
    mis_set: int = 0
    """The ``flat`` penalty. Under ``lose-all`` a mis-set is paid for in `rows`."""
    banker_tie: bool = False
    """Whether two naturals were equal, and the banker's won."""

    @property
    def units(self) -> int:
        """The sum of every item."""
        extras = self.sweep + self.overall + self.natural + self.surrender + self.mis_set
        return sum([row.units for row in self.rows], extras)

    def seen_by(self, seat: int) -> Comparison:
        """The same comparison, with either of its two seats as `seat`."""
        if Choice((self.seat, self.opponent)).check("seat", seat) == self.seat:
            return self
        return turned_round(self)


_row_result = lru_cache(maxsize=1024)(RowResult)
"""There are few, so deals share them."""


def turned_round(pair: Comparison) -> Comparison:
    rows = [
        _row_result(row.row, row.winner, -row.base, -row.bonus, row.bonus_kind, row.banker_tie)
        for row in pair.rows
    ]
    return Comparison(
        pair.opponent,
        pair.seat,
        pair.basis,
        tuple(rows),
        -pair.sweep,
        -pair.overall,
        -pair.natural,
        pair.natural_kind,
        -pair.surrender,
        -pair.mis_set,
        pair.banker_tie,
    )


def score(
    settings: Iterable[Shown], rules: Rules | str | None = None, *, banker: int | None = None
) -> tuple[int, ...]:
    """The units that each seat gains or pays. They add up to zero.

    Each seat gives a `Setting`, the `Natural` that it declares, or `SURRENDER`. Where the rules
    have a banker, it is seat 0 unless `banker` names another.
    """
    shown = tuple(settings)
    return totals(itemise(shown, rules, banker=banker), len(shown))


def totals(comparisons: Iterable[Comparison], players: int) -> tuple[int, ...]:
    units = [0] * players
    for pair in comparisons:
        paid = pair.units
        units[pair.seat] += paid
        units[pair.opponent] -= paid
    return tuple(units)


def itemise(
    settings: Iterable[Shown], rules: Rules | str | None = None, *, banker: int | None = None
) -> tuple[Comparison, ...]:
    """The items behind `score`: one comparison for each pair that compares, lower seat first."""
    shown, rules = tuple(settings), as_rules(Rules, rules)
    rules.check_players(len(shown))
    banker = banker_seat(banker, len(shown), rules)
    for hand in shown:
        check_allowed(hand, rules)
    parse_cards(card for hand in shown if not isinstance(hand, Surrender) for card in hand.cards)
    return compare_all(shown, rules, banker)


def compare_all(
    shown: Sequence[Shown], rules: Rules, banker: int | None, only: int | None = None
) -> tuple[Comparison, ...]:
    """`itemise` without its checks, for all seats or `only` one."""
    strengths = [_strengths(hand) for hand in shown]
    return tuple(
        _compare(seats, shown, strengths, rules, banker)
        for seats in combinations(range(len(shown)), 2)
        if (banker is None or banker in seats) and (only is None or only in seats)
    )


def banker_seat(banker: int | None, players: int, rules: Rules) -> int | None:
    """The banker's seat, checked: the one named or else seat 0, or None if there is no banker."""
    if rules.banker != "off":
        return 0 if banker is None else Number(0, players - 1).check("banker", banker)
    if banker is not None:
        raise RulesError("no_banker")
    return None


def check_allowed(hand: Shown, rules: Rules) -> None:
    """Raise a `PusoyError` unless these rules let a hand be shown that way."""
    if isinstance(hand, Setting):
        if rules.mis_set == "refuse" and not hand.is_legal:
            raise IllegalMoveError("mis_set_refused", reason=why_illegal(hand))
    elif isinstance(hand, Natural):
        if not natural_pay(hand.kind, rules):
            raise IllegalMoveError("natural_not_counted", natural=label(hand))
    elif not isinstance(hand, Surrender):
        raise PusoyError("not_a_setting", value=quoted(hand))
    elif not rules.surrender:
        raise IllegalMoveError("surrender_not_allowed")


def _strengths(hand: Shown) -> _Strengths:
    """Those of a legal setting's rows. Anything else has none."""
    if isinstance(hand, Setting) and hand.is_legal:
        return [row.strength for row in hand.rows]
    return ()


def _compare(
    seats: tuple[int, int],
    shown: Sequence[Shown],
    strengths: Sequence[_Strengths],
    rules: Rules,
    banker: int | None,
) -> Comparison:
    seat, opponent = seats
    mine, theirs = shown[seat], shown[opponent]
    tie_sign = (banker == seat) - (banker == opponent)
    if isinstance(mine, Surrender) or isinstance(theirs, Surrender):
        sign = isinstance(theirs, Surrender) - isinstance(mine, Surrender)
        return Comparison(*seats, "surrender", surrender=sign * rules.surrender)
    if isinstance(mine, Natural) or isinstance(theirs, Natural):
        return _compare_naturals(seats, mine, theirs, rules, tie_sign)
    own, other = strengths[seat], strengths[opponent]
    forfeit = bool(own) - bool(other)
    if not (own or other) or (forfeit and rules.mis_set == "flat"):
        return Comparison(*seats, "mis-set", mis_set=forfeit * rules.mis_set_units)
    rows, lead = [], 0
    for place, name in enumerate(ROWS):
        merit = forfeit or _sign(own[place], other[place])
        sign = merit or tie_sign
        lead += sign
        if not sign:
            rows.append(_row_result(name, None))
            continue
        winner, kind = (
            (seat, mine.rows[place].kind) if sign > 0 else (opponent, theirs.rows[place].kind)
        )
        base, bonus = row_pay(name, kind, rules)
        rows.append(
            _row_result(name, winner, sign * base, sign * bonus, kind if bonus else None, not merit)
        )
    basis, sign = "mis-set" if forfeit else "rows", _sign(lead, 0)
    sweep, overall = sign * rules.sweep if abs(lead) == len(ROWS) else 0, sign * rules.overall
    return Comparison(*seats, basis, tuple(rows), sweep, overall)


def _compare_naturals(
    seats: tuple[int, int], mine: Shown, theirs: Shown, rules: Rules, tie_sign: int
) -> Comparison:
    merit = _sign(*(hand.strength if isinstance(hand, Natural) else () for hand in (mine, theirs)))
    sign = merit or tie_sign
    best = mine if sign > 0 else theirs
    if not sign or not isinstance(best, Natural):
        return Comparison(*seats, "natural")
    units = sign * natural_pay(best.kind, rules)
    return Comparison(
        *seats, "natural", natural=units, natural_kind=best.kind, banker_tie=not merit
    )


def _sign(first: Any, second: Any) -> int:
    return 1 if first > second else -1 if first < second else 0
