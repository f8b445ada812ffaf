"""Checks on what every environment is given."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np

from pusoy.errors import PusoyError
from pusoy.game import AnyGame
from pusoy.options import HouseRules, as_rules
from pusoy.text import quoted

Array: TypeAlias = np.ndarray[Any, Any]


def table_rules(
    game: AnyGame, rules: HouseRules | str | None, players: int, options: Mapping[str, Any]
) -> Any:
    """A game's rules, or a preset's name, with these options changed and these players seated."""
    chosen = game.rules_type(**{**as_rules(game.rules_type, rules).to_dict(), **options})
    chosen.check_players(players)
    return chosen


def checked_action(action: object, actions: int) -> int:
    """An action's number, from any integer that NumPy or a tensor library hands over."""
    number = getattr(action, "__index__", None)
    try:
        if number and not isinstance(action, bool) and 0 <= (index := int(number())) < actions:
            return index
    except TypeError:  # an array that is not one integer
        pass
    raise PusoyError("bad_env_action", action=quoted(action), last=actions - 1)
