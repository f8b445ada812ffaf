import pickle

import pytest

from pusoy import Match, Result
from tests.refusals import refused


def won_by(winner, players=4, loser=None, each=1):
    points = tuple(each * (players - 1) if seat == winner else -each for seat in range(players))
    return Result(points, (winner,), loser)


def after(match, *results):
    for result in results:
        assert not match.is_over
        assert match.winners == ()
        match = match.record(result)
    return match


def test_points_goes_to_the_highest_total_not_the_most_wins():
    match = after(Match.start("points", deals=3), won_by(0), won_by(0), won_by(2, each=5))
    assert (match.points, match.winners, match.last_winner) == ((1, -7, 13, -7), (2,), 2)


def test_first_to_ends_after_the_deal_in_which_a_total_reaches_the_target():
    assert Match.start("first-to").target == 50
    match = after(Match.start("first-to", target=9), won_by(0, each=2), won_by(1), won_by(0))
    assert (match.points, match.is_over) == ((8, 0, -4, -4), False)
    assert match.record(Result((1, 0, 0, -1), (0,))).winners == (0,)
    assert match.record(Result((1, 12, -6, -7), (1,))).winners == (1,)
    assert match.record(Result((1, 9, -5, -5), (1,))).winners == (0, 1)


def test_a_target_is_checked_and_matters_only_to_first_to():
    assert Match.start("points", deals=2, target=1) == Match.start("points", deals=2)
    for target in (0, 10_001, True, "50"):
        with refused("bad_option_number", "target"):
            Match.start("first-to", target=target)
    with refused("deals_not_used"):
        Match.start("first-to", deals=3)


def test_most_wins_goes_to_the_most_wins_not_the_highest_total():
    match = after(Match.start("most-wins", deals=3), won_by(0), won_by(0), won_by(2, each=5))
    assert (match.scores, match.winners) == ((2, 0, 1, 0), (0,))


@pytest.mark.parametrize("format", ["points", "most-wins"])
def test_equal_leaders_share_the_win(format):
    assert after(Match.start(format, deals=2), won_by(3), won_by(1)).winners == (1, 3)


def test_the_default_match_runs_on_until_it_is_stopped():
    match = after(Match.start(), *[won_by(1)] * 150)
    assert (match.format, match.is_over) == ("points", False)
    assert match.stop().winners == (1,)
    assert Match.start().stop().winners == ()


def test_single_ends_after_one_deal():
    match = after(Match.start("single"), won_by(2))
    assert match.winners == (2,)
    with refused("match_over"):
        match.record(won_by(0))


@pytest.mark.parametrize("winners", [(1, 1), (0, 1, 1), (0, 1, 2, 3, 1)])
def test_best_of_three_ends_on_a_second_win(winners):
    assert after(Match.start("best-of-3"), *map(won_by, winners)).winners == (1,)


def test_matira_matibay_goes_on_as_three_then_two():
    match = Match.start("matira-matibay")
    assert match.lives == (3, 3, 3, 3)
    match = after(match, *[won_by(0, loser=1)] * 3)
    assert (match.lives, match.active) == ((3, 0, 3, 3), (0, 2, 3))
    with refused("result_size"):
        match.record(won_by(0, loser=1))
    match = after(match, *[won_by(1, players=3, loser=0)] * 3)
    assert (match.lives, match.active, match.last_winner) == ((0, 0, 3, 3), (2, 3), 2)
    match = after(match, won_by(0, players=2, loser=1), *[won_by(1, players=2, loser=0)] * 3)
    assert (match.lives, match.winners) == ((0, 0, 0, 2), (3,))
    assert match.points == (6, -3, 1, -4)


@pytest.mark.parametrize(
    ("format", "deals", "goal"),
    [
        ("points", 5, "points"),
        ("first-to", None, "points"),
        ("single", None, "win"),
        ("best-of-3", None, "win"),
        ("most-wins", 5, "win"),
        ("matira-matibay", None, "survive"),
    ],
)
def test_each_format_names_its_goal(format, deals, goal):
    assert Match.start(format, deals=deals).goal == goal


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("league",), "bad_option_value"),
        (("points", 5), "bad_option_number"),
        (("points", 4, 0), "bad_option_number"),
        (("single", 4, 3), "deals_not_used"),
        (("most-wins",), "deals_needed"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(arguments, code):
    with refused(code):
        Match.start(*arguments)


def test_a_match_is_a_value():
    start = Match.start("matira-matibay")
    match = start.record(won_by(0, loser=3))
    assert start == Match.start("matira-matibay")
    assert pickle.loads(pickle.dumps(match)) == match
