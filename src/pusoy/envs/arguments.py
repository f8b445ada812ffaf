"""Checks on what every environment is given."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np

from pusoy.errors import PusoyError, RulesError
from pusoy.game import AnyGame
from pusoy.options import HouseRules
from pusoy.text import quoted

Array: TypeAlias = np.ndarray[Any, Any]


def table_rules(
    game: AnyGame, rules: HouseRules | str, players: int, options: Mapping[str, Any]
) -> Any:
    """A game's rules, or a preset's name, with these options changed and these players seated."""
    if isinstance(rules, str):
        chosen = game.rules_type.preset(rules, **options)
    elif isinstance(rules, game.rules_type):
        chosen = game.rules_type(**{**rules.to_dict(), **options})
    else:
        raise RulesError("rules_of_other_game", rules=quoted(rules), game=game.name)
    chosen.check_players(players)
    return chosen


def checked_seed(seed: object) -> int:
    if not isinstance(seed, Integral):
        raise PusoyError("bad_env_seed", seed=quoted(seed))
    return int(seed)


def checked_action(action: object, actions: int) -> int:
    """An action's number, from any integer that NumPy or a tensor library hands over."""
    number = getattr(action, "__index__", None)
    try:
        if number and not isinstance(action, bool) and 0 <= (index := int(number())) < actions:
            return index
    except TypeError:  # an array that is not one integer
        pass
    raise PusoyError("bad_env_action", action=quoted(action), last=actions - 1)
