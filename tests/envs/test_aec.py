"""What both PettingZoo environments promise."""

import copy
import pickle
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, render_test, seed_test
from pettingzoo.utils import aec_to_parallel

from pusoy import chinese, dos
from pusoy.cards import deal_hands
from pusoy.envs import ChineseEnv, DosEnv
from pusoy.record import dumps, loads
from tests.refusals import refused

# PettingZoo exempts only its own card games from these, by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    'ignore:reset.. ignores the option "options"',
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)
MAKERS = [
    DosEnv,
    partial(DosEnv, "classic", 3, hand_size=17, opener="winner", suit_order="DCHS"),
    ChineseEnv,
    partial(ChineseEnv, "banker", 2, mis_set="refuse", surrender=2),
]
each_game = pytest.mark.parametrize("kind", [DosEnv, ChineseEnv])


def play_out(env):
    """Take each mask's first action to the end, and give every agent's reward."""
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else seen["action_mask"].argmax())
    return rewards


@pytest.mark.parametrize("make", MAKERS)
def test_pettingzoo_accepts_it(make):
    api_test(make(), num_cycles=60)
    seed_test(make, num_cycles=60)
    render_test(make)


def test_pusoy_can_be_played_in_parallel():
    parallel_api_test(aec_to_parallel(ChineseEnv()), num_cycles=3)


@pytest.mark.parametrize("make", [DosEnv, partial(ChineseEnv, mis_set="refuse")])
def test_the_rewards_are_the_points_of_the_recorded_deal(make):
    env = make()
    env.reset(seed=3)
    rewards = play_out(env)
    [record] = loads(dumps(env.record))
    assert tuple(rewards[agent] for agent in env.possible_agents) == record.result.points
    assert any(record.result.points)


@each_game
def test_a_seed_fixes_every_later_deal(kind):
    def deals(seed):
        env = kind()
        env.reset(seed=seed)
        first = env.record.hands
        env.reset()
        return first, env.record.hands

    assert deals(0) == deals(np.int64(0))
    assert len({*deals(0), *deals(1)}) == 4


@each_game
def test_swapping_unseen_cards_changes_no_observation(kind):
    first, second, third, fourth = sorted(deal_hands(4, 13, seed=4))
    envs = kind(render_mode="ansi"), kind(render_mode="ansi")
    envs[0].reset(options={"hands": [first, second, third, fourth]})
    envs[1].reset(options={"hands": [first, fourth, second, third]})
    assert envs[0].render() == envs[1].render()
    assert all(str(card) in envs[0].render() for card in first)
    seen = [env.observe("player_0") for env in envs]
    assert all(np.array_equal(seen[0][part], seen[1][part]) for part in seen[0])


def test_episodes_follow_on_like_the_deals_of_a_match():
    env = DosEnv(opener="winner")
    env.reset(seed=1)
    play_out(env)
    winner = env.record.final.winner
    env.reset()
    assert (env.record.final.turn, env.record.final.opening_card) == (winner, None)
    env.reset(seed=1)
    assert str(env.record.final.opening_card) == "3C"
    env = ChineseEnv("banker")
    env.reset()
    env.reset()
    assert env.view("player_0").banker == 1


@each_game
@pytest.mark.parametrize("action", [-1, 10**6, 1.0, "1", True, None, np.array([1, 2])])
def test_what_is_not_an_action_is_refused(kind, action):
    env = kind()
    env.reset(seed=1)
    with refused("bad_env_action"):
        env.step(action)
    assert env.record.actions == ()


@each_game
def test_bad_arguments_are_named(kind):
    other_game = chinese.Rules() if kind is DosEnv else dos.Rules()
    for code, arguments in [
        ("unknown_preset", {"rules": "fast"}),
        ("rules_of_other_game", {"rules": other_game}),
        ("unknown_option", {"colour": 1}),
        ("bad_player_count", {"players": 5}),
        ("bad_option_value", {"render_mode": "rgb_array"}),
    ]:
        with refused(code):
            kind(**arguments)
    with refused("reset_first"):
        kind().step(0)
    with refused("bad_seed"):
        kind().reset(seed="1")
    with refused("record_name_count"):
        kind().reset(options={"hands": deal_hands(2, 13)})


@each_game
def test_a_copy_plays_on_by_itself(kind):
    env = kind()
    env.reset(seed=2)
    assert play_out(copy.deepcopy(env)) == play_out(pickle.loads(pickle.dumps(env)))
    assert env.record.actions == ()


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; from pusoy.envs import DosEnv"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "rl extra" in done.stderr.splitlines()[-1]


def test_a_mistyped_option_is_warned_of():
    with pytest.warns(UserWarning, match='"hand"'):
        DosEnv().reset(options={"hand": []})


def test_an_action_is_numbered_from_its_text():
    assert DosEnv.action_of("pass") == 0
    setting = ChineseEnv.setting_of(123, "2C 3D 4H 5S 6C 7D 8H 9S TC JD QH KS AC")
    assert (ChineseEnv.action_of(str(setting)), ChineseEnv.action_of("declare")) == (123, 72_072)
