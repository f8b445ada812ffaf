"""Practice deals, and their gradients for the policy and its critic."""

from __future__ import annotations

import math

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, Struct, random_below, random_fraction
from pusoy.bots.dos.kernel.network import (
    CHOICE,
    MOST_CANDIDATES,
    list_candidates,
    load_wide,
    sample_move,
    score_moves,
    softmax,
)
from pusoy.bots.dos.kernel.playouts import play_out
from pusoy.bots.dos.kernel.state import DEAL, POINTS, payoff, points, shuffle, step
from pusoy.bots.dos.kernel.vectors import add, store, zeros_like
from training.dos.critic import SIGHT, VERDICT, judge
from training.dos.gradients import (
    GRADS,
    add_to_rows,
    back_through_output,
    back_through_second,
    thinned,
)
from training.dos.players import HOT, LEARNER, PAST_SELF, PLAYER, move_of, seat_company

POINTS_PER_UNIT = 10.0
MOST_DECISIONS = 200
_SMALL_FOR_POLICY, _SMALL_FOR_CRITIC = 0.03, 1.0
"""Gradients below these are thinned, since most of the time goes on applying them."""

_CHOICE_PADDING = -CHOICE.itemsize % 64  # this and "spare" keep vectors on cache lines
DECISION = np.dtype(
    [
        ("choice", CHOICE),
        ("padding", "u1", _CHOICE_PADDING),
        ("verdict", VERDICT),
        ("hot", "f4", MOST_CANDIDATES),
        ("seat", "i8"),
        ("found", "i8"),
        ("picked", "i8"),
        ("importance", "f8"),  # the move's chance under the policy over its chance with exploring
        ("spare", "i8", 4),
    ],
    align=True,
)
SETTINGS = np.dtype([(name, "f8") for name in ("entropy", "trace", "explore", "sparsity", "mixed")])
SCRATCH = np.dtype(
    [
        ("grads", GRADS),
        ("returns", "f8", 4),
        ("deal", DEAL),
        ("players", PLAYER, 4),
        ("sight", SIGHT),
        ("settings", SETTINGS),
        ("totals", "f8", 3),  # decisions, entropy and the critic's squared error
    ],
    align=True,
)


@kernel
def _pick(decision: Struct, explore: float, random: Array) -> None:
    """Sample a move from the policy or, now and then, from a much hotter copy of it."""
    choice, found = decision.choice, decision.found
    exploring = random_fraction(random) < explore
    softmax(choice, found, HOT)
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
def _reinforce(
    policy: Struct,
    gradient: Struct,
    decision: Struct,
    advantage: float,
    scratch: Struct,
    random: Array,
) -> None:
    """Add the policy gradient, with a bonus for entropy.

    It vanishes when a move's score, times the bonus, is its advantage. Explored moves are not
    reweighted, so the same holds for moves that the policy has given up on.
    """
    choice, grads = decision.choice, scratch.grads
    lead = choice.scores[decision.picked]
    for index in range(decision.found):
        lead -= choice.chances[index] * choice.scores[index]
    surprise = advantage - scratch.settings.entropy * lead
    size = abs(surprise) * (1 - choice.chances[decision.picked])
    surprise *= thinned(size, _SMALL_FOR_POLICY, random)
    if not surprise:
        return
    store(grads.shared, zeros_like(load_wide(grads.shared)))
    for index in range(decision.found):
        grad = surprise * ((index == decision.picked) - choice.chances[index])
        grad *= thinned(abs(grad), _SMALL_FOR_POLICY / 6, random)
        if grad:
            penalty = scratch.settings.sparsity * abs(grad)
            back_through_output(policy, gradient, 0, grad, choice.narrow[index], grads)
            back_through_second(policy, gradient, choice.wide[index], penalty, grads)
            add_to_rows(gradient, choice.rows[index], choice.row_counts[index], grads.wide)
            store(grads.shared, add(load_wide(grads.shared), load_wide(grads.wide)))
    add_to_rows(gradient, choice.context_rows, choice.context_row_count, grads.shared)


@kernel
def _correct_critic(
    critic: Struct, gradient: Struct, decision: Struct, scratch: Struct, random: Array
) -> None:
    """Add the critic's gradient, and carry `scratch.returns` back to before this decision."""
    verdict, grads, players, size = decision.verdict, scratch.grads, scratch.deal.players, 0.0
    for seat in range(players):
        size += (scratch.returns[seat] - verdict.values[seat]) ** 2
    factor = thinned(decision.importance * math.sqrt(size), _SMALL_FOR_CRITIC, random)
    for offset in range(players):
        seat = (decision.seat + offset) % players
        error = decision.importance * (scratch.returns[seat] - verdict.values[seat])
        scratch.returns[seat] = verdict.values[seat] + scratch.settings.trace * error
        if factor:
            back_through_output(critic, gradient, offset, factor * error, verdict.narrow, grads)
    if factor:
        back_through_second(critic, gradient, verdict.wide, scratch.settings.sparsity, grads)
        add_to_rows(gradient, verdict.rows, verdict.row_count, grads.wide)


@kernel
def learn_from_deals(
    tables: Struct,
    players: int,
    goal: int,
    scale: float,
    deals: int,
    networks: tuple[Struct, Struct, Struct],
    gradients: tuple[Struct, Struct],
    decisions: Array,
    scratch: Struct,
    random: Array,
) -> None:
    """Play deals with a policy, its critic and a past self, adding the first two's gradients.

    Advantages are generalised estimates, whose `trace` decays with every seat's decision.
    """
    deal, (policy, critic, past) = scratch.deal, networks
    for _ in range(deals):
        free_lead = random_below(random, 8) == 0
        shuffle(tables, deal, players, 0 if free_lead else -1, random)
        seat_company(scratch.players, players, scratch.settings.mixed, random)
        for seat in range(players):
            scratch.sight.planned[seat] = -1
        made = 0
        while deal.winner < 0:
            decision = decisions[made]
            choice, player = decision.choice, scratch.players[deal.turn]
            found = list_candidates(tables, deal, choice)
            move = choice.moves[0]
            if found > 1:
                decision.seat, decision.found, decision.importance = deal.turn, found, 1.0
                if player.kind == LEARNER:
                    score_moves(tables, policy, deal, goal, choice, found)
                    _pick(decision, scratch.settings.explore, random)
                    move = choice.moves[decision.picked]
                else:
                    network = past if player.kind == PAST_SELF else policy
                    move = move_of(player, tables, network, deal, goal, choice, found, random)
                judge(tables, critic, deal, goal, scratch.players, scratch.sight, decision.verdict)
                made = min(made + 1, MOST_DECISIONS - 1)
            step(tables, deal, move)
        for seat in range(players):
            scratch.returns[seat] = scale * payoff(tables, deal, seat, goal) / POINTS_PER_UNIT
        for index in range(made - 1, -1, -1):
            decision = decisions[index]
            if scratch.players[decision.seat].kind == LEARNER:
                advantage = scratch.returns[decision.seat] - decision.verdict.values[decision.seat]
                _reinforce(policy, gradients[0], decision, advantage, scratch, random)
                scratch.totals[0] += 1
                scratch.totals[1] -= math.log(decision.choice.chances[decision.picked])
                scratch.totals[2] += advantage**2
            _correct_critic(critic, gradients[1], decision, scratch, random)


@kernel
def points_against(
    tables: Struct, policy: Struct, style: int, deals: int, deal: Struct, choice: Struct, rng: Array
) -> float:
    """The policy's points a deal in the first of four seats, with one `style` in the others."""
    total = 0
    for _ in range(deals):
        shuffle(tables, deal, 4, -1, rng)
        play_out(tables, policy, style * 0b1010100, deal, 0, POINTS, choice)
        total += points(tables, deal, 0)
    return total / deals
