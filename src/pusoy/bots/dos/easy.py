"""The yardstick that every other level is measured against. Its play must never change."""

from __future__ import annotations

from pusoy.dos import Move, Play, View
from pusoy.errors import IllegalMoveError
from pusoy.game import check_view


def moves_open_to(view: View) -> tuple[Move, ...]:
    """The legal moves, or an `IllegalMoveError` if this seat has no decision to make."""
    check_view(view, View, "dos")
    moves = view.legal_moves()
    if not moves:
        raise IllegalMoveError("deal_over" if view.turn is None else "not_your_turn")
    return moves


class EasyBot:
    """Leads the longest play that holds its lowest card, and follows as cheaply as it can.

    >>> from pusoy.dos import Deal
    >>> EasyBot().choose(Deal.start(["3C 3D 9S 9H 9D", "4C"]).view(0))
    <Play full-house 3C 3D 9S 9H 9D>
    """

    def __repr__(self) -> str:
        return "dos_bot('easy')"

    def choose(self, view: View) -> Move:
        moves = moves_open_to(view)  # weakest first and a pass last; max() keeps the first
        if view.table is not None:
            plays = (move for move in moves if isinstance(move, Play))
            return min(plays, key=lambda play: play.strength, default=moves[0])
        # The last-card rule can forbid the lowest card: then the next lowest stands in.
        lowest = min((move.cards[0] for move in moves), key=view.hand.index)
        return max(
            (move for move in moves if lowest in move.cards), key=lambda move: len(move.cards)
        )
