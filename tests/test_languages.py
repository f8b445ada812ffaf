import re
from string import Formatter

import pytest

from pusoy import PusoyError, coach
from pusoy.chinese import Setting
from pusoy.dos import Deal, Rules, classify
from pusoy.dos.labels import label
from pusoy.text import LANGUAGES, catalogue

translations = pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def literals(template):
    """What a reader may have to type: flags, JSON strings and record headings."""
    return set(re.findall(r'--[a-z-]+|"[^"]+"', template))


def differences(language, feature):
    """The entries whose `feature` is not the English one's, with both."""
    english, entries = catalogue("en"), catalogue(language)
    both = {key: (feature(english[key]), feature(entries[key])) for key in english.keys() & entries}
    return {key: pair for key, pair in both.items() if pair[0] != pair[1]}


@translations
def test_no_message_is_missing(language):
    assert catalogue("en").keys() - catalogue(language).keys() == set()


@translations
def test_no_message_is_left_over(language):
    assert catalogue(language).keys() - catalogue("en").keys() == set()


@translations
def test_every_message_has_the_blanks_of_the_english(language):
    assert blanks('{{"cards": {cards}}} {count}') == {"cards", "count"}
    assert differences(language, blanks) == {}


@translations
def test_flags_and_quoted_input_are_not_translated(language):
    assert literals('Use --host or "pass".') == {"--host", '"pass"'}
    assert differences(language, literals) == {}


@translations
def test_commands_to_type_are_not_translated(language):
    typed = {key: text for key, text in catalogue("en").items() if key.endswith(".typed")}
    assert typed
    assert {key: catalogue(language)[key] for key in typed} == typed


def test_a_refusal_in_filipino():
    deal = Deal.start(["3C 3S KD", "4C 9H 9D"], Rules())
    with pytest.raises(PusoyError) as refusal:
        deal.play("KD")
    assert refusal.value.text.render("fil") == "Dapat kasama ang 3♣ sa unang tira."


def test_a_refusal_that_names_a_row_in_filipino():
    with pytest.raises(PusoyError) as refusal:
        Setting("QH QD", "9C 9D JC JH 2D", "3S 8S TS QS AS")
    assert (
        refusal.value.text.render("fil") == "3 baraha ang kailangan sa harap, pero 2 ang nandoon."
    )


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("AC AD", "Pares na alas"),
        ("2C 2S 2H 2D 5C", "Kwadra na dos"),
        ("6C 7D 8S 9H TD", "Straight hanggang 10♦"),
    ],
)
def test_a_play_is_named_in_filipino(cards, name):
    assert label(classify(cards, Rules()), Rules()).render("fil") == name


def test_a_hint_gives_its_reason_in_filipino():
    view = coach.position("4C 4D 9S KH", played="3C", left=[1, 6, 6])
    reason = coach.hint(view, strong=False)[0].reason
    assert reason.render("fil") == "Isa na lang ang baraha ng kasunod mo, kaya tumira ng pares."
