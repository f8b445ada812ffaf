"""Play with no search: where Numba is missing, and while it compiles."""

import random
import subprocess
import sys
import threading

import pytest

from pusoy import coach
from pusoy.bots import compiled
from pusoy.bots.dos import dos_bot, instinct, search, warm_up
from pusoy.bots.dos.instinct import InstinctBot
from pusoy.bots.dos.plain import policy
from pusoy.bots.settings import GOALS
from pusoy.cards import DECK
from pusoy.dos import Deal
from tests.cli.command import pusoy
from tests.dos.house import lumpy_deal, random_deal


@pytest.fixture
def no_numba(monkeypatch):
    monkeypatch.setattr("pusoy.bots.dos.has_numba", lambda: False)


def test_the_network_scores_as_it_does_compiled_under_any_rules():
    warm_up()
    rng = random.Random(1)
    for number in range(80):
        deal, goal = (lumpy_deal if number % 2 else random_deal)(rng), rng.choice(GOALS)
        while not deal.is_over:
            view = deal.view(deal.turn)
            moves = view.legal_moves()
            some = rng.sample(moves, min(len(moves), 12))
            position = search.MASTER.position(view, 0, goal)
            expected = position.scores(position.to_bits(some)).tolist()
            assert policy.scores(view, some, goal) == pytest.approx(expected, abs=1e-3)
            deal = deal.apply(rng.choice(moves))


@pytest.mark.parametrize("level", ["hard", "master"])
def test_moves_are_legal_and_a_seed_repeats_them(level, no_numba):
    rng = random.Random(2)
    for deal in [*(random_deal(rng) for _ in range(12)), Deal.start([DECK[::2], DECK[1::2]])]:
        bot = dos_bot(level, 5, goal=rng.choice(GOALS))
        while not deal.is_over:
            move = bot.choose(deal.view(deal.turn))
            assert move == bot.choose(deal.view(deal.turn))
            deal = deal.apply(move)


def test_while_it_compiles_only_a_seeded_bot_waits(monkeypatch):
    warm_up()
    view, loaded, done = (
        Deal.shuffled(seed=4, leader=0).view(0),
        threading.Event(),
        threading.Event(),
    )
    searched = dos_bot("master", 1, effort=0.1).choose(view)
    compiles = []
    monkeypatch.setattr("pusoy.bots.dos.search_loaded", loaded)
    monkeypatch.setattr(search, "search_loaded", loaded)
    monkeypatch.setattr(compiled, "_runs_from_cache", lambda _: done.is_set())
    monkeypatch.setattr(compiled, "_compile", lambda _: (compiles.append(1), done.wait(60)))
    with monkeypatch.context() as patch:
        patch.setattr(search, "race", lambda *_: pytest.fail("it searched"))
        try:
            for _ in range(2):
                assert dos_bot("master").choose(view) == InstinctBot("master").choose(view)
            assert not loaded.is_set()
        finally:
            threading.Timer(0.1, done.set).start()
    assert dos_bot("master", 1, effort=0.1).choose(view) == searched
    assert (done.is_set(), loaded.is_set(), compiles) == (True, True, [1])


def played(hands, *moves):
    states = [Deal.start(hands, leader=0)]
    for move in moves:
        states.append(states[-1].play(move))
    return states


def test_a_quick_review_marks_a_sure_win_thrown_away_and_measures_nothing(no_numba):
    review = coach.review(played(["4C 2D", "5C"], "4C", "5C"), 0)
    (decision,) = review.decisions
    assert (review.is_quick, review.chances, review.moments, review.lost) == (True, (), (0,), 0)
    assert (str(decision.best), decision.is_mistake) == ("2D", True)
    assert not coach.review(played(["6C 2D", "5C"], "6C", "", "2D"), 0).moments


def test_a_quick_review_never_doubts_its_own_hints_and_doubts_the_worst_moves(no_numba):
    states = [Deal.shuffled(seed=3)]
    while not (deal := states[-1]).is_over:
        view = deal.view(deal.turn)
        move = [*instinct.scored(view, "points")][-1] if deal.turn else coach.hint(view)[0].move
        states.append(deal.apply(move))
    assert all(one.best == one.made for one in coach.review(states, 0).decisions)
    assert coach.review(states, 1).moments


def test_everything_runs_where_numba_and_its_cache_cannot_be_imported(tmp_path):
    code = """
import sys
sys.modules.update(dict.fromkeys(["numba", "llvmlite", "filelock", "platformdirs"]))
from pusoy import games, record
from pusoy.bots import arrange
from pusoy.cards import deal_hands
for entry in games.GAMES.values():
    entry.bots.warm_up()
    assert entry.bots.is_ready("master")
print(arrange("2C 2S 3C 7C 8D 9S TH JC KS KH KD AH AD")[0].setting)
entry, deal = games.entry("dos"), record.Record("dos", deal_hands(4, 13, 1))
while not deal.result:
    view = deal.final.view(deal.final.turn)
    assert entry.coach.advice(view, "points", "en").is_quick == (len(view.legal_moves()) > 1)
    deal = deal.after(view.seat, entry.bots.bot(("hard", "master")[view.seat % 2]).choose(view))
job = entry.coach.review(deal.states(), 0, "points", "en")
assert job.finish([step() for step in job.steps]).is_quick
with open(sys.argv[1], "w", encoding="utf-8") as file:
    file.write(record.dumps(deal))
from pusoy.cli import main
sys.argv[:1] = "pusoy", "review"
main()
"""
    command = [sys.executable, "-c", code, tmp_path / "deal.pusoy"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("AD AH 3C / JC TH 9S 8D 7C / KD KH KS 2S 2C")
    assert done.stdout.count("Quick review") == 4
    assert "%" not in done.stdout


def test_the_arena_says_when_its_bots_cannot_search(no_numba, monkeypatch):
    monkeypatch.setattr("pusoy.bots.settings.has_numba", lambda: False)
    done = pusoy("arena", "master", "easy", "--deals", 2, "--workers", 1)
    assert (done.status, "no search" in done.err) == (0, True)
