from math import comb

import numpy as np
import pytest

from pusoy.bots.chinese import opponents
from pusoy.bots.chinese.grades import encode
from pusoy.bots.chinese.opponents import TRAITS, traits
from tests.bots.chinese.brute import RANDOM_HANDS
from training.chinese import train
from training.chinese.removal import log_factors


def test_the_factors_for_holding_the_aces_are_the_exact_ones():
    # Given all four aces, the other nine cards fall evenly on the other twelve ranks.
    one_rank = [comb(4, held) * comb(44, 9 - held) / comb(48, 9) for held in range(5)]
    tallies = np.array([[*one_rank * 12, 0, 0, 0, 0, 1, 1, *[0] * (TRAITS - 66)]])
    factors = log_factors(tallies)[:, 0]
    for hand in RANDOM_HANDS[:50]:
        no_ace = all(card.rank != "A" for card in hand)
        exact = comb(52, 13) / comb(48, 13) * no_ace
        assert np.exp(factors[traits(encode(hand))[:13]].sum()) == pytest.approx(exact, abs=0.01)


def test_a_short_run_writes_tables_of_the_shipped_shape(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "BATCH", 100)
    train.train(100, tmp_path / opponents.TABLES_FILE)
    with np.load(tmp_path / opponents.TABLES_FILE) as made, np.load(train.SHIPPED) as shipped:
        assert {name: made[name].shape for name in made} == {
            name: shipped[name].shape for name in shipped
        }
        assert all(np.isfinite(made[name]).all() for name in made)


def test_training_one_bet_alone_leaves_the_other_models_as_they_are(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "BATCH", 100)
    train.train(100, tmp_path / opponents.TABLES_FILE, opponents.ONE_BET)
    with np.load(tmp_path / opponents.TABLES_FILE) as made, np.load(train.SHIPPED) as shipped:
        for name in made:
            kept = None if name.startswith("share") else -len(opponents.ONE_BET)
            assert np.array_equal(made[name][:kept], shipped[name][:kept])
        assert not np.array_equal(made["cells"], shipped["cells"])
