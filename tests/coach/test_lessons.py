"""Each lesson's words are true of the table on which they are shown."""

import re

import pytest

from pusoy import chinese, coach, dos, games, parse_cards
from pusoy.bots import arrange
from pusoy.coach import lessons
from pusoy.coach.chinese.lesson import LESSON as CHINESE
from pusoy.coach.dos.lesson import LESSON as DOS
from pusoy.text import LANGUAGES


def test_the_dos_lesson_meets_the_tables_that_it_describes():
    entry, deal, met = games.entry("dos"), dos.Deal.start(DOS.hands), []
    states = [deal]
    for step in DOS.steps:
        while deal.turn:
            deal = deal.apply(entry.bots.bot(lessons.BOT_LEVEL).choose(deal.view(deal.turn)))
            states.append(deal)
        table, choices = deal.table, len(deal.legal_moves())
        deal = entry.game.apply(deal, 0, entry.game.parse_action(step.action))
        states.append(deal)
        move = deal.history[-1].move
        met.append((table and (table.kind if len(table.cards) == 5 else str(table)), move.kind))
        assert move.cards or choices == 1
    assert met == [
        (None, "single"),
        ("7S", "single"),
        ("QS", "single"),
        (None, "pair"),
        ("TS TH", "pair"),
        ("2C 2S", "pass"),
        ("straight", "flush"),
        (None, "single"),
    ]
    assert deal.winner == 0
    assert coach.review(states, 0, goal="win").moments == ()  # the lesson's match is one deal


def test_the_pusoy_lesson_builds_the_best_setting_back_first_and_wins():
    entry, steps = games.entry("chinese"), CHINESE.steps
    assert [step.row for step in steps] == ["back", "middle", "front", None, None]
    [setting] = {entry.game.parse_action(step.action) for step in steps}
    assert [row.kind for row in setting.rows] == ["pair", "two-pair", "flush"]
    deal = chinese.Deal.start(CHINESE.hands)
    for seat in (1, 2, 3):
        deal = deal.apply(seat, entry.bots.bot(lessons.BOT_LEVEL).choose(deal.view(seat)))
    won = deal.apply(0, setting)
    assert entry.game.result(won).winners == (0,)
    assert setting == arrange(CHINESE.hands[0])[0].setting
    assert coach.review_setting(won.view(0)).choice == 0
    swapped = deal.apply(0, chinese.Setting(setting.front, setting.back, setting.middle))
    rows = [row for pair in swapped.comparisons() if pair.seat == 0 for row in pair.rows]
    assert [row.units < 0 for row in rows] == [True] * 9


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", games.GAMES)
def test_each_text_is_short_and_names_only_cards_that_the_learner_can_see(game, language):
    lesson = games.entry(game).coach.lesson
    seen = parse_cards([lesson.hands[0], "7S"])
    for text in (*(step.text for step in lesson.steps), lesson.closing):
        words = text.render(language)
        assert len(words) <= (100 if language == "en" else 130)
        assert {*parse_cards(re.findall(r"\w+[♣♠♥♦]", words))} <= {*seen}
