"""The Pusoy solver, and computer players built on it. NumPy is loaded on first use.

>>> best = arrange("2C 2S 3C 7C 8D 9S TH JC KS KH KD AH AD")[0]
>>> best.setting
<Setting AD AH 3C / JC TH 9S 8D 7C / KD KH KS 2S 2C>
>>> best.expected_units > 1
True
"""

from __future__ import annotations

from pusoy.bots.chinese.advice import Advice, Arrangement
from pusoy.bots.chinese.levels import ChineseBot
from pusoy.bots.settings import check_settings, has_numba
from pusoy.cards import CardsLike, parse_cards
from pusoy.chinese import Action, Rules, Setting, View
from pusoy.chinese.rows import HAND_SIZE
from pusoy.chinese.scoring import check_allowed
from pusoy.errors import PusoyError, RulesError
from pusoy.game import Bot, Goal
from pusoy.options import SWITCH, Number, as_rules
from pusoy.text import quoted

__all__ = ["LEVELS", "Advice", "Arrangement", "arrange", "chinese_bot", "evaluate", "warm_up"]

LEVELS = ("easy", "normal", "hard", "master")
_COUNT = Number(1, 100)


def arrange(
    hand: CardsLike, rules: Rules | str | None = None, *, count: int = 3, banker: bool = False
) -> Advice:
    """Up to `count` legal settings of 13 cards, best first, that differ by more than kickers.

    Where the rules have a banker, the hand faces one unless `banker` says that it is one.
    The result's `action` says whether to declare or surrender instead.
    """
    from pusoy.bots.chinese.solver import solve

    cards = parse_cards(hand, count=HAND_SIZE)
    return solve(cards, _checked(rules, banker), banker, _COUNT.check("count", count))


def evaluate(
    setting: Setting, rules: Rules | str | None = None, *, banker: bool = False
) -> Arrangement:
    """What any setting is worth, on the scale that `arrange` uses. It may be a mis-set."""
    from pusoy.bots.chinese.solver import value

    if not isinstance(setting, Setting):
        raise PusoyError("setting_needed", value=quoted(setting))
    rules = _checked(rules, banker)
    check_allowed(setting, rules)
    return value(setting, rules, banker)


def chinese_bot(
    level: str, seed: int | None = None, *, goal: Goal = "points", effort: float = 1.0
) -> Bot[View, Action]:
    """A player of one of the `LEVELS`. With a seed, a view always gets the same action.

    One whose `goal` is to win never surrenders. A solve is too quick for `effort` to cut short.
    """
    if level not in LEVELS:
        raise PusoyError("unknown_level", level=quoted(level), allowed=", ".join(LEVELS))
    check_settings(seed, goal, effort)
    return ChineseBot(level, seed, goal)


def warm_up() -> None:
    """Make solves quicker, compiling kernels on a first run. This blocks, and is optional."""
    if has_numba():
        from pusoy.bots.chinese import loading

        loading.load()


def _checked(rules: Rules | str | None, banker: bool) -> Rules:
    rules = as_rules(Rules, rules)
    if SWITCH.check("banker", banker) and rules.banker == "off":
        raise RulesError("no_banker")
    return rules
