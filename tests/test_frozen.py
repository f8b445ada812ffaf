import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from pusoy import chinese, dos


def test_deals_and_views_are_frozen_values():
    deal = dos.Deal.start(["3C 5H", "4C 9H"]).play("3C")
    over = chinese.Deal.shuffled(chinese.Rules(surrender=1), players=2, seed=1)
    over = over.apply(0, "surrender").apply(1, "surrender")
    for made, kind in (deal, dos.Deal), (deal.view(0), dos.View), (over.view(0), chinese.View):
        assert type(made) is kind
        assert pickle.loads(pickle.dumps(made)) == made == replace(made)
        assert hash(made) == hash(replace(made))
        with pytest.raises(FrozenInstanceError):
            made.rules = None
