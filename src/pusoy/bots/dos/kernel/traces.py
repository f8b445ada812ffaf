"""Playouts that note how they went, so that the coach can say why one move beats another."""

from __future__ import annotations

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, Struct
from pusoy.bots.dos.kernel.playouts import choose, draw_styles, enter_world
from pusoy.bots.dos.kernel.state import go_out, payoff, step

UNOPPOSED = -1
"""In place of a move: a run of plays, to the last card, that nobody can answer."""
PLAYS_KEPT = 12
TRACE = np.dtype(
    [
        ("payoffs", "f8", 3),  # by goal
        ("left", "i8"),  # the mover's cards at the end
        ("takers", "i8"),  # the mover's cards in plays that took a trick
        ("place", "i1"),  # the mover's, from 0
        ("first_out", "i1"),
        ("next_leader", "i1"),  # -1 if it ends first
        ("turns", "i1"),  # how many more turns the mover gets
        ("length", "i1"),  # how many plays follow the move. The first few are kept:
        ("seats", "i1", PLAYS_KEPT),
        ("is_lead", "i1", PLAYS_KEPT),
        ("plays", "i8", PLAYS_KEPT),
    ],
    align=True,
)
"""One playout, from after the move to the end of the deal, or until the mover is out."""


@kernel(inline=True)
def _note_turn(trace: Struct, deal: Struct, mover: int, move: int) -> None:
    is_lead = deal.table == 0
    if is_lead and trace.next_leader < 0:
        trace.next_leader = deal.turn
    trace.turns += deal.turn == mover
    if move:
        if trace.length < PLAYS_KEPT:
            trace.seats[trace.length] = deal.turn
            trace.is_lead[trace.length] = is_lead
            trace.plays[trace.length] = move
        trace.length += 1


@kernel
def trace_moves(
    tables: Struct,
    policy: Struct,
    style_chances: Array,
    deals: Array,
    goal: int,
    moves: Array,
    worlds: Array,
    choice: Struct,
    random: Array,
    traces: Array,
) -> None:
    """Play out each move in each world from `deals[0]`, into `traces[move, world]`, all zeros."""
    mover = deals[0].turn
    for world in range(len(worlds)):
        styles = draw_styles(style_chances, random)
        for index in range(len(moves)):
            trace = traces[index, world]
            deal = enter_world(deals[0], worlds[world], deals, 1)
            if moves[index] == UNOPPOSED:
                trace.next_leader, trace.turns = mover, 1
                deal.table = 0
                go_out(tables, deal, mover)
            else:
                trace.next_leader = -1
                step(tables, deal, moves[index])
            while deal.winner < 0 and deal.hands[mover]:
                move = choose(tables, policy, styles, deal, goal, choice)
                _note_turn(trace, deal, mover, move)
                own_table = deal.table if deal.table_seat == mover else 0
                step(tables, deal, move)
                if not deal.table:
                    trace.takers |= own_table
            trace.left, trace.place = deal.hands[mover], deal.places[mover]
            for seat in range(deal.players):
                if deal.places[seat] == 0:
                    trace.first_out = seat
            for each in range(3):
                trace.payoffs[each] = payoff(tables, deal, mover, each)
