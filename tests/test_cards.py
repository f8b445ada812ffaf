import copy
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pusoy import DECK, Card, CardError, format_cards, parse_cards
from pusoy.cards import deal_hands
from tests.refusals import refused


@pytest.mark.parametrize(
    "typed",
    [
        "TS 3C AH 2D",
        "ts 3c ah 2d",
        "10s 3C aH 2d",
        "10♠ 3♣ A♥ 2♦",
        "10♤ 3♧ A♡ 2♢",
        "10♠\ufe0f 3♣\ufe0f A♥\ufe0f 2♦\ufe0f",
        "10♠\ufe0e 3♣\ufe0e A❤\ufe0f 2♦\ufe0e",
        "♠10 ♣3 ♥A ♦2",
        "♠\ufe0f10♣\ufe0f3♥\ufe0fA♦\ufe0f2",
        "♠ 10 ♣ 3 ♥ A ♦ 2",
        "10 ♠ 3 ♣ A ♥ 2 ♦",
        "♠10 3♣ ♥a 2d",
        "TS,3C, AH ,2D",
        "TS;3C; AH;2D;",
        "TS-3C–AH—2D",
        "10S3CAH2D",
        "10♠3♣A♥2♦",
        "１０Ｓ\u3000３ｃ，ＡＨ；２Ｄ",
        "TS\u00a03C\u202fAH\t2D\r\n",
        "\ufeffTS 3C AH 2D",
        ["TS", "3c", Card("A", "H"), "2♦"],
        ("TS 3C", "AH 2D"),
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert format_cards(parse_cards(typed)) == "TS 3C AH 2D"


def test_any_mix_of_spellings_reads_back():
    rng = random.Random(1)
    symbols = {"C": "♣♧", "S": "♠♤", "H": "♥♡", "D": "♦♢"}

    def spell(card):
        rank = rng.choice(["10", "T", "t"] if card.rank == "T" else [card.rank, card.rank.lower()])
        symbol = rng.choice(symbols[card.suit]) + rng.choice(["", "\ufe0f"])
        return rng.choice(
            [rank + card.suit, rank + card.suit.lower(), rank + symbol, symbol + rank]
        )

    for _ in range(500):
        cards = tuple(rng.sample(DECK, rng.randint(1, 13)))
        separator = rng.choice(["", " ", ", ", ";", "-", "\u00a0"])
        assert parse_cards(separator.join(map(spell, cards))) == cards


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("3C 1S", '"1S"'),
        ("3C 11S 4D", '"11S"'),
        ("3X", '"3X"'),
        ("3C 4", '"4"'),
        ("♠", '"♠"'),
        ("joker", '"joker"'),
        ("3C\x1b[2J", "\\x1b"),
        (None, "None"),
        (7, "7"),
        ([["3C"]], "3C"),
        (b"3C", "3C"),
    ],
)
def test_an_unknown_card_is_named(typed, named):
    with refused("unknown_card", named, kind=CardError):
        parse_cards(typed)


@pytest.mark.parametrize("typed", ["TD 4C 10♦", ["TD", Card("T", "D")]])
def test_a_repeated_card_is_named(typed):
    with refused("repeated_card", "TD"):
        parse_cards(typed)


def test_a_wrong_count_gives_both_numbers():
    with refused("wrong_card_count", "13 cards", "found 2"):
        parse_cards("3C 4C", count=13)
    assert len(parse_cards("3C 4C", count=2)) == 2


@pytest.mark.parametrize("typed", ["", " , ", [], "\ufeff"])
def test_nothing_typed_is_no_cards(typed):
    assert parse_cards(typed) == ()


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text() | st.text("0123TJQKAtjCSHDcsſK♣♠♡\ufe0f ,-"))
def test_any_text_is_read_or_refused_in_one_short_line(text):
    try:
        cards, sentence = parse_cards(text), ""
    except CardError as error:
        cards, sentence = (), str(error)
    assert parse_cards(format_cards(cards)) == cards
    assert sentence.isprintable()
    assert len(sentence) < 600


@pytest.mark.parametrize(
    ("rank", "suit"), [("1", "C"), ("3", "X"), ("", "C"), ("34", "C"), (11, "C"), ("3C", "")]
)
def test_only_real_cards_can_be_made(rank, suit):
    with refused("unknown_card"):
        Card(rank, suit)


def test_the_deck_is_52_cards_in_filipino_order():
    assert len(set(DECK)) == 52
    assert format_cards(DECK[:5]) == "3C 3S 3H 3D 4C"
    assert str(max(DECK)) == "2D"
    assert tuple(sorted(random.Random(1).sample(DECK, 52))) == DECK


def test_a_card_is_a_value():
    card = Card("T", "D")
    assert {card, pickle.loads(pickle.dumps(card)), copy.deepcopy(card)} == {parse_cards("TD")[0]}
    assert card != "TD"
    with pytest.raises(AttributeError):
        card.rank = "2"


def test_dealing_follows_its_seed_and_not_the_global_one():
    assert deal_hands(4, 13, seed=0) == deal_hands(4, 13, seed=0) != deal_hands(4, 13, seed=1)
    assert sorted(sum(deal_hands(4, 13, seed=0), ())) == list(DECK)
    random.seed(1)
    first = deal_hands(4, 13)
    random.seed(1)
    assert deal_hands(4, 13) != first


def test_without_a_seed_every_card_is_as_likely_at_every_seat():
    deals = 4000
    held = Counter(
        (seat, card)
        for _ in range(deals)
        for seat, hand in enumerate(deal_hands(4, 13))
        for card in hand
    )
    assert len(held) == 4 * len(DECK)
    # Seven standard deviations: a fair shuffle fails less than once in a billion runs.
    assert all(abs(count - deals / 4) < 7 * (deals * 3 / 16) ** 0.5 for count in held.values())
