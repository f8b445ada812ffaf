"""The JSON that several commands share. It is the command line's own, and not the browser's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pusoy.cards import names_of
from pusoy.chinese import DECLARE, Action, Natural, Shown
from pusoy.chinese.game import GAME
from pusoy.dos.labels import laid_out

if TYPE_CHECKING:
    from pusoy.dos import Move, Rules


def move_json(move: Move, rules: Rules) -> list[str]:
    """A Pusoy Dos move is its cards, and a pass has none."""
    return names_of(laid_out(move, rules))


def hand_json(hand: Shown | Action) -> dict[str, Any]:
    """A Pusoy hand is its ``type`` and, if that is ``set``, its three rows."""
    return GAME.dump_action(DECLARE if isinstance(hand, Natural) else hand)
