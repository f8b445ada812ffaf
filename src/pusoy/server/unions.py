"""What any of the games may send."""

from typing import TypeAlias

from pusoy.games.chinese.coach import ChineseAdvice, ChineseReview
from pusoy.games.chinese.screen import ChineseScreen
from pusoy.games.chinese.table import ChinesePreview
from pusoy.games.dos.coach import DosAdvice, DosPlans, DosReview, DosTracker
from pusoy.games.dos.screen import DosScreen
from pusoy.games.dos.table import DosPreview

Screen: TypeAlias = DosScreen | ChineseScreen
Preview: TypeAlias = DosPreview | ChinesePreview
Advice: TypeAlias = DosAdvice | DosPlans | DosTracker | ChineseAdvice
Plans: TypeAlias = DosPlans | ChineseAdvice
Review: TypeAlias = DosReview | ChineseReview
