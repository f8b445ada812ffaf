from collections import Counter
from itertools import combinations

import pytest
from phevaluator import Card as ReferenceCard
from phevaluator.evaluator import evaluate_5cards

from pusoy import DECK, CardError
from pusoy.chinese import Setting, classify
from pusoy.chinese.rows import rank_row
from tests.chinese.hands import setting


def test_every_five_card_hand_ranks_as_phevaluator_ranks_it():
    ids = [ReferenceCard.to_id(card.rank + card.suit.lower()) for card in DECK]
    seen = Counter(
        (evaluate_5cards(*reference), rank_row(cards)[1:])
        for cards, reference in zip(combinations(DECK, 5), combinations(ids, 5), strict=True)
    )
    assert seen.total() == 2_598_960
    # One of our hands for each of its 7,462 ranks, and in the same order (its 1 is the best).
    assert [rank for rank, _ in sorted(seen)] == list(range(1, 7463))
    template = classify("2C 3C 4C")
    strengths = [template._replace(kind=k, values=v).strength for _, (k, v) in sorted(seen)]
    assert strengths == sorted(set(strengths), reverse=True)


def test_fronts_are_only_high_cards_pairs_and_threes():
    fronts = [rank_row(cards) for cards in combinations(DECK, 3)]
    kinds = Counter(front.kind for front in fronts)
    assert kinds == {"high-card": 18_304, "pair": 3_744, "three-of-a-kind": 52}
    assert len({front.strength for front in fronts}) == 455


@pytest.mark.parametrize(
    "text",
    [
        "QH QD 4C / 9C 9D JC JH 2D / 3S 8S TS QS AS",
        "QH QD 9C / QC QS 9D 4C 2D / 3S 8S TS KS AS",
        "2C 3D 7H / 9C TD JH QS KC / 9D TH JS QC KD",
        "2H 3H 4H / 5C 6D 8S 9C JD / 7C 7D TS QS KC",
        "AH KD QC / AD KC QS 3C 2D / 3S 8S TS KS AS",
    ],
)
def test_legal_settings(text):
    assert setting(text).is_legal


@pytest.mark.parametrize(
    "text",
    [
        "QH QD 9C / QC QS 8D 4C 2D / 3S 8S TS KS AS",
        "7C 8D JH / 2C 3D 4H 5S 6C / AD 2H 3S 4C 5D",
        "2H 2D 2C / AH AD KC KD QS / 3S 8S TS KS AS",
    ],
)
def test_mis_sets(text):
    assert not setting(text).is_legal


def test_order_within_a_row_makes_no_difference():
    first = setting("QH QD 4C / 9C 9D JC JH 2D / 3S 8S TS QS AS")
    second = Setting(["4c", "Q♦ qh"], reversed(first.middle), set(first.back))
    assert first == second
    assert hash(first) == hash(second)


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("QH QD / 9C 9D JC JH 2D / 3S 8S TS QS AS", "wrong_row_size", "front needs 3"),
        ("QH QD 4C / 9C 9D JC JH 2D 3S / 8S TS QS AS", "wrong_row_size", "middle needs 5"),
        ("QH QD 4C / 9C 9D JC JH 2D / 3S 8S TS QS QH", "repeated_card", "QH"),
        ("QH QD 4X / 9C 9D JC JH 2D / 3S 8S TS QS AS", "unknown_card", "4X"),
    ],
)
def test_bad_rows_are_refused_by_name(text, code, named):
    with pytest.raises(CardError, match=named) as refusal:
        setting(text)
    assert refusal.value.code == code


def test_four_cards_are_no_row():
    with pytest.raises(CardError, match="three or five cards, not 4"):
        classify("2C 3C 4C 5C")
