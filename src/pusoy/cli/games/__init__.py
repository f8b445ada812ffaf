"""How each game looks in a terminal, and how a player takes a turn there."""

from __future__ import annotations

from collections.abc import Mapping

from pusoy.cli.games.base import Display
from pusoy.cli.games.chinese import ChineseDisplay
from pusoy.cli.games.dos import DosDisplay

DISPLAYS: Mapping[str, type[Display]] = {"dos": DosDisplay, "chinese": ChineseDisplay}
