"""The house rules of Pusoy Dos."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from pusoy.errors import RulesError
from pusoy.options import SWITCH, Choice, HouseRules, Number, Option, Paytable, Units, suit_orders

FULL_HAND = 17
"""The largest `hand_size`. Three such hands leave one card spare."""
_PENALTY_FROM = Units({"double": 8, "triple": 10, "quadruple": 13})
_FIRST_OUT = {"ending": ("first-out",)}
_CLASSIC = {"passing": "lockout", "straights": "rank-order"}


@dataclass(frozen=True, repr=False, kw_only=True)
class Rules(HouseRules):
    """One table's rules. ``Rules()`` is the ``standard`` preset.

    >>> Rules.preset("classic", hand_size=9)
    dos.Rules(passing='lockout', straights='rank-order', hand_size=9)
    """

    suit_order: str = "CSHD"
    passing: str = "reenter"
    straights: str = "low-ace"
    flushes: str = "suit-first"
    quads_top: bool = False
    bomb_twos: bool = False
    bomb_all: bool = False
    triples: bool = True
    four_cards: str = "off"
    hand_size: int = 13
    spare_card: bool = False
    direction: str = "clockwise"
    ending: str = "first-out"
    opener: str = "lowest-card"
    last_card_rule: bool = False
    penalty: str = "per-card"
    penalty_from: Mapping[str, int] = _PENALTY_FROM
    twos_held: bool = False
    twos_finish: bool = False

    _GAME: ClassVar[str] = "dos"
    OPTIONS: ClassVar[Mapping[str, Option]] = {
        "suit_order": suit_orders("CSHD", "DCHS", "CDHS"),
        "passing": Choice(("reenter", "lockout")),
        "straights": Choice(("low-ace", "rank-order", "both", "no-twos", "high-two")),
        "flushes": Choice(("suit-first", "top-card", "all-ranks", "off")),
        "quads_top": SWITCH,
        "bomb_twos": SWITCH,
        "bomb_all": SWITCH,
        "triples": Choice((True, False)),
        "four_cards": Choice(("off", "quads", "two-pair")),
        "hand_size": Choice((13, 9, FULL_HAND)),
        "spare_card": SWITCH,
        "direction": Choice(("clockwise", "counter-clockwise")),
        "ending": Choice(("first-out", "places", "places-free-lead")),
        "opener": Choice(("lowest-card", "winner")),
        "last_card_rule": SWITCH,
        "penalty": Choice(("per-card", "double-ten", "tiered", "flat", "custom")),
        "penalty_from": Paytable(Number(0, FULL_HAND + 1)),
        "twos_held": SWITCH,
        "twos_finish": SWITCH,
    }
    ONLY_WHEN: ClassVar[Mapping[str, Mapping[str, Sequence[str | int | bool]]]] = {
        "bomb_twos": {"bomb_all": (False,)},
        "spare_card": {"hand_size": (FULL_HAND,)},
        "penalty": _FIRST_OUT,
        "penalty_from": {"penalty": ("custom",)},
        "twos_held": _FIRST_OUT,
        "twos_finish": _FIRST_OUT,
    }
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "classic": _CLASSIC,
        "quick": {**_CLASSIC, "hand_size": 9},
        "bomba": {**_CLASSIC, "quads_top": True},
        "places": {"ending": "places"},
        "hong-kong": {
            "suit_order": "DCHS",
            "straights": "rank-order",
            "flushes": "top-card",
            "penalty": "tiered",
        },
    }

    def check_players(self, players: int) -> None:
        super().check_players(players)
        if players * self.hand_size > 52:
            raise RulesError("deck_too_small", hand_size=self.hand_size, players=players)


def for_places(rules: Rules) -> bool:
    """Whether play goes on after the first player is out."""
    return rules.ending != "first-out"


def spare_cards(rules: Rules, players: int = 3) -> int:
    """How many cards more than `hand_size` one seat is dealt."""
    return int(rules.spare_card and rules.hand_size == FULL_HAND and players == 3)
