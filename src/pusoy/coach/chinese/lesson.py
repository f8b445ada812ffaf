"""A first deal of Pusoy."""

from pusoy.chinese import ROWS
from pusoy.coach.lessons import Lesson, LessonStep
from pusoy.text import Text

_SETTING = {
    "type": "set",
    "front": ["KH", "KC", "3C"],
    "middle": ["8H", "8D", "5D", "5C", "2H"],
    "back": ["AS", "JS", "9S", "6S", "4S"],
}

LESSON = Lesson(
    hands=(
        "AS KH KC JS 9S 8H 8D 6S 5D 5C 4S 3C 2H",
        "AH AD QC JD TH 9C 8S 7D 7C 6H 4D 3S 2C",
        "AC KD QH QD QS TC TD 9H 7S 6C 4H 3D 2S",
        "KS JH JC TS 9D 8C 7H 6D 5S 5H 4C 3H 2D",
    ),
    steps=(
        *(LessonStep(Text(f"lesson.chinese.{row}"), _SETTING, row) for row in reversed(ROWS)),
        LessonStep(Text("lesson.chinese.order"), _SETTING),
        LessonStep(Text("lesson.chinese.submit"), _SETTING),
    ),
    closing=Text("lesson.chinese.closing"),
)
