"""Computer players. Each sees one seat's view and nothing else."""

from pusoy.bots.dos import dos_bot

__all__ = ["dos_bot"]
