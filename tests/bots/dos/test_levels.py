import random
import subprocess
import sys
from dataclasses import replace

import pytest

from pusoy import PusoyError
from pusoy.bots.dos import LEVELS, dos_bot, is_ready, warm_up
from pusoy.bots.dos.position import Position
from pusoy.bots.dos.search import MASTER
from pusoy.cards import DECK
from pusoy.dos import Deal, Rules
from tests.dos.house import random_deal, random_positions, random_rules

SEARCHERS = ("hard", "master")


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_the_plain_levels_load_neither_numba_nor_numpy():
    printed = run("""
import sys
from pusoy.bots.dos import LEVELS, dos_bot, is_ready
from pusoy.dos import Deal
deal = Deal.shuffled(seed=1)
for level in LEVELS[:2]:
    dos_bot(level).choose(deal.view(deal.turn))
print([is_ready(level) for level in LEVELS], {"numba", "numpy"} & set(sys.modules))
""")
    assert printed.stdout == "[True, True, False, False] set()\n"


def test_after_warming_up_no_decision_compiles_or_loads_a_kernel():
    warm_up()
    assert all(map(is_ready, LEVELS))
    printed = run("""
import random
from numba.core import event
from pusoy.bots.dos import dos_bot, warm_up
from pusoy.bots.dos.analysis import analyse
from pusoy.dos import Deal
warm_up()
# Loading takes the compiler's lock too.
event.register("numba:compiler_lock", locks := event.RecordingListener())
for players in (2, 3, 4):
    deal = Deal.shuffled(players=players, seed=1)
    while not deal.is_over:
        view = deal.view(deal.turn)
        analyse(view, seed=1, effort=0)
        deal = deal.apply(dos_bot(("hard", "master")[deal.turn % 2], effort=0.05).choose(view))
print(len(locks.buffer))
""")
    assert printed.stdout == "0\n"


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ({"level": "expert"}, "unknown_level", "easy, normal, hard, master"),
        ({"level": None}, "unknown_level", "None"),
        ({"level": "hard", "goal": "fun"}, "unknown_goal", "points, win, survive"),
        ({"level": "easy", "effort": 1.5}, "bad_effort", "1.5"),
        ({"level": "hard", "effort": float("nan")}, "bad_effort", "nan"),
        ({"level": "hard", "effort": "1"}, "bad_effort", "0 to 1"),
        ({"level": "hard", "seed": "one"}, "bad_seed", "one"),
    ],
)
def test_bad_settings_are_refused(arguments, code, words):
    with pytest.raises(PusoyError, match=words) as refusal:
        dos_bot(**arguments)
    assert refusal.value.code == code


@pytest.mark.parametrize("level", SEARCHERS)
def test_moves_are_legal_under_any_rules_goal_and_effort(level):
    rng = random.Random(1)
    for _ in range(25):
        deal, goal = random_deal(rng), rng.choice(["points", "win", "survive"])
        while not deal.is_over:
            bot = dos_bot(level, 1, goal=goal, effort=rng.choice([0, 0.001, 0.02]))
            move = bot.choose(deal.view(deal.turn))
            assert move in deal.legal_moves()
            deal = deal.apply(move)


@pytest.mark.parametrize("level", SEARCHERS)
@pytest.mark.parametrize("sizes", [(1, 1), (2, 30), (26, 26), (1, 5, 20, 3), (48, 2, 1, 1)])
def test_hands_of_odd_sizes_are_played(level, sizes):
    rng = random.Random(2)
    cards = iter(rng.sample(DECK, 52))
    rules = replace(random_rules(rng), hand_size=13)
    deal = Deal.start([[next(cards) for _ in range(size)] for size in sizes], rules)
    while not deal.is_over:
        deal = deal.apply(dos_bot(level, 1, effort=0.02).choose(deal.view(deal.turn)))
    assert sum(deal.points()) == 0


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_seed_and_a_view_give_one_move_whatever_was_asked_before(level):
    positions = list(random_positions(random.Random(3), Rules()))[:-1]
    views = [deal.view(deal.turn) for deal in positions]
    bot = dos_bot(level, -7, effort=0.03)
    backwards = [bot.choose(view) for view in reversed(views)]
    assert [dos_bot(level, -7, effort=0.03).choose(view) for view in views] == backwards[::-1]


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_seat_with_no_decision_is_refused(level):
    deal = Deal.start(["3C", "4C 5C"])
    for view, code in [
        (deal.view(1), "not_your_turn"),
        (deal.view(None), "not_your_turn"),
        (deal.play("3C").view(0), "deal_over"),
        (replace(deal.view(1), turn=1, counts=(51, 2)), "impossible_view"),
    ]:
        with pytest.raises(PusoyError) as refusal:
            dos_bot(level).choose(view)
        assert refusal.value.code == code


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_knows_that_the_next_seat_holds_one_card(level):
    hands = ["3C 3D 5H 6H 7S", "4C 9S 9H JD KC", "8D", "4S 6D TC"]
    view = Deal.start(hands, leader=1).view(1)
    assert str(dos_bot(level, 1).choose(view)) == "9S 9H"


@pytest.mark.parametrize("effort", [0, 0.1, 1])
def test_effort_bounds_the_playouts(effort, monkeypatch):
    spent, play_out = [], Position.play_out

    def counted(position, moves, count):
        spent.append(len(moves) * count)
        return play_out(position, moves, count)

    warm_up()
    monkeypatch.setattr(Position, "play_out", counted)
    dos_bot("master", 1, effort=effort).choose(Deal.shuffled(seed=4, leader=0).view(0))
    assert sum(spent) <= effort * MASTER.playouts
    assert bool(spent) == bool(effort)
