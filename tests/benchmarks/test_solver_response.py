import numpy as np

from benchmarks.solver_response import TABLES, Bank
from pusoy.chinese import SURRENDER, Natural, natural, score
from tests.bots.chinese.brute import RANDOM_HANDS
from tests.chinese.hands import DRAGON, OTHER_DRAGON, SIX_PAIRS, setting


def test_the_benchmarks_bulk_scoring_is_the_rules_own():
    rules = TABLES["house"][0]
    mine = natural(DRAGON).cards
    rest = [card for hand in RANDOM_HANDS for card in hand if card not in mine]
    hands = [tuple(dict.fromkeys(rest[at : at + 60]))[:13] for at in range(0, 2000, 10)]
    hands += [natural(OTHER_DRAGON).cards, natural(SIX_PAIRS).cards]
    bank = Bank(hands, rules)
    assert SURRENDER in bank.shown
    assert isinstance(bank.shown[-1], Natural)
    rows = setting("QH KS AC / 2C 3D 4H 5S 6C / 7D 8H 9S TC JD")
    for shown in (rows, natural(DRAGON), SURRENDER):
        expected = [score([shown, theirs], rules)[0] for theirs in bank.shown]
        assert bank.units(shown, np.arange(len(hands))).tolist() == expected
    assert set(bank.beside(mine)) == set(range(len(hands)))
