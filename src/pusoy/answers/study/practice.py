"""Where a practice room starts: a lesson, or a moment of a finished deal to try again."""

from __future__ import annotations

from pusoy import games
from pusoy.answers.study import bodies
from pusoy.answers.study.replayable import Replayable
from pusoy.coach import lessons
from pusoy.errors import PusoyError
from pusoy.room.deals import Position, SeatAction
from pusoy.room.settings import Settings


def lesson(game: str) -> tuple[Settings, Position]:
    position = Position(hands=list(games.entry(game).require_coach().lesson.hands), seat=0)
    return Settings(game=game, format="single", bot_level=lessons.BOT_LEVEL), position


def lesson_steps(game: str, language: str) -> bodies.Lesson:
    found = games.entry(game).require_coach().lesson
    return bodies.Lesson(
        steps=[
            bodies.LessonStep(text=step.text.render(language), action=step.action, row=step.row)
            for step in found.steps
        ],
        closing=found.closing.render(language),
    )


def retry(deal: Replayable, seat: int, step: int) -> tuple[Settings, Position]:
    stored, seat = deal.stored, deal.read_seat(str(seat))
    if not 0 <= step < len(stored.actions):
        raise PusoyError("nothing_to_retry", last=len(stored.actions) - 1)
    actions = [(one.seat, one.action) for one in stored.actions]
    kept = deal.entry.require_coach().before_retry(actions, seat, step)
    position = Position(
        hands=stored.hands,
        number=stored.number,
        last_winner=stored.last_winner,
        actions=tuple(SeatAction(*one) for one in kept),
        seat=seat,
    )
    settings = Settings(
        game=stored.game,
        preset=stored.preset,
        rules=stored.rules,
        format=stored.format,
        bot_level=deal.entry.bots.levels[-1],
    )
    return settings, position
