import copy
import pickle
import random
import unicodedata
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
        "['TS','3C', 'AH', '2D']",
        '["10S", "3C", "AH", "2D"]',
        "[TS 3C] (AH) {2D}",
        "(<Card TS>, <Card 3C>, <Card AH>, <Card 2D>)",
        "“TS 3C AH 2D.”",
        "*TS + 3C & AH and 2D!*",
        "S10 C3 HA D2",
        "s10c3had2",
        "ST 3C HA 2D",
        "S[10] C[3] H[A] D[2]",
        "0S 3C AH 2D",
        "S0 C3 HA D2",
        "10 S 3 C A H 2 D",
        "S 10, C 3, H A, D 2",
        "10-S 3-C A-H 2-D",
        "10 of Spades, 3 of Clubs, A of hearts, 2 of ♦",
        "ten of spades three of clubs the ace of hearts and deuce of diamonds",
        "10_of_spades 3_of_clubs ace_of_hearts 2_of_diamonds",
        "10 spades 3clubs ace hearts two diamond",
        "spade 10 club three heart ace diamonds 2",
        "🂪🃓🂱🃂",
        "🔟♠\ufe0f 3\ufe0f\u20e3♣\ufe0f A♥ 2♦",
        "diyes na espada, tres na bulaklak, alas na puso at dos na diamante",
        "DYES ESPADA TRES TREBOL ALAS PUSO DOS DYAMANTE",
        "sampu na espada, tatlo ng club, alas de kopas, dos oros",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert format_cards(parse_cards(typed)) == "TS 3C AH 2D"


def test_court_cards_and_joined_words_are_read():
    typed = "sota na puso, reynang bulaklak, haring espada, singkong diamante, 🃋 🃍 🃎"
    assert format_cards(typed) == "JH QC KS 5D JD QD KD"
    assert Card("alas", "puso") == Card("Ace", "Hearts") == Card("AH")


def test_each_playing_card_character_is_the_card_that_unicode_names():
    glyphs = {chr(point): unicodedata.name(chr(point), "") for point in range(0x1F0A0, 0x1F0E0)}
    real = {glyph: name for glyph, name in glyphs.items() if " OF " in name}
    real = {glyph: name for glyph, name in real.items() if "KNIGHT" not in name}
    assert sorted(parse_cards("".join(real))) == list(DECK)
    for glyph, name in real.items():
        assert Card(glyph) == Card(name.removeprefix("PLAYING CARD "))
    for glyph in glyphs.keys() - real.keys():
        with refused("unknown_card"):
            parse_cards(glyph)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1S", "A♠ or 10♠"),
        ("3C H1", "A♥ or 10♥"),
        ("1 of clubs", "A♣ or 10♣"),
        ("🂬", "J♠ or Q♠"),
        ("kabayo na puso", "J♥ or Q♥"),
        ("five hearts", "write 5♥, or name each card"),
        ("tatlong puso", "write 3♥, or name each card"),
    ],
)
def test_what_could_be_read_in_two_ways_says_so(typed, advice):
    with refused("unknown_card", "two ways", advice):
        parse_cards(typed)


def test_any_mix_of_spellings_reads_back():
    rng = random.Random(1)
    symbols = {"C": "♣♧", "S": "♠♤", "H": "♥♡", "D": "♦♢"}

    def spell(card):
        rank = rng.choice(["10", "T", "t"] if card.rank == "T" else [card.rank, card.rank.lower()])
        symbol = rng.choice(symbols[card.suit]) + rng.choice(["", "\ufe0f"])
        suit = rng.choice([card.suit, card.suit.lower(), symbol])
        return rng.choice([rank + suit, suit + rank, f"{suit}[{rank}]"])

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
        ("hand", '"hand"'),
        ("3 of Clbs", '"3 of Clbs"'),
        ("20D", '"20D"'),
        ("3 4 5 6 7 H", '"3"'),
        ("3H S 4D", '"S"'),
        ("♠ A K Q", '"K"'),
        ("...", '"..."'),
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


@pytest.mark.parametrize("typed", ["", " , ", "[]", [], "\ufeff"])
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
