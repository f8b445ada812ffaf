"""From what one seat has seen to a deal that the kernels can play on."""

from __future__ import annotations

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.belief import note_move
from pusoy.bots.dos.kernel.bits import Array, Struct, draw
from pusoy.bots.dos.kernel.state import start, step


@kernel
def replay(
    tables: Struct,
    deal: Struct,
    viewer: int,
    counts: Array,
    unseen: int,
    history: Array,
    belief: Struct,
    random: Array,
) -> int:
    """Bring `deal`, which holds the viewer's hand, up to date; give the cards left undealt.

    The other seats get `counts` of the `unseen` cards at random. `history` is rows of a seat and
    its move.
    """
    for seat in range(len(counts)):
        if seat != viewer:
            deal.hands[seat] = draw(random, unseen, counts[seat])
            unseen ^= deal.hands[seat]
    for turn in range(len(history)):
        deal.hands[history[turn, 0]] |= history[turn, 1]
    start(deal, len(counts), viewer)
    for turn in range(len(history)):
        deal.turn = history[turn, 0]
        note_move(tables, deal, history[turn, 1], belief)
        step(tables, deal, history[turn, 1])
    return unseen
