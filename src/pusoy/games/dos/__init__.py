"""Pusoy Dos in the registry."""

from pusoy.dos.game import GAME
from pusoy.games.dos.bots import DosBots
from pusoy.games.dos.coach import DosAdvice, DosCoach, DosPlans, DosReview, DosTracker
from pusoy.games.dos.screen import DosScreen
from pusoy.games.dos.table import DosPreview, DosTable
from pusoy.games.parts import Entry

ENTRY = Entry(
    game=GAME,
    bots=DosBots(),
    table=DosTable(),
    coach=DosCoach(),
    schema={
        "screen": (DosScreen,),
        "preview": (DosPreview,),
        "advice": (DosAdvice, DosPlans, DosTracker),
        "plans": (DosPlans,),
        "review": (DosReview,),
    },
)
