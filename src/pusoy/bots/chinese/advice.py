"""The solver's answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from pusoy.chinese import DECLARE, SURRENDER, Action, Setting


@dataclass(frozen=True, slots=True)
class Arrangement:
    """A setting, and what it is worth."""

    setting: Setting
    expected_units: float
    """Against each opponent that it is compared with, on average."""
    win_chances: tuple[float, float, float]
    """Of the front, the middle and the back, against an opponent who sets rows."""


@dataclass(frozen=True, slots=True)
class Advice(Sequence[Arrangement]):
    """A hand's best legal settings, best first, and whether something beats setting it."""

    arrangements: tuple[Arrangement, ...]
    declare_units: float | None
    """What declaring is worth, on the same scale. None where the hand cannot be declared."""
    surrender_units: float | None
    """What surrendering is worth. None where the rules do not allow it."""

    @property
    def action(self) -> Action:
        """The best thing to do: the first setting, `DECLARE` or `SURRENDER`."""
        return self._best()[0]

    @property
    def expected_units(self) -> float:
        """What `action` is worth."""
        return self._best()[1]

    def _best(self) -> tuple[Action, float]:
        best: tuple[Action, float] = self[0].setting, self[0].expected_units
        for action, units in (DECLARE, self.declare_units), (SURRENDER, self.surrender_units):
            if units is not None and units > best[1]:
                best = action, units
        return best

    @overload
    def __getitem__(self, index: int) -> Arrangement: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Arrangement, ...]: ...
    def __getitem__(self, index: int | slice) -> Arrangement | tuple[Arrangement, ...]:
        return self.arrangements[index]

    def __len__(self) -> int:
        return len(self.arrangements)
