"""The house rules of Pusoy."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from pusoy.options import SWITCH, Choice, HouseRules, Number, Option, Paytable, Units, suit_orders

_BONUS_UNITS = Units(
    {"three-of-a-kind": 3, "full-house": 2, "four-of-a-kind": 4, "straight-flush": 5}
)
_NATURAL_UNITS = Units({"six-pairs": 3, "three-straights": 3, "three-flushes": 3, "dragon": 13})
_ROW_UNITS = Units({"front": 1, "middle": 1, "back": 1})
_BONUS_KINDS = {
    "front": ("three-of-a-kind",),
    "middle": ("full-house", "four-of-a-kind", "straight-flush"),
    "back": ("four-of-a-kind", "straight-flush"),
}
_UNITS = Number(0, 100)
_PLAIN = {"bonuses": "off", "naturals": False}
_WITH_BONUSES = {"bonuses": ("replace", "add")}
_WITH_BANKER = {"banker": ("fixed", "rotating")}


@dataclass(frozen=True, repr=False, kw_only=True)
class Rules(HouseRules):
    """One table's rules. ``Rules()`` is the ``standard`` preset.

    A figure of 0 in a paytable switches that bonus or natural off.

    >>> Rules.preset("two-four", sweep=3)
    chinese.Rules(bonuses='off', naturals=False, sweep=3, overall=1)
    """

    bonuses: str = "replace"
    bonus_units: Mapping[str, int] = _BONUS_UNITS
    middle_doubles: bool = False
    row_units: Mapping[str, int] = _ROW_UNITS
    wheel: str = "lowest"
    ties: str = "push"
    suit_order: str = "CDHS"
    naturals: bool = True
    natural_units: Mapping[str, int] = _NATURAL_UNITS
    sweep_doubles: bool = False
    sweep: int = 0
    overall: int = 0
    banker: str = "off"
    banker_only: bool = True
    banker_ties: bool = True
    surrender: int = 0
    mis_set: str = "lose-all"
    mis_set_units: int = 6

    _GAME: ClassVar[str] = "chinese"
    OPTIONS: ClassVar[Mapping[str, Option]] = {
        "bonuses": Choice(("replace", "add", "off")),
        "bonus_units": Paytable(_UNITS),
        "middle_doubles": SWITCH,
        "row_units": Paytable(_UNITS),
        "wheel": Choice(("lowest", "second-highest")),
        "ties": Choice(("push", "suits")),
        "suit_order": suit_orders("CDHS", "CSHD", "DCHS"),
        "naturals": Choice((True, False)),
        "natural_units": Paytable(_UNITS),
        "sweep_doubles": SWITCH,
        "sweep": _UNITS,
        "overall": _UNITS,
        "banker": Choice(("off", "fixed", "rotating")),
        "banker_only": Choice((True, False)),
        "banker_ties": Choice((True, False)),
        "surrender": _UNITS,
        "mis_set": Choice(("lose-all", "flat", "refuse")),
        "mis_set_units": Number(1, 100),
    }
    ONLY_WHEN: ClassVar[Mapping[str, Mapping[str, Sequence[str | int | bool]]]] = {
        "bonus_units": _WITH_BONUSES,
        "middle_doubles": _WITH_BONUSES,
        "suit_order": {"ties": ("suits",)},
        "natural_units": {"naturals": (True,)},
        "banker_only": _WITH_BANKER,
        "banker_ties": _WITH_BANKER,
        "mis_set_units": {"mis_set": ("flat",)},
    }
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "plain": _PLAIN,
        "banker": {"banker": "rotating"},
        "two-four": {**_PLAIN, "overall": 1},
        "one-bet": {**_PLAIN, "row_units": dict.fromkeys(_ROW_UNITS, 0), "overall": 1, "sweep": 1},
    }


def row_pay(row: str, kind: str, rules: Rules) -> tuple[int, int]:
    """What winning that row with that kind of hand pays: the row's own units, and its bonus."""
    earns = rules.bonuses != "off" and kind in _BONUS_KINDS[row]
    bonus = rules.bonus_units[kind] if earns else 0
    if rules.middle_doubles and row == "middle" and kind in _BONUS_KINDS["back"]:
        bonus *= 2
    return (0 if bonus and rules.bonuses == "replace" else rules.row_units[row]), bonus


def row_stakes(rules: Rules) -> float:
    """How much a hand is played for, as a share of what it would be at 1 unit a row."""
    extras = rules.sweep + rules.overall
    return max(sum(rules.row_units.values()) + extras, 1) / (len(_ROW_UNITS) + extras)


def natural_pay(kind: str, rules: Rules) -> int:
    """What that natural collects from each opponent: 0 where it does not count."""
    return rules.natural_units[kind] if rules.naturals else 0
