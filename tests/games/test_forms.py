"""The form, the sheet and the catalogue agree, for every value of every option."""

import pytest

from pusoy import games
from pusoy.games.forms import game_form, rules_sheet
from pusoy.options import spelled
from pusoy.text import LANGUAGES, catalogue
from tests.refusals import refused

OPTIONS = [
    (game, name) for game, entry in games.GAMES.items() for name in entry.game.rules_type.OPTIONS
]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "name"), OPTIONS)
def test_what_the_form_offers_is_legal_and_on_the_sheet(game, name, language):
    entry = games.entry(game)
    rules_type, words = entry.game.rules_type, catalogue(language)
    [form] = [one for one in game_form(entry, language).options if one.name == name]
    default, key = getattr(rules_type(), name), f"{game}.option.{name}"

    def line(value):
        sheet = rules_sheet(game, rules_type(**{name: value}), language)
        [found] = [one for one in sheet if one.name == name and one.setting]
        assert found.label == form.label == words[f"{key}.label"]
        assert [one for one in sheet if not one.is_default] in ([], [found])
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
