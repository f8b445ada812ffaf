"""Train the policy by playing against itself, its past selves and players with human faults."""

from __future__ import annotations

import random
from pathlib import Path

import numpy as np

from pusoy.bots.dos.kernel.belief import HEURISTIC
from pusoy.bots.dos.kernel.bits import new_random
from pusoy.bots.dos.kernel.network import NARROW, POLICY, WIDE, aligned_zeros
from pusoy.bots.dos.kernel.state import POINTS, SURVIVE, WIN
from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.dos import Rules
from training.dos.critic import CRITIC
from training.dos.houses import practice_tables
from training.dos.players import EXPLORING
from training.dos.runs import Plan, Run
from training.dos.selfplay import (
    DECISION,
    MOST_DECISIONS,
    SCRATCH,
    learn_from_deals,
    points_against,
)

_ENTROPY = (0.04, 0.012)
"""Its bonus at the start and at the end."""
_TRACE, _SPARSITY, _MIXED = 0.8, 2e-4, 0.45
_DEALS_A_TABLE = 32
_PAST_SELVES, _SNAPSHOTS = 6, 24
_TRIAL_DEALS = 1 / 500
"""Of all the deals, at each report."""


def train(folder: Path, deals: int, batch: int = 768) -> None:
    spreads = {"first": 0.04, "second": WIDE**-0.5, "last": 0.3 * NARROW**-0.5}
    past = aligned_zeros(_PAST_SELVES, POLICY)
    plan = Plan(deals, batch, rate=1.8e-3, decay=0.03)
    run = Run(folder, plan, {"policy": POLICY, "critic": CRITIC}, spreads, kept={"past": past})
    decisions, scratch = aligned_zeros(MOST_DECISIONS, DECISION), aligned_zeros(1, SCRATCH)[0]
    tables = practice_tables(random.Random(1))
    policy, critic = run.networks

    def report() -> str:
        decided, entropy, squared = scratch["totals"]
        scratch["totals"] = 0
        made = points_against(
            tables_for(Rules()), policy, HEURISTIC, int(deals * _TRIAL_DEALS) + 1, scratch["deal"],
            decisions[0]["choice"], new_random(0),
        )  # fmt: skip
        return (
            f"entropy {entropy / decided:.3f}, squared advantage {squared / decided:.4f}, "
            f"{made:+.2f} against rules of thumb"
        )

    for generator, progress in run.updates(report):
        rng = new_random(generator.getrandbits(64))
        bonus = np.interp(progress, (0, 1), _ENTROPY)
        scratch["settings"] = (bonus, _TRACE, EXPLORING, _SPARSITY, _MIXED)
        stage = int(progress * _SNAPSHOTS)
        past[stage % _PAST_SELVES] = policy  # which stays as it is once the stage ends
        for house, players, scale in generator.choices(tables, k=batch // _DEALS_A_TABLE):
            goal = generator.choices((POINTS, WIN, SURVIVE), (8, 1, 1))[0]
            rival = past[generator.randrange(min(stage + 1, _PAST_SELVES))]
            learn_from_deals(
                house, players, goal, scale if goal == POINTS else 1.0, _DEALS_A_TABLE,
                (policy, critic, rival), run.gradients, decisions, scratch, rng,
            )  # fmt: skip
