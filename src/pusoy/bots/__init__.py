"""Computer players, and the Pusoy solver. Each sees one seat's view and nothing else."""

from pusoy.bots.chinese import Advice, Arrangement, arrange, chinese_bot, evaluate
from pusoy.bots.dos import dos_bot

__all__ = ["Advice", "Arrangement", "arrange", "chinese_bot", "dos_bot", "evaluate"]
