import random

import pytest

from pusoy.bots.chinese import LEVELS, arrange, chinese_bot
from pusoy.cards import deal_hands
from pusoy.chinese import DECLARE, SURRENDER, Deal, Rules, Setting
from pusoy.chinese.game import GAME
from pusoy.options import Choice, Number
from tests.bots.chinese.brute import ODD_HANDS, RANDOM_HANDS, legal_strengths
from tests.chinese.hands import DRAGON, SIX_PAIRS
from tests.refusals import refused


def random_rules(chance):
    def pick(name, option):
        if isinstance(option, Choice):
            return chance.choice(option.values)
        if isinstance(option, Number):
            return chance.choice([option.lowest, 2, 3, option.highest])
        return {key: chance.choice([0, 1, 5, 100]) for key in getattr(Rules(), name)}

    return Rules(**{name: pick(name, option) for name, option in Rules.OPTIONS.items()})


def view_of(hand, rules=None):
    other = [card for dealt in deal_hands(4, 13, 0) for card in dealt if card not in hand]
    return Deal.start([hand, other[:13]], rules).view(0)


@pytest.mark.parametrize("seed", range(40))
def test_every_level_plays_legally_under_any_rules(seed):
    chance = random.Random(seed)
    deal = GAME.start(deal_hands(chance.randint(2, 4), 13, seed), random_rules(chance), seed)
    for seat in GAME.pending(deal):
        action = chinese_bot(LEVELS[(seat + seed) % 4]).choose(GAME.view(deal, seat))
        assert not isinstance(action, Setting) or action.is_legal
        deal = GAME.apply(deal, seat, action)
    assert sum(GAME.result(deal).points) == 0


@pytest.mark.parametrize("hand", RANDOM_HANDS[:2] + ODD_HANDS)
def test_easy_takes_the_strongest_back_and_then_the_strongest_middle(hand):
    rows = chinese_bot("easy").choose(view_of(hand, Rules.preset("plain"))).rows
    best = max(strengths[::-1] for strengths in legal_strengths(hand))
    assert tuple(row.strength for row in reversed(rows)) == best


def test_master_follows_the_solver_and_a_seed_fixes_the_others():
    for hand in RANDOM_HANDS[:20]:
        view = view_of(hand)
        assert chinese_bot("master").choose(view) == arrange(hand).action
        bot = chinese_bot("normal", seed=5)
        assert bot.choose(view) == bot.choose(view) == chinese_bot("normal", seed=5).choose(view)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_declares_a_dragon(level):
    assert chinese_bot(level).choose(Deal.start([DRAGON, SIX_PAIRS]).view(0)) == DECLARE


def test_a_bot_that_must_win_the_deal_never_surrenders():
    view = view_of(ODD_HANDS[-1], Rules(surrender=2, sweep=3))
    assert chinese_bot("master").choose(view) == SURRENDER
    assert isinstance(chinese_bot("master", goal="win").choose(view), Setting)


def test_bad_requests():
    deal = Deal.start([DRAGON, SIX_PAIRS]).apply(0, DECLARE)
    with refused("unknown_level", "expert"):
        chinese_bot("expert")
    with refused("unknown_goal"):
        chinese_bot("easy", goal="fun")
    with refused("already_submitted"):
        chinese_bot("easy").choose(deal.view(0))
    with refused("no_hand_to_set"):
        chinese_bot("hard").choose(deal.view(None))
