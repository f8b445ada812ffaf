"""The company that the networks keep in training: sound players, and ones with human faults."""

from __future__ import annotations

import numpy as np

from pusoy.bots.compiled import kernel
from pusoy.bots.dos.kernel.bits import Array, Struct, random_below, random_fraction
from pusoy.bots.dos.kernel.network import sample_move, softmax
from pusoy.bots.dos.kernel.playouts import add_haste, score

LEARNER, PAST_SELF, CARELESS, BY_RULE, HASTY, HOARDER, KINDS = range(7)
"""A careless player has the policy but often strays from it, and a hoarder passes too readily."""
_SHARES = (0.0, 0.2, 0.12, 0.38, 0.2, 0.1)
EXPLORING, HOT = 0.12, 6.0
"""The share of a learner's moves that are drawn at this temperature."""

PLAYER = np.dtype(
    [("kind", "i8"), ("learned", "i8"), ("temperature", "f8"), ("haste", "f8"), ("thrift", "f8")]
)


@kernel
def _draw_player(player: Struct, random: Array) -> None:
    """Any kind but the learner. Within a kind, no two play quite alike."""
    left, kind = random_fraction(random), 0
    while left >= _SHARES[kind] and kind < KINDS - 1:
        left -= _SHARES[kind]
        kind += 1
    fault = random_fraction(random)
    player.kind = kind
    player.learned = kind < BY_RULE or (kind > BY_RULE and random_fraction(random) < 0.4)
    player.temperature = 2 + 6 * fault if kind == CARELESS else 0.3 + 2 * fault**3
    player.haste = 0.2 + 1.8 * random_fraction(random) if kind == HASTY else 0.0
    player.thrift = 3 + 12 * random_fraction(random) if kind == HOARDER else 0.0


@kernel
def seat_company(company: Array, seats: int, mixed: float, random: Array) -> None:
    """The learner has every seat or, in the `mixed` share of deals, at least one."""
    is_mixed = random_fraction(random) < mixed
    alike, learner = random_below(random, 2), random_below(random, seats)
    _draw_player(company[3], random)
    for seat in range(3):
        company[seat] = company[3]
        if not alike:
            _draw_player(company[seat], random)
    for seat in range(4):
        if not is_mixed or seat == learner or not random_below(random, 4):
            player = company[seat]
            player.kind, player.learned, player.haste, player.thrift = LEARNER, 1, 0, 0


@kernel
def move_of(
    player: Struct,
    tables: Struct,
    policy: Struct,
    deal: Struct,
    goal: int,
    choice: Struct,
    found: int,
    random: Array,
) -> int:
    """This player's pick among the `found` candidates."""
    score(tables, policy, player.learned != 0, deal, goal, choice, found)
    add_haste(choice, found, player.haste)
    if not choice.moves[found - 1] and choice.threats.shortest_hand > 2:
        choice.scores[found - 1] += player.thrift
    softmax(choice, found, player.temperature)
    return int(choice.moves[sample_move(choice, found, random)])
