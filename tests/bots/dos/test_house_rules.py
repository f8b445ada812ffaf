"""The levels play for the rules in force."""

import random

import pytest

from pusoy.bots.dos import LEVELS, dos_bot
from pusoy.bots.dos.analysis import analyse
from pusoy.cards import DECK, parse_cards, without
from pusoy.dos import Deal, Rules, classify
from pusoy.dos.view import Turn
from tests.dos.house import lumpy_deal, random_rules

PLACES = Rules.preset("places")


def late_in_a_deal(hands, rules, out=()):
    """Seat 0 leads, and every other card has been played, so the unseen cards are the others'."""
    deal = Deal.start([hand or "3C" for hand in hands], rules, leader=0)
    held = tuple(parse_cards(hand) for hand in hands)
    gone = without(DECK, sum(held, ()))
    history = tuple(Turn(0, classify(card)) for card in gone)
    return Deal(rules, held, deal.turn, None, history=history, places=out)


@pytest.mark.parametrize("level", LEVELS)
def test_lumpy_deals_are_played_to_the_last_place(level):
    rng = random.Random(1)
    for _ in range(15):
        ending = rng.choice(["places", "places-free-lead"])
        deal = lumpy_deal(rng, random_rules(rng, hand_size=13, ending=ending))
        bot = dos_bot(level, 1, goal=rng.choice(["points", "win", "survive"]), effort=0.02)
        while not deal.is_over:
            deal = deal.apply(bot.choose(deal.view(deal.turn)))
        assert len(deal.places) == len(deal.hands)


@pytest.mark.parametrize("goal", ["points", "win", "survive"])
@pytest.mark.parametrize("level", LEVELS[1:])
def test_after_someone_is_out_it_plays_for_the_next_place(level, goal):
    deal = late_in_a_deal(["4C 9S 9H", "", "8D"], PLACES, out=(1,))
    while not deal.is_over:
        deal = deal.apply(dos_bot(level, 1, goal=goal, effort=0.1).choose(deal.view(deal.turn)))
    assert deal.places == (1, 0, 2)


def test_analysis_counts_places():
    view = late_in_a_deal(["4C 9S 9H", "", "8D"], PLACES, out=(1,)).view(0)
    judged = {str(one.move): one for one in analyse(view, seed=1, goal="win", effort=0.1)}
    assert (judged["9S 9H"].points, judged["9S 9H"].loss_chance) == (0, 0)
    assert (judged["4C"].points, judged["4C"].loss_chance, judged["4C"].gap) == (-2, 1, 2)
    assert {one.win_chance for one in judged.values()} == {0}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_does_not_sit_on_a_two_that_would_double_its_loss(level):
    def twos_left(rules):
        bot, left = dos_bot(level, 1, effort=0), 0
        for seed in range(300):
            deal = Deal.shuffled(rules, seed=seed)
            while not deal.is_over:
                deal = deal.apply(bot.choose(deal.view(deal.turn)))
            left += sum(card.rank == "2" for hand in deal.hands for card in hand)
        return left

    assert twos_left(Rules(twos_held=True)) < 0.75 * twos_left(Rules())


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_saves_a_two_for_last_where_that_pays_double(level):
    view = late_in_a_deal(["AD 2D", "5C 6C 7H"], Rules(twos_finish=True)).view(0)
    assert str(dos_bot(level, 1, effort=0.1).choose(view)) == "AD"
    judged = analyse(view, seed=1, effort=0.1)
    assert [(str(one.move), one.points) for one in judged] == [("AD", 6), ("2D", 3)]


@pytest.mark.parametrize("level", LEVELS)
def test_it_bombs_a_play_that_would_win(level):
    rules = Rules(bomb_all=True, four_cards="quads")
    deal = Deal.start(["2H 2D 9C", "3C 3S 3H 3D 5C 5S"], rules, leader=0).play("2H 2D")
    assert str(dos_bot(level, 1, effort=0.1).choose(deal.view(1))).startswith("3C 3S 3H 3D")


def test_easy_keeps_a_bare_bomb_when_five_cards_will_do():
    hands = ["4C 5C 6S 7C 8C KD", "3C 3S 3H 3D 5S 6H 7H 8H 9C"]
    deal = Deal.start(hands, Rules(bomb_all=True, four_cards="quads"), leader=0)
    assert dos_bot("easy").choose(deal.play("4C 5C 6S 7C 8C").view(1)).kind == "straight"
