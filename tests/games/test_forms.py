"""The form, the sheet and the catalogue agree, for every value of every option."""

import re

import pytest

from pusoy import chinese, games
from pusoy.games.forms import game_form, rules_sheet
from pusoy.options import spelled
from pusoy.text import LANGUAGES, catalogue
from tests.refusals import refused

OPTIONS = [
    (game, name) for game, entry in games.GAMES.items() for name in entry.game.rules_type.OPTIONS
]


def needed_by(rules_type, name):
    """Options under which that one applies."""
    needed = {}
    for other, values in rules_type.ONLY_WHEN.get(name, {}).items():
        default = getattr(rules_type(), other)
        needed |= needed_by(rules_type, other) | ({} if default in values else {other: values[0]})
    return needed


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "name"), OPTIONS)
def test_what_the_form_offers_is_legal_and_on_the_sheet(game, name, language):
    entry = games.entry(game)
    rules_type, words = entry.game.rules_type, catalogue(language)
    [form] = [one for one in game_form(entry, language).options if one.name == name]
    default, key = getattr(rules_type(), name), f"{game}.option.{name}"

    needed = needed_by(rules_type, name)

    def line(value):
        sheet = rules_sheet(game, rules_type(**needed, **{name: value}), language)
        [found] = [one for one in sheet if one.name == name and one.setting]
        assert found.label == form.label == words[f"{key}.label"]
        assert {one.name for one in sheet if not one.is_default} <= {name, *needed}
        return found

    if form.kind == "choice":
        assert tuple(one.value for one in form.choices) == rules_type.OPTIONS[name].values
        assert len({one.label for one in form.choices}) == len(form.choices)
        for choice in form.choices:
            shown = line(choice.value)
            assert (shown.setting, shown.help) == (choice.label, choice.help)
            assert shown.is_default == (choice.value == default)
            assert words.get(f"{key}.{spelled(choice.value)}.label", choice.label) == choice.label
        return
    lowest, highest = form.range
    figures = [one.value for one in form.choices] or [None]
    assert form.kind == "number" or figures == list(default)
    for figure in figures:
        values = [{figure: n} if figure else n for n in range(lowest - 1, highest + 2)]
        assert len({line(value).setting for value in values[1:-1]}) == len(values) - 2
        for value in values[0], values[-1]:
            with refused("bad_option_number"):
                line(value)


@pytest.mark.parametrize(
    ("options", "name", "is_listed"),
    [
        ({"mis_set_units": 9}, "mis_set_units", False),
        ({"mis_set": "refuse"}, "mis_set_units", False),
        ({"mis_set": "flat"}, "mis_set_units", True),
        ({"bonuses": "off", "bonus_units": {"full-house": 9}}, "bonus_units", False),
        ({"bonuses": "add"}, "bonus_units", True),
        ({"naturals": False}, "natural_units", False),
        ({}, "natural_units", True),
    ],
)
def test_the_sheet_lists_only_what_is_in_use(options, name, is_listed):
    sheet = rules_sheet("chinese", chinese.Rules(**options), "en")
    assert (name in {line.name for line in sheet}) == is_listed


@pytest.mark.parametrize(
    ("language", "usual", "banker"),
    [("en", "each opponent", "the banker"), ("fil", "sa bawat (kalaban|lumaban)", "sa bangka")],
)
def test_at_a_bankers_table_the_sheet_says_who_is_paid(language, usual, banker):
    def lines(pattern, **options):
        sheet = rules_sheet("chinese", chinese.Rules(mis_set="flat", **options), language)
        return {line.name for line in sheet if re.search(pattern, line.help)}

    paid = {"surrender", "natural_units", "mis_set_units"}
    assert lines(usual, surrender=2) >= paid
    assert lines(usual, surrender=2, banker="fixed") == set()
    assert lines(usual, surrender=2, banker="fixed", banker_only=False) >= paid
    assert lines(banker, surrender=1, banker="rotating") >= paid
    assert "surrender" not in lines(banker, banker="rotating")


def test_an_option_applies_only_if_those_that_it_needs_do(monkeypatch):
    monkeypatch.setitem(chinese.Rules.ONLY_WHEN, "sweep", {"mis_set_units": (6,)})
    assert not chinese.Rules().applies("sweep")
    assert chinese.Rules(mis_set="flat").applies("sweep")
    assert not chinese.Rules(mis_set="flat", mis_set_units=7).applies("sweep")


def test_an_option_that_does_not_apply_is_kept_and_has_no_effect():
    hands = [
        "AH AD AC / 9C 9D JC JH 2D / 3S 8S TS QS AS",
        "2C 3C 4D / 5H 5D 5C 6H 6D / KS KH KD KC 7D",
    ]
    unused = {"mis_set_units": 9, "bonus_units": {"four-of-a-kind": 50}}
    rules = chinese.Rules(bonuses="off", **unused)
    assert (rules.to_dict()["mis_set_units"], rules.bonus_units["four-of-a-kind"]) == (9, 50)
    assert chinese.score([chinese.Setting(*hand.split("/")) for hand in hands], rules) == (-3, 3)


@pytest.mark.parametrize("game", games.GAMES)
def test_the_form_says_when_an_option_applies_in_values_that_exist(game):
    entry = games.entry(game)
    rules_type = entry.game.rules_type
    given = {one.name: one.only_when for one in game_form(entry, "en").options if one.only_when}
    assert given.keys() == rules_type.ONLY_WHEN.keys()
    for needs in given.values():
        for other, values in needs.items():
            assert [rules_type.OPTIONS[other].check(other, one) for one in values] == values


@pytest.mark.parametrize("game", games.GAMES)
def test_the_form_lists_every_preset_format_and_level(game):
    entry = games.entry(game)
    form, rules_type = game_form(entry, "en"), entry.game.rules_type
    assert [one.name for one in form.presets] == list(rules_type.PRESETS)
    assert all(rules_type(**one.rules) == rules_type.preset(one.name) for one in form.presets)
    assert tuple(one.name for one in form.formats) == entry.game.formats
    assert tuple(one.name for one in form.levels) == entry.bots.levels
    assert entry.table.usual_timer in form.timers


@pytest.mark.parametrize("game", games.GAMES)
def test_the_catalogue_words_no_option_that_does_not_exist(game):
    worded = {key.split(".")[2] for key in catalogue("en") if key.startswith(f"{game}.option.")}
    assert worded == set(games.entry(game).game.rules_type.OPTIONS)


def test_an_unknown_game_lists_the_games():
    with refused("bad_option_value", "poker", "dos, chinese"):
        games.entry("poker")
