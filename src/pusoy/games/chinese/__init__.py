"""Pusoy in the registry."""

from pusoy.chinese.game import GAME
from pusoy.games.chinese.bots import ChineseBots
from pusoy.games.chinese.coach import ChineseAdvice, ChineseCoach, ChineseReview
from pusoy.games.chinese.screen import ChineseScreen
from pusoy.games.chinese.table import ChinesePreview, ChineseTable
from pusoy.games.parts import Entry

ENTRY = Entry(
    game=GAME,
    bots=ChineseBots(),
    table=ChineseTable(),
    coach=ChineseCoach(),
    schema={
        "screen": (ChineseScreen,),
        "preview": (ChinesePreview,),
        "advice": (ChineseAdvice,),
        "plans": (ChineseAdvice,),
        "review": (ChineseReview,),
    },
)
