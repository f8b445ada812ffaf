"""Random deals on the bots' kernel, beside OpenSpiel's nearest game, on one core, in one run.

pip install ".[bench]" && python -m benchmarks.speed
"""

from __future__ import annotations

import random
from collections.abc import Callable
from statistics import median
from time import thread_time

import numpy as np
import pyspiel

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, Struct, new_random, random_below
from pusoy.bots.dos.kernel.moves import MAX_MOVES, legal_moves
from pusoy.bots.dos.kernel.state import DEAL, shuffle, step
from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.dos import Deal, Rules

ROUNDS = 9


@kernel
def _play_deals(tables: Struct, deal: Struct, deals: int, moves: Array, rng: Array) -> int:
    made = 0
    for _ in range(deals):
        shuffle(tables, deal, 4, -1, rng)
        while deal.winner < 0:
            step(tables, deal, moves[random_below(rng, legal_moves(tables, deal, moves))])
            made += 1
    return made


def bots_kernel(deals: int) -> int:
    """Shuffle, deal and play to the end at random; say how many moves were made."""
    deal, moves = np.zeros(1, DEAL)[0], np.empty(MAX_MOVES, np.int64)
    return _play_deals(tables_for(Rules()), deal, deals, moves, new_random(deals))


def library(deals: int) -> int:
    """The same with `pusoy.dos`, in plain Python."""
    rng, made = random.Random(deals), 0
    for seed in range(deals):
        deal = Deal.shuffled(seed=seed)
        while not deal.is_over:
            deal = deal.apply(rng.choice(deal.legal_moves()))
        made += len(deal.history)
    return made


def open_spiel(deals: int) -> int:
    """The same for `dou_dizhu`, through its Python interface."""
    game, rng, made = pyspiel.load_game("dou_dizhu"), random.Random(deals), 0
    for _ in range(deals):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Its chance outcomes are all equally likely, and this is the quickest way to list them.
            made += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
    return made


def open_spiel_native(deals: int) -> int:
    """The same with the loop in OpenSpiel's own C++ and its random bots. Moves go uncounted."""
    game = pyspiel.load_game("dou_dizhu")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    for number in range(deals):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, number)
    return 0


def main() -> None:
    engines: dict[str, tuple[Callable[[int], int], int]] = {
        "Pusoy Dos kernel": (bots_kernel, 30_000),
        "pusoy.dos": (library, 200),
        "dou_dizhu from Python": (open_spiel, 1000),
        "dou_dizhu looped in C++": (open_spiel_native, 1000),
    }
    rates: dict[str, list[float]] = {name: [] for name in engines}
    lengths = {name: play(200) / 200 for name, (play, _) in engines.items()}
    for _ in range(ROUNDS):  # in turn, so that a busy spell slows all alike
        for name, (play, deals) in engines.items():
            started = thread_time()
            play(deals)
            rates[name].append(deals / (thread_time() - started))
    speeds = {name: median(rate) for name, rate in rates.items()}
    for name, speed in speeds.items():
        ratio = speeds["Pusoy Dos kernel"] / speed
        length = f", {lengths[name]:.0f} moves a deal" if lengths[name] else ""
        print(f"{name:24}{speed:10,.0f} deals/s, the kernel's ratio {ratio:.1f}{length}")


if __name__ == "__main__":
    main()
