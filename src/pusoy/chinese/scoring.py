"""Who pays whom at the reveal, item by item."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeAlias

from pusoy.cards import Card, parse_cards
from pusoy.chinese.actions import Shown, Surrender
from pusoy.chinese.labels import label, why_illegal
from pusoy.chinese.naturals import Natural
from pusoy.chinese.rows import ROWS, tie_breakers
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
    """The row's own units: 0 for a tie, and where a bonus replaces it."""
    bonus: int = 0
    bonus_kind: str | None = None
    banker_tie: bool = False
    """Whether the rows were equal, and the winner won as the banker."""
    suit_card: Card | None = None
    """The card whose suit won, where the rows had equal ranks."""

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
    doubled: int = 0
    """The rows and bonuses once more, for a sweep under ``sweep_doubles``."""

    @property
    def units(self) -> int:
        """The sum of every item."""
        extras = self.sweep + self.overall + self.natural + self.surrender + self.mis_set
        return sum([row.units for row in self.rows], extras + self.doubled)

    def seen_by(self, seat: int) -> Comparison:
        """The same comparison, with either of its two seats as `seat`."""
        if Choice((self.seat, self.opponent)).check("seat", seat) == self.seat:
            return self
        return turned_round(self)


_row_result = lru_cache(maxsize=1024)(RowResult)
"""There are few, so deals share them."""


def turned_round(pair: Comparison) -> Comparison:
    rows = [
        _row_result(
            row.row,
            row.winner,
            -row.base,
            -row.bonus,
            row.bonus_kind,
            row.banker_tie,
            row.suit_card,
        )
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
        -pair.doubled,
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
    shown = [hand.under(rules) if isinstance(hand, Setting) else hand for hand in shown]
    strengths = [_strengths(hand) for hand in shown]
    return tuple(
        _compare(seats, shown, strengths, rules, banker)
        for seats in combinations(range(len(shown)), 2)
        if (banker is None or banker in seats or not rules.banker_only)
        and (only is None or only in seats)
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
        if rules.mis_set == "refuse" and (reason := why_illegal(hand.under(rules))):
            raise IllegalMoveError("mis_set_refused", reason=reason)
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
    tie_sign = (banker == seat) - (banker == opponent) if rules.banker_ties else 0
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
        suit_card = None
        if not merit and rules.ties == "suits":
            cards = tie_breakers(mine.rows[place]) + tie_breakers(theirs.rows[place])
            suit_card = max(cards, key=lambda card: rules.suit_order.index(card.suit))
            merit = 1 if suit_card in mine.rows[place].cards else -1
        sign = merit or tie_sign
        lead += sign
        if not sign:
            rows.append(_row_result(name, None))
            continue
        winner, kind = (
            (seat, mine.rows[place].kind) if sign > 0 else (opponent, theirs.rows[place].kind)
        )
        base, bonus = row_pay(name, kind, rules)
        paid = sign * base, sign * bonus, kind if bonus else None
        rows.append(_row_result(name, winner, *paid, not merit, suit_card))
    basis, sign = "mis-set" if forfeit else "rows", _sign(lead, 0)
    swept = abs(lead) == len(ROWS)
    doubled = sum([row.units for row in rows]) if swept and rules.sweep_doubles else 0
    sweep, overall = sign * rules.sweep * swept, sign * rules.overall
    return Comparison(*seats, basis, tuple(rows), sweep, overall, doubled=doubled)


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
