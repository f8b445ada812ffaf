"""The numbering of actions and the layout of observations, on which trained agents depend."""

import random
from collections import Counter

import numpy as np
import pytest

from pusoy import DECK, IllegalMoveError, chinese, dos, format_cards, parse_cards
from pusoy.cards import deal_hands
from pusoy.envs import ChineseEnv, DosBatch, DosEnv
from tests.record.samples import HANDS
from tests.refusals import refused

DRAGON = "AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D"


def test_the_actions_are_the_moves_of_the_most_generous_rules():
    plays = dos.plays_in(DECK, dos.Rules(straights="both"))
    numbers = [DosEnv.action_of(play) for play in plays]
    assert sorted(numbers) == list(range(1, DosEnv().action_space("player_0").n))
    cards = DosEnv.action_cards()
    assert Counter(cards.sum(axis=1).tolist()) == {0: 1, 1: 52, 2: 78, 3: 52, 5: 20_736}
    for play, number in list(zip(plays, numbers, strict=True))[::97]:
        assert DosEnv.cards_of(number) == play.cards
        assert tuple(DECK[index] for index in cards[number].nonzero()[0]) == play.cards


@pytest.mark.parametrize(
    ("number", "cards"),
    [
        (0, ""),
        (1, "3C"),
        (52, "2D"),
        (53, "3C 3S"),
        (131, "3C 3S 3H"),
        (183, "3C 3S 3H 3D 4C"),
        (20_918, "AD 2C 2S 2H 2D"),
    ],
)
def test_the_numbers_are_fixed(number, cards):
    assert (DosEnv.action_of(cards), format_cards(DosEnv.cards_of(number))) == (number, cards)


@pytest.mark.parametrize(("four_cards", "count"), [("quads", 20_932), ("two-pair", 23_740)])
def test_four_card_plays_come_after_the_usual_actions(four_cards, count):
    env = DosEnv(four_cards=four_cards)
    assert env.action_space("player_0").n == DosBatch(1, env.rules).action_masks.size == count
    assert np.array_equal(env.action_cards()[:20_919], DosEnv.action_cards())
    fours = [play for play in dos.plays_in(DECK[:12], env.rules) if len(play.cards) == 4]
    assert all(env.cards_of(env.action_of(play)) == play.cards for play in fours)
    assert (env.action_of("3C 3S 3H 3D"), env.action_of("2C 2S 2H 2D")) == (20_919, 20_931)
    last = "AH AD 2H 2D" if four_cards == "two-pair" else "2C 2S 2H 2D"
    assert format_cards(env.cards_of(count - 1)) == last
    with refused("not_a_play"):
        DosEnv().action_of("3C 3S 3H 3D")


def test_only_the_spare_card_raises_the_largest_count():
    env = DosEnv(players=3, hand_size=17, spare_card=True)
    env.reset(seed=1)
    assert env.observation_space("player_0").contains(env.observe("player_0"))
    assert sorted(env.observe("player_0")["observation"][312:315]) == [17, 17, 18]
    assert DosEnv().observation_space("player_0")["observation"].high.max() == 17


def test_an_observation_is_laid_out_as_documented():
    env = DosEnv("quick", 2, render_mode="ansi")
    env.reset(options={"hands": HANDS})
    assert env.observe("player_0")["observation"][328] == 1
    assert env.observe("player_1")["observation"][328] == 0
    env.step(env.action_of("3C"))
    seen = env.observe("player_1")["observation"]
    hand = [card.index for card in parse_cards(HANDS[1])]
    assert seen.nonzero()[0].tolist() == [*hand, 52, 156, 312, 313, 321, 324]
    assert seen[312:316].tolist() == [9, 8, 0, 0]
    assert env.render().endswith("table: 3C (Single 3C) from player_0")


def test_an_illegal_action_gives_the_rules_reason_and_changes_nothing():
    env = DosEnv("quick", 2)
    env.reset(options={"hands": HANDS})
    with refused("opening_card_missing", "3C"):
        env.step(env.action_of("4D"))
    assert (env.agent_selection, env.record.actions) == ("player_0", ())
    with refused("not_a_play"):
        env.action_of("3C 4C")


def test_every_setting_has_a_number_of_its_own():
    assert str(ChineseEnv.setting_of(0, DRAGON)) == "AD KD QD / JD TD 9D 8D 7D / 6D 5D 4D 3D 2D"
    assert ChineseEnv.setting_of(72_072, DRAGON) == chinese.DECLARE
    assert ChineseEnv.action_of(chinese.SURRENDER) == 72_073
    [hand] = deal_hands(1, 13, seed=1)
    for number in [*range(0, 72_074, 101), *range(72_070, 72_074)]:
        assert ChineseEnv.action_of(ChineseEnv.setting_of(number, hand)) == number


@pytest.mark.parametrize("options", [{}, {"mis_set": "refuse", "surrender": 2, "naturals": False}])
def test_the_pusoy_mask_agrees_with_the_rules(options):
    rng = random.Random(1)
    six_pairs = parse_cards("3C 3S 7C 7S TC TS QH QD AS AH 2H 2D 4D")
    env = ChineseEnv(players=2, **options)
    env.reset(options={"hands": [six_pairs, rng.sample(sorted({*DECK} - {*six_pairs}), 13)]})
    for agent in env.agents:
        view, mask = env.view(agent), env.observe(agent)["action_mask"]
        for number in [*rng.sample(range(72_072), 1500), 72_072, 72_073]:
            try:
                allowed = bool(view.check(env.setting_of(number, view.hand)))
            except IllegalMoveError:
                allowed = False
            assert mask[number] == allowed


def test_a_pusoy_agent_learns_only_that_another_has_acted():
    seen = []
    for action in (0, 72_073):
        env = ChineseEnv("banker", 3, surrender=2)
        env.reset(seed=1)
        env.step(action)
        seen.append(env.observe("player_1")["observation"])
        assert not env.observe("player_0")["action_mask"].any()
    assert np.array_equal(*seen)
    assert seen[0][52:].tolist() == [1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0]
