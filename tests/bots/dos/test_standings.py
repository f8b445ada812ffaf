from dataclasses import replace

import numpy as np
import pytest

from pusoy import PusoyError
from pusoy.bots.dos import dos_bot, warm_up
from pusoy.bots.dos.kernel.playouts import RESULT
from pusoy.bots.dos.standings import Standings, _typical_results
from pusoy.dos import Deal, Rules
from pusoy.match import FORMATS, Match


def chances(match, *, winner=0, loser=1, points=(0, 0, 0, 0)):
    """Each seat's, after a deal that ends so."""
    warm_up()
    result = np.array([(points, winner, loser)], RESULT)
    seats = range(len(match.active))
    return [Standings(match, seat, Rules()).chances(result)[0] for seat in seats]


def start(name, players=4):
    return Match.start(name, players, 3 if name in ("points", "most-wins") else None)


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "single"])
def test_the_chances_add_up_to_one_and_follow_the_deal(name):
    found = chances(start(name), points=(12, -9, -2, -1))
    assert sum(found) == pytest.approx(1)
    assert found[0] > 0.25 > found[1]


def test_best_of_three_and_lives_are_counted_exactly():
    assert chances(start("best-of-3", 2)) == pytest.approx([0.75, 0.25])
    last_lives = replace(start("matira-matibay"), lives=(0, 1, 0, 3))
    assert chances(last_lives, loser=1) == pytest.approx([0.25, 0.75])
    assert chances(last_lives, winner=1, loser=0) == [0, 1]


def test_after_the_last_deal_only_the_totals_count():
    match = replace(start("points"), points=(0, 10, -5, -5), played=2)
    assert chances(match, points=(7, -2, -2, -3)) == pytest.approx([0, 1, 0, 0])
    assert chances(match, points=(7, -3, -2, -2)) == pytest.approx([0.5, 0.5, 0, 0])


@pytest.mark.parametrize(
    "totals", [(30, 49, -39, -40), (30, 45, -35, -40), (30, -10, -10, -10), (30, 50, -40, -40)]
)
def test_the_chances_of_reaching_a_target_first_are_near_those_of_playing_on(totals):
    warm_up()
    typical = _typical_results(Rules(), 4)["points"]
    deals = np.concatenate([np.roll(typical, seat, axis=1) for seat in range(4)])
    matches, generator = np.tile(totals, (4000, 1)), np.random.default_rng(1)
    while (going := matches.max(axis=1) < 50).any():
        matches[going] += generator.choice(deals, going.sum())
    won = np.bincount(matches.argmax(axis=1), minlength=4) / len(matches)
    assert chances(start("first-to"), points=totals) == pytest.approx(won, abs=0.08)


@pytest.mark.parametrize(
    ("wins", "moves"), [((0, 1, 0), ("3C 3S", "5C 5S", "6D")), ((0, 0, 1), ("3C", "3S"))]
)
def test_master_would_rather_the_deal_went_to_whoever_cannot_take_the_match(wins, moves):
    """A low single lets the next seat out. A pair or the top single may let out the one after."""
    view = Deal.start(["3C 3S 4H 5C 5S 6D", "KC", "QH QS"], leader=0).view(0)
    match = replace(start("best-of-3", 3), wins=wins, played=1)
    chosen = dos_bot("master", 1, match=match).choose(view)
    assert str(chosen) in moves


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("rules", ["standard", "places"])
def test_it_plays_a_deal_of_every_format(name, rules):
    bot = dos_bot("master", 1, effort=0.01, match=start(name, 3))
    deal = Deal.shuffled(rules, players=3, seed=1)
    while not deal.is_over:
        move = bot.choose(deal.view(deal.turn))
        assert move in deal.legal_moves()
        deal = deal.apply(move)


@pytest.mark.parametrize(
    ("match", "code"),
    [
        ("points", "match_needed"),
        (start("points").stop(), "match_over"),
        (start("points", 3), "match_size"),
    ],
)
def test_a_match_that_does_not_fit_is_refused(match, code):
    with pytest.raises(PusoyError) as refusal:
        dos_bot("master", 1, match=match).choose(Deal.shuffled(seed=1, leader=0).view(0))
    assert refusal.value.code == code
