from string import Formatter

import pytest

from pusoy import parse_cards
from pusoy.text import LANGUAGES, Text, catalogue, quoted


def test_cards_are_symbols_on_screen_and_letters_in_python():
    text = Text("error.not_a_play", cards=parse_cards("TD 3C"))
    assert text.render().startswith("10♦ 3♣ is not")
    assert str(text).startswith("TD 3C is not")


def test_a_count_chooses_the_form():
    assert "1 card," in str(Text("error.wrong_card_count", count=1, found=0))
    assert "0 cards," in str(Text("error.wrong_card_count", count=0, found=1))


def test_a_text_can_fill_a_blank():
    assert str(Text("dos.play.pair", ranks=Text("ranks.6"))) == "Pair of sixes"


def test_braces_in_a_value_stay_text():
    assert "{card.__class__}" in str(Text("error.repeated_card", card="{card.__class__}"))


def test_texts_are_equal_by_key_and_values():
    assert len({Text("a", count=1), Text("a", count=1), Text("a", count=2), Text("b")}) == 3


def test_quoted_input_is_short_and_printable():
    assert quoted("a\nb\x1b\u202e") == '"a\\nb\\x1b\\u202e"'
    assert quoted("x" * 1000) == f'"{"x" * 40}…"'
    assert quoted(None) == '"None"'


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_is_a_template_with_plain_named_blanks(language):
    entries = catalogue(language)
    assert entries
    for key, template in entries.items():
        blanks = [name for _, name, _, _ in Formatter().parse(template) if name is not None]
        assert all(name.isidentifier() for name in blanks), key
        if key.endswith(".one"):
            assert key.removesuffix("one") + "other" in entries
