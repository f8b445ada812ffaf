import random

import pytest

from pusoy import PusoyError
from pusoy.bots.dos.analysis import analyse
from pusoy.dos import PASS, Deal, classify
from tests.dos.house import random_positions

LEAD = Deal.shuffled(seed=4, leader=0).view(0)


@pytest.mark.parametrize(
    ("goal", "worth"),
    [
        ("points", lambda each: each.points),
        ("win", lambda each: each.win_chance),
        ("survive", lambda each: -each.loss_chance),
    ],
)
def test_moves_come_best_first_for_the_goal(goal, worth):
    for deal in list(random_positions(random.Random(1)))[:-1]:
        judged = analyse(deal.view(deal.turn), seed=1, goal=goal, effort=0.03)
        assert judged[0].gap == judged[0].gap_error == 0
        assert [each.gap for each in judged] == sorted(each.gap for each in judged)
        for each in judged:
            assert each.move in deal.legal_moves()
            assert each.gap == pytest.approx(worth(judged[0]) - worth(each), abs=1e-6)
            assert 0 <= each.win_chance <= each.win_chance + each.loss_chance <= 1 + 1e-6


def test_an_included_blunder_is_judged_once_and_found_wanting():
    blunder = classify(LEAD.hand[-1:])
    assert blunder not in [each.move for each in analyse(LEAD, seed=1, effort=0.5)]
    judged = analyse(LEAD, seed=1, effort=0.5, include=[blunder, blunder])
    (verdict,) = [each for each in judged if each.move == blunder]
    assert verdict.gap > 2 * verdict.gap_error > 0


def test_a_seed_repeats_an_analysis_and_another_does_not():
    first, again, other = (analyse(LEAD, seed=seed, effort=0.05) for seed in (1, 1, 2))
    assert first == again != other


def test_an_illegal_move_cannot_be_included():
    with pytest.raises(PusoyError) as refusal:
        analyse(LEAD, seed=1, include=[PASS])
    assert refusal.value.code == "must_lead"
