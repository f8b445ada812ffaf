"""What a view tells the kernels, whether or not they are compiled."""

from __future__ import annotations

from pusoy.bots.dos.kernel.tables import to_bits
from pusoy.bots.dos.plain.bits import DECK
from pusoy.dos import View
from pusoy.errors import PusoyError


def table_fields(view: View) -> dict[str, int]:
    """Fields of a `DEAL`. The history of a view made by hand may not explain them."""
    assert view.seat is not None
    return {
        "turn": view.seat,
        "table": to_bits(view.table.cards, view.rules) if view.table else 0,
        "table_seat": -1 if view.table_seat is None else view.table_seat,
        "passed": sum(1 << other for other in view.passed),
        "opening": to_bits([view.opening_card], view.rules) if view.opening_card else 0,
        "still_in": sum(1 << other for other, held in enumerate(view.counts) if held),
    }


def possibly_held(view: View) -> int:
    """The cards that another seat could hold."""
    seen = to_bits(
        {*view.hand, *view.played, *(view.table.cards if view.table else ())}, view.rules
    )
    unseen: int = DECK & ~seen
    needed = sum(view.counts) - len(view.hand)
    out = {seat for seat, held in enumerate(view.counts) if held < 1}
    if out != {*view.places} or needed < 1 or unseen.bit_count() < needed:
        raise PusoyError("impossible_view")
    # The opening card was the lowest dealt, so nobody holds a lower one.
    above_opening = unseen & -(seen & -seen)
    if not view.first_lead_is_free and above_opening.bit_count() >= needed:
        return above_opening
    return unseen
