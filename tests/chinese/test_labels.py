import pytest

from pusoy.chinese import Rules, classify, natural
from pusoy.chinese.labels import kicker, label, out_of_order, why_illegal
from pusoy.options import Choice, Number, spelled
from pusoy.text import Text
from tests.chinese.hands import SIX_PAIRS, TRIPS, setting


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("2H 3H 4H", "High card, four"),
        ("2H 2D AH", "Pair of twos"),
        ("6C 6S 6H", "Three sixes"),
        ("AD 2H 3S 4C 5D", "Straight, five high"),
        ("KD AD 2D 3D 4D", "Flush, ace high"),
        ("4C 4S 4H 9C 9S", "Full house, fours over nines"),
        ("5C 5S 5H 5D AC", "Four fives"),
        ("TD JD QD KD AD", "Straight flush, ace high"),
    ],
)
def test_names(cards, name):
    assert str(label(classify(cards))) == name


def test_a_natural_has_a_name():
    assert str(label(natural(SIX_PAIRS))) == "Six pairs"


def test_a_kicker_is_named_only_where_it_decides():
    flush = classify("AS QS 9S 4S 3S")
    assert str(kicker(flush, classify("AD QD 9D 4D 2D"))) == "The three beats the two."
    assert kicker(flush, classify("AD QD 9D 4D 3D")) is None
    assert kicker(flush, classify("KD QD 9D 4D 3D")) is None


def test_an_illegal_setting_says_which_row_outranks_which():
    by_kicker = setting("QH QD 9C / QC QS 8D 4C 2D / 3S 8S TS KS AS")
    assert str(why_illegal(by_kicker)) == (
        "The front (Pair of queens) outranks the middle (Pair of queens). The nine beats the eight."
    )
    assert out_of_order(setting("7C 8D JH / 2C 3D 4H 5S 6C / AD 2H 3S 4C 5D")) == ("middle", "back")
    assert why_illegal(TRIPS) is None


def test_every_option_and_preset_has_its_words():
    keys = [f"preset.{name}.{part}" for name in Rules.PRESETS for part in ("label", "help")]
    for name, option in Rules.OPTIONS.items():
        if isinstance(option, Choice):
            # Values too many to list share the entry "any", after those that have a name.
            values = (*option.values[:3], "any") if option.summary else option.values
            parts = [f"{spelled(v)}.{part}" for v in values for part in ("label", "help")]
        elif isinstance(option, Number):
            parts = ["help", "off"] if option.lowest == 0 else ["help"]
        else:
            parts = ["help", *(f"{figure}.label" for figure in getattr(Rules(), name))]
        keys += [f"option.{name}.{part}" for part in ("label", *parts)]
    assert all(
        str(Text(f"chinese.{key}", count=count, value="♣")) for key in keys for count in (1, 2)
    )
