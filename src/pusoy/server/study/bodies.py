"""The JSON that the coach's routes take and give."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, Field

from pusoy import games
from pusoy.games.chinese.reveal import ChineseReveal
from pusoy.games.forms import RuleLine
from pusoy.games.shown import Reason, Shown
from pusoy.server import unions
from pusoy.server.inputs import Input


class Frame(Shown):
    screen: unions.Screen
    hands: list[list[str]]


class Replay(Shown):
    id: str
    game: str
    preset: str
    sheet: list[RuleLine]
    names: list[str]
    at: float | None
    """When it ended, in seconds since 1970. A deal from a record file has no time."""
    frames: list[Frame]
    """One before each action, and one at the end."""


class OpenedDeal(Shown):
    id: str
    game: str
    names: list[str]


class Opened(Shown):
    deals: list[OpenedDeal]
    unfinished: int
    """How many of the file's deals are left out for being unfinished."""


class ReviewProgress(Shown):
    type: Literal["progress"] = "progress"
    done: int
    total: int
    waiting: bool
    """For the strong bot to be compiled."""


class Reviewed(Shown):
    type: Literal["review"] = "review"
    review: unions.Review


class ReviewRefused(Shown):
    type: Literal["refused"] = "refused"
    reason: Reason


ReviewLine: TypeAlias = Annotated[
    ReviewProgress | Reviewed | ReviewRefused, Field(discriminator="type")
]


class Retry(Input):
    seat: int
    step: int
    name: str


class TypedCards(Input):
    text: str


class ReadCards(Shown):
    cards: list[str]


class HouseInput(Input):
    preset: str = "standard"
    rules: dict[str, Any] = Field(default_factory=dict)


class HandToStudy(HouseInput):
    game: str = games.DEFAULT_GAME
    cards: str
    banker: bool = False
    """Whether this hand is the banker's."""


class StudiedHand(Shown):
    cards: list[str]
    advice: unions.Plans


class HandToScore(Input):
    """Three rows, or a natural's 13 cards, or a surrender."""

    front: str | None = None
    middle: str | None = None
    back: str | None = None
    natural: str | None = None
    surrender: bool = False


class TableToScore(HouseInput):
    banker: int | None = None
    hands: list[HandToScore]


class NewLesson(Input):
    name: str


class LessonStep(Shown):
    text: str
    action: dict[str, Any]
    row: str | None
    """The row of the action that this step builds."""


class Lesson(Shown):
    steps: list[LessonStep]
    closing: str


class Study(BaseModel):
    """Every body above, for the protocol's schema."""

    replay: Replay
    opened: Opened
    review_line: ReviewLine
    retry: Retry
    typed_cards: TypedCards
    read_cards: ReadCards
    hand_to_study: HandToStudy
    studied_hand: StudiedHand
    table_to_score: TableToScore
    scored: ChineseReveal
    new_lesson: NewLesson
    lesson: Lesson
