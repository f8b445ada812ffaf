"""What rows are worth against a model of the opponent, under one table's rules."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

import numpy as np

from pusoy.bots.chinese.grades import KIND_OF_GRADE, STRENGTHS, Array
from pusoy.bots.chinese.opponents import BAND_OF_GRADE, BANDS, CELLS, Opponents, with_high_wheel
from pusoy.bots.settings import solver_loaded
from pusoy.chinese import ROWS, Rules
from pusoy.chinese.naturals import NATURALS
from pusoy.chinese.rows import KINDS
from pusoy.chinese.rules import natural_pay, row_pay

_ROW_COLUMNS = len(ROWS) * BANDS
_FRONT_KINDS = KINDS.index("three-of-a-kind") + 1
_ROW_STARTS = len(STRENGTHS) * np.arange(len(ROWS))[:, None]
COLUMN_OF_GRADE = BAND_OF_GRADE + BANDS * np.arange(len(ROWS))[:, None]
_STRIDES = np.array([(CELLS + 1) ** 2, CELLS + 1, 1], dtype=np.float32)
_CORNERS = (np.array(list(product((0, 1), repeat=3))) @ _STRIDES).astype(np.intp)[:, None, None]
SCALE, NUDGE = np.float32(CELLS * 0.9999), np.float32(1e-4)
"""These turn a chance into a place on a grid: inside it, however a 0 or a 1 was rounded."""


class Outlook(NamedTuple):
    """An opponent's chances, for each of some hands of your own."""

    bands: Array
    """By hand, row and band, given that they set rows."""
    exits: Array
    """By hand and exit."""


class Odds:
    """The arithmetic of one seat under one set of rules. It never changes, so threads share it."""

    def __init__(self, opponents: Opponents, rules: Rules, banker: bool = False) -> None:
        opponents = opponents if rules.wheel == "lowest" else with_high_wheel(opponents)
        self.rules, self._opponents = rules, opponents
        # Where all compare with all, most of a player's opponents are not the banker.
        takes_ties = rules.banker != "off" and rules.banker_ties
        self._tie = 0 if not takes_ties else 1 if banker else -int(rules.banker_only)
        row_tie = 0 if rules.ties == "suits" else self._tie
        kind_pay = np.array([[sum(row_pay(row, kind, rules)) for kind in KINDS] for row in ROWS])
        behind = product(_ceilings(kind_pay[1]), _ceilings(kind_pay[2]))
        self.ceilings = list(product(behind, _ceilings(kind_pay[0, :_FRONT_KINDS])))
        """The frontiers that, between them, are sure to hold the best setting."""
        self._pay = np.zeros((len(ROWS), BANDS), dtype=np.float32)
        self._pay.put(COLUMN_OF_GRADE, kind_pay[:, KIND_OF_GRADE])

        # How much of its own band a grade fails to beat, and how much it loses to.
        higher = _share_higher(opponents.shares)
        not_lower = higher + opponents.shares
        self._unbeaten = np.array(
            [higher if row_tie > 0 else not_lower, not_lower if row_tie < 0 else higher]
        ).reshape(2, -1)

        self._natural_pay = np.array([natural_pay(kind, rules) for kind in NATURALS])
        self._exits_open = np.array([*self._natural_pay, rules.surrender]) > 0
        self._exit_units = np.array([*-self._natural_pay, rules.surrender], dtype=np.float32)
        self._extras = _extras(opponents.cells, rules)[: 2 if rules.sweep or rules.overall else 0]
        self._sweeps = np.array(_all_rows(opponents.cells)[:2])
        self.tables = COLUMN_OF_GRADE, self._pay, self._unbeaten, self._extras
        """What `kernel.value_rows` needs."""

    def outlook(self, traits: Array) -> Outlook:
        """The opponent's chances beside each hand, given as a row of its traits."""
        model = self._opponents
        chances = np.exp(model.log_factors.take(traits, axis=0).sum(axis=1) + model.log_chances)
        bands = chances[:, :_ROW_COLUMNS].reshape(-1, len(ROWS), BANDS)
        exits = chances[:, _ROW_COLUMNS:] * self._exits_open
        exits /= np.maximum(exits.sum(axis=1, keepdims=True), 1)
        return Outlook(bands / bands.sum(axis=2, keepdims=True), exits)

    def settings(
        self, outlook: Outlook, grades: Array, owners: Array | int, tie_shares: Array | None = None
    ) -> tuple[Array, Array]:
        """Expected units, and each row's chance of winning, for settings given as columns.

        `owners` says which of the outlook's hands each setting belongs to. Where suits settle ties,
        `tie_shares` is each row's chance of winning one.
        """
        is_usual = tie_shares is None and not self.rules.sweep_doubles
        if solver_loaded.is_set() and len(outlook.bands) == 1 and is_usual:
            from pusoy.bots.chinese import kernel  # here, because it loads Numba

            grades = np.ascontiguousarray(grades, dtype=np.int32)
            units, chances = kernel.value_rows(outlook.bands, grades, *self.tables)
        else:
            units, chances = self.rows_with_numpy(outlook, grades, owners, tie_shares)
        return self.with_exits(outlook, units, owners), chances

    def rows_with_numpy(
        self, outlook: Outlook, grades: Array, owners: Array | int, tie_shares: Array | None = None
    ) -> tuple[Array, Array]:
        """`settings`, against an opponent who is known to set rows."""
        row_grades = grades + _ROW_STARTS
        columns = COLUMN_OF_GRADE.take(row_grades)
        at, pay = columns + _ROW_COLUMNS * owners, self._pay.take(columns)
        unbeaten = outlook.bands.take(at) * self._unbeaten.take(row_grades, axis=1)
        if tie_shares is not None:
            unbeaten[:] = unbeaten[0] + (unbeaten[1] - unbeaten[0]) * tie_shares
        chances = outlook.bands.cumsum(axis=2).take(at) - unbeaten  # of winning, of not losing
        owed = (outlook.bands * self._pay).cumsum(axis=2)
        owed_to_higher_bands = (owed[:, :, -1:] - owed).take(at)
        units = (pay * (chances[0] - unbeaten[1]) - owed_to_higher_bands).sum(axis=0)
        if len(self._extras):
            units += _read_grids(self._extras, chances).sum(axis=0)
        if self.rules.sweep_doubles:
            # A row is taken to cost as much when all three are lost as when that one is.
            losses = (pay * unbeaten[1] + owed_to_higher_bands) / np.maximum(1 - chances[1], 1e-6)
            all_won, all_lost = _read_grids(self._sweeps, chances)
            units += all_won * pay.sum(axis=0) - all_lost * losses.clip(0, self._pay.max()).sum(
                axis=0
            )
        return units, chances[0]

    def with_exits(self, outlook: Outlook, units: Array, owners: Array | int) -> Array:
        """Units against an opponent who sets rows, as units against one who might not."""
        sets, otherwise = 1 - outlook.exits.sum(axis=1), outlook.exits @ self._exit_units
        total: Array = units * sets[owners] + otherwise[owners]
        return total

    def declaring(self, outlook: Outlook, kinds: Array) -> Array:
        """Expected units for declaring each hand's natural, given by its place in `NATURALS`."""
        pay, theirs = self._natural_pay, np.arange(len(NATURALS))
        own, kinds = pay[kinds], kinds[:, None]
        meeting = np.where(theirs < kinds, own[:, None], -pay)
        # Two of one kind are taken as an even contest, but for dragons, which always tie.
        meeting = np.where(theirs == kinds, pay * self._tie * (theirs == theirs[-1]), meeting)
        total: Array = (
            own * (1 - outlook.exits.sum(axis=1))
            + (meeting * outlook.exits[:, :-1]).sum(axis=1)
            + self.rules.surrender * outlook.exits[:, -1]
        )
        return total

    def surrendering(self, outlook: Outlook) -> Array:
        """Expected units for surrendering each hand."""
        total: Array = self.rules.surrender * (outlook.exits[:, -1] - 1)
        return total


def _ceilings(kind_pay: Array) -> list[int]:
    """The top grade of each stretch of kinds over which a stronger row never pays less."""
    last_kinds = [*np.flatnonzero(np.diff(kind_pay) < 0), len(kind_pay) - 1]
    return [int(np.searchsorted(KIND_OF_GRADE, kind, side="right")) - 1 for kind in last_kinds]


def _share_higher(shares: Array) -> Array:
    running = shares.cumsum(axis=1, dtype=np.float64)
    band_ends = np.zeros(_ROW_COLUMNS)
    np.maximum.at(band_ends, COLUMN_OF_GRADE, running)
    higher: Array = (band_ends[COLUMN_OF_GRADE] - running) * (BAND_OF_GRADE > 0)
    return higher.astype(np.float32)


def _all_rows(cells: Array) -> tuple[Array, Array, Array]:
    """The chances of winning all rows, none and most, on grids over the three rows' chances."""
    all_won = np.pad((cells / cells.sum()).cumsum(0).cumsum(1).cumsum(2), (1, 0))
    two = all_won[:, :, -1:] + all_won[:, -1:, :] + all_won[-1:, :, :]
    one = all_won[:, -1:, -1:] + all_won[-1:, :, -1:] + all_won[-1:, -1:, :]
    return all_won, 1 - one + two - all_won, two - 2 * all_won


def _extras(cells: Array, rules: Rules) -> Array:
    """What sweeps and most rows are worth, on two grids over the three rows' chances.

    The first is read at the chances of winning, the second at those of not losing. Most rows is
    split between the two, which counts a tie as half a win.
    """
    all_won, all_lost, most_won = _all_rows(cells)
    half_overall = rules.overall * (most_won - 0.5)
    return np.array([half_overall + rules.sweep * all_won, half_overall - rules.sweep * all_lost])


def _read_grids(grids: Array, points: Array) -> Array:
    """Each of two grids' values at its points, interpolated between corners."""
    scaled = points * SCALE + NUDGE
    cells = np.floor(scaled)
    within = scaled - cells
    first = (_STRIDES @ cells).astype(np.intp)
    first[1] += grids[0].size
    values = grids.take(first + _CORNERS)
    for axis, half in enumerate((4, 2, 1)):
        values = values[:half] + (values[half:] - values[:half]) * within[:, axis]
    read: Array = values[0]
    return read
