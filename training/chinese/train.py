"""Regenerate the Pusoy solver's opponent tables by self-play. See docs/solver.md.

python -m training.chinese.train [--hands 400000] [--output FILE]

Under each of the studied rules, every hand is played as well as it can be against the current
model, and the model is refitted to that play, until it stops moving.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pusoy.bots.chinese import opponents, warm_up
from pusoy.bots.chinese.frontier import frontier
from pusoy.bots.chinese.grades import STRENGTHS, Array, encode
from pusoy.bots.chinese.odds import Odds
from pusoy.bots.chinese.opponents import (
    BAND_OF_GRADE,
    BANDS,
    CELLS,
    EXITS,
    STUDIED,
    TRAITS,
    Opponents,
    traits,
)
from pusoy.cards import deal_hands
from pusoy.chinese import Rules
from pusoy.chinese.naturals import NATURALS, kinds_held
from pusoy.chinese.rows import high_first
from training.chinese.removal import TINY, log_factors

SHIPPED = Path(opponents.__file__).with_name(opponents.TABLES_FILE)
FIRST_SEED = 10**9  # far from the seeds that the benchmarks deal
BATCH = 125
CHECKED = 2000
ROUNDS = (0.03, 0.03, 0.03, 0.03, 0.03, 0.25, 1.0, 1.0)
"""The share of the hands that each round plays."""
SETS = -1
SURRENDERS = EXITS.index("surrender")
FIRST_EXIT = 3 * BANDS
COLUMNS = FIRST_EXIT + len(EXITS)
ROW_STARTS = np.arange(3)[:, None]


class Batch(NamedTuple):
    """Hands with their frontiers, which no model or studied rule changes."""

    traits: Array
    naturals: Array
    """A place in `NATURALS`, or `SETS` for a hand that has none."""
    grades: Array
    sizes: Array


class Play(NamedTuple):
    """What was done with each of some hands."""

    traits: Array
    exits: Array
    """A place in `EXITS`, or `SETS`."""
    grades: Array
    """Of its best setting, whether or not it was set."""

    @property
    def set_grades(self) -> Array:
        return self.grades[:, self.exits == SETS]


def deal_batches(hands: int) -> Iterator[Batch]:
    for start in range(FIRST_SEED, FIRST_SEED + hands, BATCH):
        dealt = [high_first(deal_hands(1, 13, start + at)[0])[::-1] for at in range(BATCH)]
        encoded = [encode(hand) for hand in dealt]
        frontiers = [frontier(hand)[:3].astype(np.int16) for hand in encoded]
        yield Batch(
            np.array([traits(hand) for hand in encoded]),
            np.array([max(map(NATURALS.index, kinds_held(hand)), default=SETS) for hand in dealt]),
            np.hstack(frontiers),
            np.array([found.shape[1] for found in frontiers]),
        )


def back_first(batch: Batch) -> Play:
    owners = np.arange(BATCH).repeat(batch.sizes)
    best = np.lexsort([*batch.grades, owners])[batch.sizes.cumsum() - 1]
    return Play(batch.traits, np.full(BATCH, SETS), batch.grades[:, best])


def best_response(batch: Batch, odds: Odds) -> Play:
    outlook = odds.outlook(batch.traits)
    owners, starts = np.arange(BATCH).repeat(batch.sizes), batch.sizes.cumsum() - batch.sizes
    units, _ = odds.settings(outlook, batch.grades, owners)
    most = np.maximum.reduceat(units, starts)
    equal_best = np.flatnonzero(units == most[owners])
    exits = np.full(BATCH, SETS)
    if odds.rules.surrender:
        exits[odds.surrendering(outlook) > most] = SURRENDERS
        most = np.maximum(most, odds.surrendering(outlook))
    if odds.rules.naturals:
        declares = (batch.naturals != SETS) & (odds.declaring(outlook, batch.naturals) > most)
        exits[declares] = batch.naturals[declares]
    return Play(batch.traits, exits, batch.grades[:, equal_best[equal_best.searchsorted(starts)]])


def worth(play: Play, odds: Odds) -> float:
    """The mean expected units of the first `CHECKED` hands, played that way."""
    outlook, exits = odds.outlook(play.traits[:CHECKED]), play.exits[:CHECKED]
    units, _ = odds.settings(outlook, play.grades[:, :CHECKED], np.arange(len(exits)))
    declared = odds.declaring(outlook, exits % len(NATURALS))
    leaving = np.where(exits == SURRENDERS, odds.surrendering(outlook), declared)
    return float(np.where(exits == SETS, units, leaving).mean())


def joined(plays: list[Play]) -> Play:
    all_traits, exits, grades = zip(*plays, strict=True)
    return Play(np.vstack(all_traits), np.hstack(exits), np.hstack(grades))


def tally(play: Play) -> Array:
    """By column and trait, how many hands had both."""
    sets = play.exits == SETS
    bands = BAND_OF_GRADE[ROW_STARTS, play.set_grades] + BANDS * ROW_STARTS
    pairs = [
        bands[:, :, None] * TRAITS + play.traits[sets],
        (FIRST_EXIT + play.exits[~sets, None]) * TRAITS + play.traits[~sets],
    ]
    counts = sum(np.bincount(part.ravel(), minlength=COLUMNS * TRAITS) for part in pairs)
    return np.reshape(counts, (COLUMNS, TRAITS))


def shares_of_bands(plays: list[Play]) -> Array:
    grades = np.hstack([play.set_grades for play in plays])
    shares = []
    for row, bands in zip(grades, BAND_OF_GRADE, strict=True):
        counts = (np.bincount(row, minlength=len(STRENGTHS)) + 0.5) * (bands > 0)
        shares.append(counts / np.maximum(np.bincount(bands, counts)[bands], TINY))
    return np.array(shares)


def cells_of(play: Play) -> Array:
    """How the rows' strengths go together. Equal rows are put in a random order."""
    grades = play.set_grades
    jitter = np.random.default_rng(0).random(grades.shape)
    ranks = (grades + jitter).argsort(axis=1).argsort(axis=1)
    cells = np.ravel_multi_index(tuple(ranks * CELLS // grades.shape[1]), (CELLS,) * 3)
    return np.bincount(cells, minlength=CELLS**3).reshape((CELLS,) * 3) / grades.shape[1]


def fit(plays: dict[Rules, Play]) -> dict[Rules, Opponents]:
    """A model for each rules. What hardly depends on the rules is pooled, to cut noise and size."""
    tallies = {rules: tally(play) for rules, play in plays.items()}
    pooled = [rules for rules in plays if not rules.surrender]
    shared = log_factors(sum(tallies[rules] for rules in pooled))[:, :-1]
    shares = shares_of_bands([plays[rules] for rules in pooled])
    chances = {
        rules: tallies[rules][:, :5].sum(axis=1) / len(play.exits) for rules, play in plays.items()
    }
    models = {}
    for rules, play in plays.items():
        # A house may add naturals to any rules, so every model needs their chances.
        if not rules.naturals:
            chances[rules][FIRST_EXIT:-1] = chances[Rules()][FIRST_EXIT:-1]
        factors = np.hstack([shared, log_factors(tallies[rules][-1:])])
        parts = np.log(np.maximum(chances[rules], TINY**3)), factors, shares, cells_of(play)
        models[rules] = Opponents(*(part.astype(np.float32) for part in parts))
    return models


def train(hands: int) -> dict[Rules, Opponents]:
    warm_up()
    batches = list(deal_batches(hands))
    plays = dict.fromkeys(STUDIED, joined([back_first(batch) for batch in batches]))
    models = fit(plays)
    for number, share in enumerate(ROUNDS, start=1):
        playing = batches[: max(CHECKED // BATCH, round(len(batches) * share))]
        gains = []
        for rules in STUDIED:
            odds = Odds(models[rules], rules)
            play = joined([best_response(batch, odds) for batch in playing])
            gains.append(worth(play, odds) - worth(plays[rules], odds))
            plays[rules] = play
        models = fit(plays)
        summary = f"{np.mean(gains):.5f} units gained on the last round, {max(gains):.5f} at most"
        print(f"round {number}, {len(playing) * BATCH:,} hands: {summary}", flush=True)
    return models


def save(models: dict[Rules, Opponents], path: Path) -> None:
    ordered = [models[rules] for rules in STUDIED]
    tables = {
        "log_chances": [model.log_chances for model in ordered],
        "shared_factors": ordered[0].log_factors[:, :-1],
        "surrender_factors": [model.log_factors[:, -1] for model in ordered],
        "shares": ordered[0].shares,
        "cells": [model.cells for model in ordered],
    }
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **{name: np.float16(table) for name, table in tables.items()})
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400_000)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    arguments = parser.parse_args()
    save(train(arguments.hands), arguments.output)


if __name__ == "__main__":
    main()
