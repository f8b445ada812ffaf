"""The house rules of Pusoy Dos."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import Any, ClassVar

from pusoy.errors import RulesError
from pusoy.options import SWITCH, Choice, HouseRules, Option

_NAMED_SUIT_ORDERS = ("CSHD", "DCHS", "CDHS")
_SUIT_ORDERS = tuple(dict.fromkeys([*_NAMED_SUIT_ORDERS, *map("".join, permutations("CDHS"))]))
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
    hand_size: int = 13
    opener: str = "lowest-card"
    last_card_rule: bool = False
    penalty: str = "per-card"

    _GAME: ClassVar[str] = "dos"
    OPTIONS: ClassVar[Mapping[str, Option]] = {
        "suit_order": Choice(_SUIT_ORDERS, summary="CSHD, DCHS, CDHS … (C, S, H, D in any order)"),
        "passing": Choice(("reenter", "lockout")),
        "straights": Choice(("low-ace", "rank-order", "both", "no-twos", "high-two")),
        "flushes": Choice(("suit-first", "top-card", "all-ranks")),
        "quads_top": SWITCH,
        "bomb_twos": SWITCH,
        "hand_size": Choice((13, 9, 17)),
        "opener": Choice(("lowest-card", "winner")),
        "last_card_rule": SWITCH,
        "penalty": Choice(("per-card", "double-ten", "tiered")),
    }
    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "classic": _CLASSIC,
        "quick": {**_CLASSIC, "hand_size": 9},
        "bomba": {**_CLASSIC, "quads_top": True},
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
