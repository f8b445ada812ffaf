"""A first deal of Pusoy Dos."""

from pusoy.coach.lessons import Lesson, LessonStep
from pusoy.text import Text


def _turn(name: str, cards: str) -> LessonStep:
    action = {"type": "play", "cards": cards.split()} if cards else {"type": "pass"}
    return LessonStep(Text(f"lesson.dos.{name}"), action)


LESSON = Lesson(
    hands=(
        "3C 4C 4D 5H 7D 8H 9H JS JD QH AH 2H 2D",
        "3H 3D 4S 4H 5C 5S 5D TD JC QC QD KS AD",
        "6H 6D 7C 8C 8S 8D 9C 9D TC JH KC 2C 2S",
        "3S 6C 6S 7S 7H 9S TS TH QS KH KD AC AS",
    ),
    steps=(
        _turn("open", "3C"),
        _turn("suits", "7D"),
        _turn("ranks", "2H"),
        _turn("lead", "4C 4D"),
        _turn("pairs", "JS JD"),
        _turn("pass", ""),
        _turn("five", "5H 8H 9H QH AH"),
        _turn("out", "2D"),
    ),
    closing=Text("lesson.dos.closing"),
)
