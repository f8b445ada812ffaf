"""From cards to advice: find the frontier, value it, and pick the settings that really differ."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from pusoy.bots.chinese.advice import Advice, Arrangement
from pusoy.bots.chinese.frontier import frontier, places
from pusoy.bots.chinese.grades import GRADES, HIGH_WHEEL_GRADES, STRENGTHS, Array, encode
from pusoy.bots.chinese.odds import Odds, Outlook
from pusoy.bots.chinese.opponents import nearest_studied, shipped, traits
from pusoy.bots.chinese.suits import in_every_suit, tie_share
from pusoy.cards import Cards
from pusoy.chinese import Rules, Setting
from pusoy.chinese.naturals import NATURALS, best_kind
from pusoy.chinese.rows import high_first, with_wheel

_HEADLINES = np.array([kind * 16 + top for kind, top, *_ in STRENGTHS])
"""By grade, a number that rises with the row's kind and its leading rank, but not its kickers."""
_MIS_SET = np.zeros((4, 1), dtype=np.int32)


def solve(hand: Cards, rules: Rules, banker: bool, count: int) -> Advice:
    return solve_beside(None, hand, rules, banker, count)[0]


def solve_beside(
    made: Setting | None, hand: Cards, rules: Rules, banker: bool, count: int
) -> tuple[Advice, float]:
    """`solve`, and in the same pass the expected units of a setting that was made of the hand."""
    odds = _odds(rules, banker)
    hand = high_first(hand)[::-1]
    encoded = encode(hand)
    outlook = odds.outlook(np.array([traits(encoded)]))
    found = [frontier(encoded, *ceilings, rules.wheel) for ceilings in odds.ceilings]
    made = made and made.under(rules)
    shares = _tie_shares(made, rules)
    if shares is not None:
        suited, their_shares = in_every_suit(np.hstack(found), hand, rules)
        found, shares = [suited], np.hstack([their_shares, shares])
    columns = np.concatenate([*found, _column(made, rules)], axis=1)
    units, chances = odds.settings(outlook, columns[:3], 0, shares)
    arrangements = tuple(
        _arrangement(_setting(hand, columns.item(3, at), rules), units.item(at), chances[:, at])
        for at in _distinct(units[:-1], columns[:3, :-1], count)
    )
    declaring = None
    if rules.naturals and (kind := best_kind(hand, rules)):
        declaring = odds.declaring(outlook, np.array([NATURALS.index(kind)])).item()
    surrendering = odds.surrendering(outlook).item() if rules.surrender else None
    worth = _worth(made, units.item(-1), odds, outlook) if made else 0.0
    return Advice(arrangements, declaring, surrendering), worth


def value(setting: Setting, rules: Rules, banker: bool) -> Arrangement:
    odds, setting = _odds(rules, banker), setting.under(rules)
    outlook = odds.outlook(np.array([traits(encode(setting.cards))]))
    units, chances = odds.settings(
        outlook, _column(setting, rules)[:3], 0, _tie_shares(setting, rules)
    )
    return _arrangement(setting, _worth(setting, units.item(), odds, outlook), chances[:, 0])


def back_first(hand: Cards, rules: Rules) -> Setting:
    """The strongest back, then the strongest middle."""
    hand = high_first(hand)[::-1]
    found = frontier(encode(hand), wheel=rules.wheel)
    return _setting(hand, found.item(3, np.lexsort(found[:3])[-1]), rules)


@lru_cache(maxsize=64)
def _odds(rules: Rules, banker: bool) -> Odds:
    return Odds(shipped(nearest_studied(rules)), rules, banker)


def _column(setting: Setting | None, rules: Rules) -> Array:
    """As `frontier` would give it, but for where its cards are. A mis-set has no grades."""
    if setting is None or not setting.is_legal:
        return _MIS_SET
    grades = [GRADES[with_wheel(row, "lowest").strength] for row in setting.rows]
    if rules.wheel != "lowest":
        grades = HIGH_WHEEL_GRADES.take(grades).tolist()
    return np.array([*grades, 0], dtype=np.int32)[:, None]


def _tie_shares(setting: Setting | None, rules: Rules) -> Array | None:
    """A column of `tie_share`, or None where suits settle no ties."""
    if rules.ties != "suits":
        return None
    if setting is None:
        return np.zeros((3, 1))
    return np.array([[tie_share(row, setting.cards, rules)] for row in setting.rows])


def _worth(setting: Setting, units_by_rows: float, odds: Odds, outlook: Outlook) -> float:
    if odds.rules.mis_set != "flat" or setting.is_legal:
        return units_by_rows
    return float(odds.with_exits(outlook, np.array([-odds.rules.mis_set_units]), 0).item())


def _distinct(units: Array, grades: Array, count: int) -> list[int]:
    """Best first. Against each one before it, a setting has a row with a higher headline."""
    picked = [int(units.argmax())]
    if count == 1:
        return picked
    headlines, left = _HEADLINES.take(grades), units.copy()
    while len(picked) < count:
        left[(headlines <= headlines[:, picked[-1], None]).all(axis=0)] = -np.inf
        best = int(left.argmax())
        if left[best] == -np.inf:
            break
        picked.append(best)
    return picked


def _setting(hand: Cards, split: int, rules: Rules) -> Setting:
    return Setting(*[tuple([hand[at] for at in row]) for row in places(split)]).under(rules)


def _arrangement(setting: Setting, units: float, chances: Array) -> Arrangement:
    front, middle, back = (min(max(chance, 0.0), 1.0) for chance in chances.tolist())
    return Arrangement(setting, units, (front, middle, back))
