import random
from functools import cache

from pusoy import DECK, parse_cards
from pusoy.bots.dos.split import fewest_plays, splits
from pusoy.dos import Rules, classify, plays_in
from tests.dos.house import random_rules
from tests.refusals import refused


def fewest_by_brute_force(hand, rules):
    plays = [frozenset(play.cards) for play in plays_in(hand, rules)]

    @cache
    def fewest(cards):
        if not cards:
            return 0
        card = min(cards)
        return 1 + min(fewest(cards - play) for play in plays if card in play and play <= cards)

    return fewest(frozenset(hand))


def test_splits_use_every_card_once_and_begin_with_the_true_fewest():
    rng = random.Random(1)
    for _ in range(120):
        rules = random_rules(rng)
        hand = rng.sample(rng.choice([DECK, DECK, DECK[:24], DECK[::2]]), rules.hand_size)
        found = splits(hand, rules)
        assert len(found[0]) == fewest_by_brute_force(hand, rules)
        assert [len(split) for split in found] == sorted(map(len, found))
        for split in found:
            assert sorted(card for play in split for card in play.cards) == sorted(hand)
            assert all(classify(play.cards, rules) == play for play in split)


def test_the_house_decides_what_is_a_run():
    assert fewest_plays("JC QC KS AS 2C") == 5
    assert fewest_plays("JC QC KS AS 2C", Rules.preset("classic")) == 1


def test_of_equally_few_plays_the_higher_card_is_left_loose():
    assert splits("4C 5S 6H 7D 8C 9S")[0][-1].cards == parse_cards("9S")


def test_alternatives_differ_in_more_than_suits():
    kinds = [[play.kind for play in split] for split in splits("3C 4C 5S 6H 7S 7H 7D")]
    assert kinds == [["straight", "pair"], ["triple", *["single"] * 4]]


def test_a_whole_suit_and_four_more():
    assert fewest_plays([*DECK[::4], *parse_cards("3S 5S 9S KS")]) == 4


def test_no_cards_need_no_plays_and_too_many_are_refused():
    assert fewest_plays("") == 0
    with refused("bad_option_number", "17"):
        splits(DECK[:18])
