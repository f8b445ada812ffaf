import random

import numpy as np
import pytest

from pusoy import dos
from pusoy.bots.dos.kernel.tables import to_cards
from pusoy.envs import DosBatch, DosEnv
from tests.dos.house import random_rules
from tests.refusals import refused


def at_random(batch, rng):
    return batch.legal[rng.integers(batch.offsets[:-1], batch.offsets[1:])]


FIXED = {
    1: {"hand_size": 17, "spare_card": True, "four_cards": "two-pair"},
    2: {"hand_size": 13, "ending": "places", "opener": "winner"},
}


@pytest.mark.parametrize("seed", range(8))
def test_every_step_is_what_the_pettingzoo_environment_gives(seed):
    rules = random_rules(random.Random(seed), **FIXED.get(seed, {}))
    rng = np.random.default_rng(seed)
    players = min(2 + seed % 3, 52 // rules.hand_size)
    env = DosBatch(3, rules, players)
    twins = [DosEnv(rules, players) for _ in range(env.size)]
    batch, fresh, deals = env.reset(seed), [True] * env.size, 0
    while deals < 6:
        for table, twin in enumerate(twins):
            if fresh[table]:
                hands = env._deals["hands"][table, :players]
                twin.reset(options={"hands": [to_cards(hand, rules) for hand in hands]})
            seen = twin.last()[0]
            legal = batch.legal[batch.offsets[table] : batch.offsets[table + 1]]
            assert twin.agent_selection == f"player_{batch.seats[table]}"
            assert np.array_equal(batch.observations[table], seen["observation"])
            assert np.array_equal(env.action_masks[table], seen["action_mask"])
            assert sorted(legal) == seen["action_mask"].nonzero()[0].tolist()
        actions = at_random(batch, rng)
        batch = env.step(actions)
        for table, twin in enumerate(twins):
            twin.step(actions[table])
            assert batch.rewards[table].tolist() == list(twin.rewards.values())
            assert batch.done[table] == twin.record.final.is_over
        fresh, deals = batch.done, deals + batch.done.sum()


def test_a_seed_fixes_the_run_and_earlier_batches_stay_as_they_were():
    def run(env, seed):
        rng, batches = np.random.default_rng(0), [env.reset(seed)]
        first = [part.copy() for part in batches[0]]
        for _ in range(150):
            batches.append(env.step(at_random(batches[-1], rng)))
        assert all(map(np.array_equal, first, batches[0]))
        return b"".join(part.tobytes() for batch in batches for part in batch)

    env = DosBatch(8)
    assert run(env, 1) == run(env, 1) == run(DosBatch(8), 1) != run(env, 2)


@pytest.mark.parametrize("bad", [0, -1, 20_919, 2**40])
def test_one_illegal_action_moves_no_table(bad):
    env = DosBatch(4)
    batch = env.reset(seed=1)
    with refused("illegal_in_batch", "table 2", str(bad)):
        env.step([1, 1, bad, 1])
    assert (env.step([1] * 4).seats == (batch.seats + 1) % 4).all()


def test_bad_arguments_are_named():
    env = DosBatch(2, dos.Rules(), hand_size=9)
    assert repr(env) == "DosBatch(2, dos.Rules(hand_size=9), players=4)"
    with refused("reset_first"):
        env.step([1, 1])
    env.reset()
    for actions in ([1], [1.0, 1.0], [[1, 1]], None):
        with refused("bad_batch", "2 whole numbers"):
            env.step(actions)
    with refused("bad_option_number", "size"):
        DosBatch(0)
    with refused("deck_too_small"):
        DosBatch(1, hand_size=17)
    with pytest.raises(ValueError, match="read-only"):
        env.action_masks[0, 0] = 1
