"""Self-play deals, and their gradients for the policy and for a critic that sees all hands."""

from __future__ import annotations

import math

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, Struct, lowest, random_below, random_fraction
from pusoy.bots.dos.kernel.features import (
    HAND_ROWS,
    ROWS,
    describe_hand,
    describe_table,
    fill_threats,
)
from pusoy.bots.dos.kernel.moves import legal_moves
from pusoy.bots.dos.kernel.network import (
    CHOICE,
    MOST_CANDIDATES,
    NARROW,
    WIDE,
    list_candidates,
    load_64,
    load_narrow,
    load_wide,
    network_type,
    sample_move,
    score_moves,
    second_layer,
    softmax,
)
from pusoy.bots.dos.kernel.plans import PLANS, list_plans
from pusoy.bots.dos.kernel.state import DEAL, payoff, shuffle, step
from pusoy.bots.dos.kernel.vectors import (
    add,
    add_scaled,
    dot,
    keep_where_positive,
    positive_lanes,
    store,
    zeros_like,
)

CRITIC = network_type(ROWS + 4 * HAND_ROWS, 4)
POINTS_PER_UNIT = 10.0
MOST_DECISIONS = 160
_NEGLIGIBLE = 1e-3
_HOT = 6.0

DECISION = np.dtype(
    [
        ("choice", CHOICE),
        ("padding", "u1", -CHOICE.itemsize % 64),  # this and "spare" keep vectors on cache lines
        ("wide", "f4", WIDE),  # the critic's activations and inputs
        ("narrow", "f4", NARROW),
        ("rows", "i4", 144),
        ("hot", "f4", MOST_CANDIDATES),
        ("values", "f8", 4),  # by seat
        ("row_count", "i8"),
        ("seat", "i8"),
        ("found", "i8"),
        ("picked", "i8"),
        ("importance", "f8"),  # the move's chance under the policy over its chance with exploring
        ("spare", "i8", 7),
    ],
    align=True,
)
SETTINGS = np.dtype([(name, "f8") for name in ("entropy", "trace", "explore", "sparsity")])
SCRATCH = np.dtype(
    [
        ("wide", "f4", WIDE),
        ("shared", "f4", WIDE),
        ("narrow", "f4", NARROW),
        ("returns", "f8", 4),
        ("planned", "i8", 4),
        ("deal", DEAL),
        ("plans", PLANS, 4),
        ("settings", SETTINGS),
        ("totals", "f8", 3),  # decisions, entropy and the critic's squared error
    ],
    align=True,
)


@kernel
def _run_critic(
    tables: Struct, critic: Struct, goal: int, scratch: Struct, decision: Struct
) -> None:
    """Fill `decision.values` with what the critic expects each seat to get."""
    deal, choice, rows = scratch.deal, decision.choice, decision.rows
    mover, held = deal.turn, 0
    for seat in range(deal.players):
        held |= deal.hands[seat]
    fill_threats(deal, mover, held ^ deal.hands[mover], choice.threats)
    found = describe_table(tables, deal, choice.threats, goal, rows)
    for offset in range(deal.players):
        seat = (mover + offset) % deal.players
        hand = deal.hands[seat]
        if scratch.planned[seat] != hand:
            scratch.planned[seat] = hand
            list_plans(tables, hand, scratch.plans[seat])
        answers = 0
        if deal.table and seat != deal.table_seat:
            deal.turn = seat
            answers = min(legal_moves(tables, deal, choice.moves) - 1, 2)
            deal.turn = mover
        fill_threats(deal, seat, held ^ hand, choice.threats)
        first = found
        found = describe_hand(scratch.plans[seat], choice.threats, hand, answers, rows, found)
        for place in range(first, found):
            rows[place] += ROWS + offset * HAND_ROWS
    decision.row_count = found
    total = load_wide(critic.first[rows[0]])
    for place in range(1, found):
        total = add(total, load_wide(critic.first[rows[place]]))
    store(decision.wide, total)
    second_layer(critic, decision.wide, decision.narrow)
    for offset in range(deal.players):
        value = dot(load_narrow(decision.narrow), load_narrow(critic.last[offset]))
        decision.values[(mover + offset) % deal.players] = value


@kernel(inline=True)
def _back_through_output(
    network: Struct, gradient: Struct, output: int, grad: float, narrow: Array, scratch: Struct
) -> None:
    factor = np.float32(grad)
    last = gradient.last[output]
    store(last, add_scaled(load_narrow(last), load_narrow(narrow), factor))
    weights = keep_where_positive(load_narrow(network.last[output]), load_narrow(narrow))
    store(scratch.narrow, add_scaled(load_narrow(scratch.narrow), weights, factor))


@kernel(inline=True)
def _add_to_rows(gradient: Struct, rows: Array, found: int, grads: Array) -> None:
    vector = load_wide(grads)
    for place in range(found):
        row = gradient.first[np.uint32(rows[place])]
        store(row, add(load_wide(row), vector))


@kernel(inline=True)
def _back_through_second(
    network: Struct, gradient: Struct, wide: Array, penalty: float, scratch: Struct
) -> None:
    """Backpropagate `scratch.narrow` to `scratch.wide`, less `penalty` for active units."""
    grads = load_narrow(scratch.narrow)
    store(scratch.narrow, zeros_like(grads))
    store(scratch.wide, zeros_like(load_wide(wide)))
    store(gradient.bias, add(load_narrow(gradient.bias), grads))
    for base in range(0, WIDE, 64):
        active = positive_lanes(load_64(wide[base:]))
        while active:
            unit = base + lowest(active) & WIDE - 1
            active &= active - 1
            row = gradient.second[unit]
            store(row, add_scaled(load_narrow(row), grads, wide[unit]))
            scratch.wide[unit] = dot(load_narrow(network.second[unit]), grads) - penalty


@kernel
def _pick(decision: Struct, explore: float, random: Array) -> None:
    """Sample a move from the policy or, now and then, from a much hotter copy of it."""
    choice, found = decision.choice, decision.found
    exploring = random_fraction(random) < explore
    softmax(choice, found, _HOT)
    for index in range(found):
        decision.hot[index] = choice.chances[index]
    decision.picked = sample_move(choice, found, random)
    softmax(choice, found, 1.0)
    if not exploring:
        decision.picked = sample_move(choice, found, random)
    chance = choice.chances[decision.picked]
    mixed = (1 - explore) * chance + explore * decision.hot[decision.picked]
    decision.importance = min(1.0, chance / mixed)


@kernel
def reinforce(
    policy: Struct, gradient: Struct, decision: Struct, advantage: float, scratch: Struct
) -> None:
    """Add the policy gradient, with a bonus for entropy.

    It vanishes when a move's score, times the bonus, is its advantage. Explored moves are not
    reweighted, so the same holds for moves that the policy has given up on.
    """
    choice = decision.choice
    lead = choice.scores[decision.picked]
    for index in range(decision.found):
        lead -= choice.chances[index] * choice.scores[index]
    surprise = advantage - scratch.settings.entropy * lead
    store(scratch.shared, zeros_like(load_wide(scratch.shared)))
    for index in range(decision.found):
        grad = surprise * ((index == decision.picked) - choice.chances[index])
        if abs(grad) > _NEGLIGIBLE:
            penalty = scratch.settings.sparsity * abs(grad)
            _back_through_output(policy, gradient, 0, grad, choice.narrow[index], scratch)
            _back_through_second(policy, gradient, choice.wide[index], penalty, scratch)
            _add_to_rows(gradient, choice.rows[index], choice.row_counts[index], scratch.wide)
            store(scratch.shared, add(load_wide(scratch.shared), load_wide(scratch.wide)))
    _add_to_rows(gradient, choice.table_rows, choice.table_row_count, scratch.shared)


@kernel
def learn_from_deals(
    tables: Struct,
    players: int,
    goal: int,
    deals: int,
    policies: Array,
    critics: Array,
    decisions: Array,
    scratch: Struct,
    random: Array,
) -> None:
    """Play deals with `policies[0]` and `critics[0]`, adding their gradients to each `[1]`.

    Advantages are generalised estimates, whose `trace` decays with every seat's decision.
    """
    deal, policy, critic = scratch.deal, policies[0], critics[0]
    for _ in range(deals):
        free_lead = random_below(random, 8) == 0
        shuffle(tables, deal, players, 0 if free_lead else -1, random)
        made = 0
        for seat in range(4):
            scratch.planned[seat] = 0
        while deal.winner < 0:
            decision = decisions[made]
            choice = decision.choice
            found = list_candidates(tables, deal, choice)
            move = choice.moves[0]
            if found > 1:
                score_moves(tables, policy, deal, goal, choice, found)
                decision.seat, decision.found = deal.turn, found
                _pick(decision, scratch.settings.explore, random)
                move = choice.moves[decision.picked]
                _run_critic(tables, critic, goal, scratch, decision)
                made = min(made + 1, MOST_DECISIONS - 1)
            step(tables, deal, move)
        for seat in range(players):
            scratch.returns[seat] = payoff(tables, deal, seat, goal) / POINTS_PER_UNIT
        for index in range(made - 1, -1, -1):
            decision = decisions[index]
            advantage = scratch.returns[decision.seat] - decision.values[decision.seat]
            reinforce(policy, policies[1], decision, advantage, scratch)
            for offset in range(players):
                seat = (decision.seat + offset) % players
                error = decision.importance * (scratch.returns[seat] - decision.values[seat])
                _back_through_output(critic, critics[1], offset, error, decision.narrow, scratch)
                scratch.returns[seat] = decision.values[seat] + scratch.settings.trace * error
            _back_through_second(
                critic, critics[1], decision.wide, scratch.settings.sparsity / 4, scratch
            )
            _add_to_rows(critics[1], decision.rows, decision.row_count, scratch.wide)
            scratch.totals[0] += 1
            scratch.totals[1] -= math.log(decision.choice.chances[decision.picked])
            scratch.totals[2] += advantage**2
