import pytest

from benchmarks.judge import judge
from benchmarks.results import Estimate
from pusoy.dos import Deal
from pusoy.game import Result
from pusoy.match import Match


def test_a_move_is_judged_against_the_first_in_points_or_in_the_chance_of_the_match():
    view = Deal.start(["3C 2D", "5C"], leader=0).view(0)
    losing, winning = view.check("3C"), view.check("2D")
    assert judge(view, [losing, winning, losing], seed=1) == [0, 2, 0]
    assert judge(view, [winning, winning], seed=1) == [0, 0]

    match = Match.start("best-of-3", players=2)
    assert judge(view, [losing, winning], 1, match) == [0, pytest.approx(3 / 4 - 1 / 4)]
    for winner in (0, 1):
        match = match.record(Result((0, 0), (winner,), loser=1 - winner))
    assert judge(view, [losing, winning], 1, match) == [0, 1]


def test_an_interval_is_students():
    assert f"{Estimate([1, 2, 3]):.2f}" == "+2.00 ± 2.48"
