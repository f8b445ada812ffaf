"""How fast the kernels are against their nearest peers, on one core, in one run.

    pip install ".[bench]" && python -m benchmarks.speed

It exits with 1 if a target is missed.
"""

from __future__ import annotations

import random
import sys
from collections.abc import Callable
from statistics import median
from time import thread_time

import numpy as np
import pyspiel

from benchmarks import solver_speed
from pusoy.bots.dos.kernel.bits import new_random
from pusoy.bots.dos.kernel.moves import MAX_MOVES
from pusoy.bots.dos.kernel.random_play import play_random_deals
from pusoy.bots.dos.kernel.state import DEAL
from pusoy.bots.dos.kernel.tables import tables_for
from pusoy.dos import Rules

KERNEL_TARGET = 100
SOLVER_TARGET = 1 / 3
ROUNDS = 9


def ours(deals: int) -> int:
    """Shuffle, deal and play to the end at random; say how many moves were made."""
    deal, moves = np.zeros(1, DEAL)[0], np.empty(MAX_MOVES, np.int64)
    return play_random_deals(tables_for(Rules()), deal, 4, deals, moves, new_random(deals))


def open_spiel(deals: int) -> int:
    """The same for `dou_dizhu`, through its Python interface."""
    game, chance, made = pyspiel.load_game("dou_dizhu"), random.Random(deals), 0
    for _ in range(deals):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Its chance outcomes are all equally likely, and this is the quickest way to list them.
            made += not state.is_chance_node()
            state.apply_action(chance.choice(state.legal_actions()))
    return made


def open_spiel_native(deals: int) -> int:
    """The same with the loop in OpenSpiel's own C++ and its random bots. Moves go uncounted."""
    game = pyspiel.load_game("dou_dizhu")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    for number in range(deals):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, number)
    return 0


def main() -> int:
    players: dict[str, tuple[Callable[[int], int], int]] = {
        "Pusoy Dos kernel": (ours, 100_000),
        "dou_dizhu from Python": (open_spiel, 1000),
        "dou_dizhu looped in C++": (open_spiel_native, 1000),
    }
    rates: dict[str, list[float]] = {name: [] for name in players}
    lengths = {name: play(200) / 200 for name, (play, _) in players.items()}
    for _ in range(ROUNDS):  # in turn, so that a busy spell slows all alike
        for name, (play, deals) in players.items():
            started = thread_time()
            play(deals)
            rates[name].append(deals / (thread_time() - started))
    own, peer, native = speeds = [median(rate) for rate in rates.values()]
    for (name, length), speed in zip(lengths.items(), speeds, strict=True):
        print(f"{name:24}{speed:10,.0f} deals/s" + (f", {length:.0f} moves each" if length else ""))
    ratio, solver = own / peer, solver_speed.measure()
    print(f"Kernel: {ratio:.0f} times dou_dizhu from Python (target: at least {KERNEL_TARGET})")
    print(f"Kernel: {own / native:.0f} times dou_dizhu looped in C++")
    print(f"Pusoy solver: {solver:.3f} of phevaluator's time (target: at most {SOLVER_TARGET:.3f})")
    return int(ratio < KERNEL_TARGET or solver > SOLVER_TARGET)


if __name__ == "__main__":
    sys.exit(main())
