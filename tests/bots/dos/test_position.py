import random

import numpy as np
import pytest

from pusoy.bots.dos import dos_bot
from pusoy.bots.dos.easy import EasyBot
from pusoy.bots.dos.kernel import belief
from pusoy.bots.dos.kernel.belief import HASTY
from pusoy.bots.dos.kernel.tables import to_bits
from pusoy.bots.dos.position import Position
from pusoy.bots.dos.reader import STYLES_MET
from pusoy.cards import parse_cards
from pusoy.dos import Deal, Rules
from tests.dos.house import random_positions


def position(view, *, infers):
    return Position(view, 1, "points", learned=True, infers=infers)


@pytest.mark.parametrize("infers", [False, True])
def test_sampled_worlds_fit_the_view(infers):
    rng = random.Random(1)
    for deal in [deal for _ in range(8) for deal in random_positions(rng) if not deal.is_over]:
        view, rules = deal.view(deal.turn), deal.rules
        worlds = position(view, infers=infers).worlds(20)[:, : len(view.counts)]
        held = np.bitwise_or.reduce(worlds, axis=1)
        assert (np.bitwise_count(worlds) == view.counts).all()
        assert (worlds[:, view.seat] == to_bits(view.hand, rules)).all()
        assert (held == worlds.sum(axis=1)).all()
        assert not (held & to_bits(view.played, rules)).any()
        if deal.opening_card:
            assert not (held & to_bits([deal.opening_card], rules) - 1).any()


def test_without_inference_a_card_is_as_likely_anywhere():
    view = Deal.start(["3C 4C", "5C", "6C 7C 8C"]).view(0)
    worlds = position(view, infers=False).worlds(20_000)
    ace = to_bits(parse_cards("AD"), Rules())
    assert (worlds & ace > 0).mean(axis=0) == pytest.approx([0, 1 / 50, 3 / 50, 0], abs=0.005)


def test_the_chain_samples_hands_in_proportion_to_their_weights():
    view = Deal.start(["3C 4C 5D", "9C 6H"]).play("3C").play("9C").view(0)
    guess = position(view, infers=True)
    cards, counts = np.unique(guess.worlds(20_000)[:, 1], return_counts=True)
    weights = np.exp([belief.fit(guess.tables, guess._belief, 1, int(card)) for card in cards])
    assert weights.max() > 2 * weights.min()
    assert counts / counts.sum() == pytest.approx(weights / weights.sum(), abs=0.01)


def test_inference_places_more_hidden_cards_rightly():
    right = {False: 0.0, True: 0.0}
    for seed in range(30):
        deal = Deal.shuffled(seed=seed)
        while len(deal.history) < 25 and not deal.is_over:
            view, hands = deal.view(deal.turn), deal.hands
            deal = deal.apply(dos_bot("normal").choose(view))
        truth = [to_bits(hand, view.rules) * (hand != view.hand) for hand in hands]
        for infers in right:
            right[infers] += np.bitwise_count(
                position(view, infers=infers).worlds(100) & truth
            ).sum()
    assert right[True] > 1.05 * right[False]


def test_a_seat_is_taken_for_any_player_at_first_and_a_beginner_is_soon_known():
    at_first, later = [], []
    for seed in range(30):
        deal = Deal.shuffled(seed=seed)
        for chances, moves in ((at_first, 0), (later, 12)):
            for _ in range(moves):
                deal = deal.apply(EasyBot().choose(deal.view(deal.turn)))
            guess = position(deal.view(deal.turn), infers=True)
            guess.worlds(1)
            chances.append(np.delete(guess._belief["styles"], deal.turn, axis=0))
    assert np.mean(at_first, axis=(0, 1)) == pytest.approx(STYLES_MET, abs=0.05)
    assert np.mean(later, axis=(0, 1)).argmax() == HASTY
