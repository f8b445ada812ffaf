"""Train a Pusoy Dos policy by self-play. Run it again to resume.

python -m training.dos.train NAME --deals 6e6 [--players 4] [--start-from OTHER_NAME]
"""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np

from pusoy.bots.dos.kernel.bits import new_random
from pusoy.bots.dos.kernel.network import NARROW, POLICY, WIDE, aligned_zeros
from pusoy.bots.dos.kernel.state import POINTS, SURVIVE, WIN
from training.dos.runs import DEALS_A_TABLE, Run, practice_tables, run_parser
from training.dos.selfplay import CRITIC, DECISION, MOST_DECISIONS, SCRATCH, learn_from_deals


def main(arguments: Sequence[str] | None = None) -> None:
    parser = run_parser(__doc__)
    parser.add_argument(
        "--entropy", type=float, nargs=2, default=(0.04, 0.015), help="its bonus at each end"
    )
    parser.add_argument("--trace", type=float, default=0.85, help="the decay of advantages")
    parser.add_argument("--explore", type=float, default=0.15, help="the share of hot moves")
    parser.add_argument(
        "--sparsity", type=float, default=2e-4, help="fewer active units are faster"
    )
    options = parser.parse_args(arguments)
    spreads = {"first": 0.05, "second": WIDE**-0.5, "last": 0.3 * NARROW**-0.5}
    run = Run(options, {"policy": POLICY, "critic": CRITIC}, spreads)
    policy, critic = run.learners.values()
    decisions, scratch = aligned_zeros(MOST_DECISIONS, DECISION), aligned_zeros(1, SCRATCH)[0]
    tables = practice_tables(options.players, random.Random(options.seed))
    for generator, progress in run.updates(scratch["totals"], ["entropy", "squared advantage"]):
        rng = new_random(generator.getrandbits(64))
        bonus = np.interp(progress, (0, 1), options.entropy)
        scratch["settings"] = (bonus, options.trace, options.explore, options.sparsity)
        for house, players in generator.choices(tables, k=run.tables_an_update):
            goal = generator.choices((POINTS, WIN, SURVIVE), (6, 1, 1))[0]
            learn_from_deals(
                house, players, goal, DEALS_A_TABLE, policy, critic, decisions, scratch, rng
            )


if __name__ == "__main__":
    main()
