import pytest

from pusoy import chinese, coach
from pusoy.bots import arrange
from pusoy.bots.dos.analysis import Judgement
from pusoy.coach.dos import reviews
from pusoy.dos import Deal
from tests.coach.deals import played
from tests.refusals import refused


def states(hands, *moves):
    found = [Deal.start(hands, leader=0)]
    for cards in moves:
        found.append(found[-1].play(cards))
    return found


THROWN_AWAY = states(["3C 2D", "KH", "4C 5C 6D 8H 9H"], "3C", "KH")


def test_throwing_away_a_sure_win_is_the_moment_that_mattered():
    review = coach.review(THROWN_AWAY, 0)
    [decision] = review.decisions
    assert (str(decision.made), str(decision.best), decision.is_mistake) == ("3C", "2D", True)
    assert decision.lost == review.lost == pytest.approx(7, abs=0.5)
    assert decision.reason.key == "coach.reason.then_out"
    assert (review.moments, review.chances[-1]) == ((0,), (2, 0))


def test_the_winning_line_loses_nothing():
    review = coach.review(states(["3C 2D", "KH"], "2D", "", "3C"), 0)
    assert [(one.lost, one.is_forced) for one in review.decisions] == [(0, False), (0, True)]
    assert (review.moments, review.chances) == ((), ((0, 1), (2, 1), (3, 1)))


def test_a_review_knows_nothing_of_the_other_hands():
    other = states(["3C 2D", "4S", "AC AS AH AD 2H"], "3C", "4S")
    assert coach.review(other, 0) == coach.review(THROWN_AWAY, 0)


@pytest.mark.parametrize(
    ("gap", "error", "chance", "goal", "is_mistake"),
    [
        (2.0, 0.2, 0.3, "points", True),
        (2.0, 0.8, 0.3, "points", False),
        (0.3, 0.01, 0.3, "points", False),
        (2.0, 0.2, 0.6, "points", True),
        (2.0, 0.2, 0.6, "win", False),
        (2.0, 0.2, 0.3, "win", True),
        (2.0, 0.2, 0.6, "survive", False),
        (2.0, 0.2, 0.3, "survive", True),
    ],
)
def test_a_mistake_is_beyond_noise_and_bad_for_the_match(
    monkeypatch, gap, error, chance, goal, is_mistake
):
    made, best = THROWN_AWAY[0].legal_moves()
    judged = (
        Judgement(best, 1, 0.5, 0.5, 0, 0, False),
        Judgement(made, 1 - gap, chance, 1 - chance, gap, error, False),
    )
    monkeypatch.setattr(reviews, "judge", lambda *_, **__: judged)
    [decision] = coach.review(THROWN_AWAY, 0, goal=goal).decisions
    assert decision.is_mistake == is_mistake
    assert (decision.best == made) == (decision.lost == 0) == (chance > 0.5 and goal != "points")


def test_a_whole_deal_has_a_decision_for_each_turn_and_its_worst_as_moments():
    record = played(players=2, seed=3)
    review = coach.review(record.states(), 1)
    assert [(one.step, one.made) for one in review.decisions] == [
        (step, move) for step, (seat, move) in enumerate(record.actions) if seat == 1
    ]
    worst = sorted((one for one in review.decisions if one.is_mistake), key=lambda one: -one.lost)
    assert review.moments == tuple(sorted(one.step for one in worst[:3]))
    assert all(0 <= chance <= 1 for _, chance in review.chances)


def test_only_a_seat_of_a_finished_deal_is_reviewed():
    with refused("deal_not_over"):
        coach.review(THROWN_AWAY[:-1], 0)
    with refused("bad_option_number", "seat"):
        coach.review(THROWN_AWAY, 3)
    with refused("deal_not_over"):
        coach.review_setting(chinese.Deal.shuffled(seed=1).view(0))


@pytest.mark.parametrize("banker", ["off", "fixed"])
def test_a_settings_points_are_the_cards_the_choice_and_luck(banker):
    marked = {"easy": 0, "master": 0}
    for level, seed in [(level, seed) for level in marked for seed in range(2)]:
        deal = played("chinese", seed, level=level, banker=banker).final
        for seat in range(4):
            review = coach.review_setting(deal.view(seat))
            opponents = 1 if banker == "fixed" and seat else 3
            best = arrange(deal.hands[seat], deal.rules, banker=deal.banker == seat)
            assert review.best_expected == pytest.approx(best.expected_units * opponents, abs=1e-3)
            total = review.best_expected + review.choice + review.luck
            assert (total, review.choice <= 0) == (pytest.approx(deal.points()[seat]), True)
            marked[level] += review.is_mistake
    assert marked["master"] == 0 < marked["easy"]


def test_surrender_is_no_advice_for_someone_who_has_to_win():
    deal = chinese.Deal.shuffled(chinese.Rules(surrender=1), players=2, seed=0)
    rows = "2C 3D 4S", "5C 7D 8S 9H JC", "2D 3H 7S QS KH"
    other = [card for card in deal.hands[0] + deal.hands[1] if str(card) not in " ".join(rows)]
    deal = chinese.Deal.start([" ".join(rows), other[:13]], deal.rules)
    view = deal.apply(0, chinese.Setting(*rows)).apply(1, chinese.SURRENDER).view(0)
    assert coach.review_setting(view).best == chinese.SURRENDER
    assert isinstance(coach.review_setting(view, goal="win").best, chinese.Setting)
