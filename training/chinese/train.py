"""Regenerate the Pusoy solver's opponent tables by self-play. See docs/solver.md.

python -m training.chinese.train [--hands 400000] [--one-bet] [--output FILE]

This is fictitious play. Under each of the studied rules, a batch of fresh hands is played as well
as it can be against the average of the play so far, and then joins that average. Answering only
the latest play would go round in circles, between loading the front and loading the middle.
"""

from __future__ import annotations

import argparse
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
    ONE_BET,
    STUDIED,
    TRAITS,
    Opponents,
    shipped,
    traits,
)
from pusoy.cards import deal_hands
from pusoy.chinese import Rules
from pusoy.chinese.naturals import NATURALS, best_kind
from pusoy.chinese.rows import high_first
from training.chinese.removal import TINY, log_factors

SHIPPED = Path(opponents.__file__).with_name(opponents.TABLES_FILE)
FIRST_SEED = 10**9  # far from the seeds that the benchmarks deal
BATCH = 1000
SLICE = 50  # hands valued at once, few enough to stay in the processor's cache
REFIT_STEPS = 10
RECENCY = 2
"""A batch's weight is its number to this power, so that the poor early play fades."""
UNSEEN_GRADE_CHANCE = 1e-6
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
    frontiers: list[Array]


class Play(NamedTuple):
    """What was done with the hands of a batch."""

    traits: Array
    exits: Array
    """A place in `EXITS`, or `SETS`."""
    grades: Array
    """Of the hands that were set."""


class PlayCounts:
    """Weighted counts of all that has been played under one set of rules."""

    def __init__(self) -> None:
        self.tallies = np.zeros((COLUMNS, TRAITS))
        self.grades = np.zeros((3, len(STRENGTHS)))
        self.cells = np.zeros((CELLS,) * 3)
        self.hands = 0.0

    def add(self, play: Play, weight: float, jitter: np.random.Generator) -> None:
        sets = play.exits == SETS
        bands = BAND_OF_GRADE[ROW_STARTS, play.grades] + BANDS * ROW_STARTS
        np.add.at(self.tallies, (bands[:, :, None], play.traits[sets]), weight)
        np.add.at(self.tallies, (FIRST_EXIT + play.exits[~sets, None], play.traits[~sets]), weight)
        np.add.at(self.grades, (ROW_STARTS, play.grades), weight)
        # Equal rows are put in a random order, so that every slice of the grid is equally full.
        ranks = (play.grades + jitter.random(play.grades.shape)).argsort(axis=1).argsort(axis=1)
        places = (ranks + jitter.random(ranks.shape)) / sets.sum()
        np.add.at(self.cells, tuple((places * CELLS).astype(np.intp)), weight)
        self.hands += weight * len(sets)

    def chances(self) -> Array:
        return self.tallies[:, :5].sum(axis=1) / self.hands  # each hand has one count of twos


class Population:
    """The opponents under each of the studied rules: the weighted average of all their play.

    Where only some of the rules are `studied`, what all of them share stays as it is shipped.
    """

    def __init__(self, first: Play, studied: tuple[Rules, ...]) -> None:
        self.play_counts = {rules: PlayCounts() for rules in studied}
        self.kept = None if studied == STUDIED else shipped(Rules())
        self.jitter = np.random.default_rng(0)
        for played in self.play_counts.values():
            played.add(first, 1, self.jitter)
        self.refit()

    def refit(self) -> None:
        """Fit the slow parts. What hardly depends on the rules is pooled, to cut noise and size."""
        pooled = [played for rules, played in self.play_counts.items() if not rules.surrender]
        shared = log_factors(sum(played.tallies for played in pooled))[:, :-1]
        shared = self.kept.log_factors[:, :-1] if self.kept else shared
        surrenders = log_factors(
            np.array([played.tallies[-1] for played in self.play_counts.values()])
        )
        self.factors = {
            rules: np.column_stack([shared, own]).astype(np.float32, order="C")
            for rules, own in zip(self.play_counts, surrenders.T, strict=True)
        }
        counts = sum(played.grades / played.hands for played in pooled) + UNSEEN_GRADE_CHANCE
        counts *= BAND_OF_GRADE > 0
        rows = zip(BAND_OF_GRADE, counts, strict=True)
        totals = np.array([np.bincount(bands, row)[bands] for bands, row in rows])
        shares = (counts / np.maximum(totals, TINY)).astype(np.float32)
        self.shares = self.kept.shares if self.kept else shares

    def model(self, rules: Rules) -> Opponents:
        if (played := self.play_counts.get(rules)) is None:
            return shipped(rules)
        log_chances = np.log(np.maximum(played.chances(), TINY**3)).astype(np.float32)
        if not rules.naturals:  # a house may add naturals to any rules
            log_chances[FIRST_EXIT:-1] = self.model(Rules()).log_chances[FIRST_EXIT:-1]
        cells = (played.cells / played.cells.sum()).astype(np.float32)
        return Opponents(log_chances, self.factors[rules], self.shares, cells)


def deal_batch(number: int) -> Batch:
    seeds = range(FIRST_SEED + number * BATCH, FIRST_SEED + (number + 1) * BATCH)
    dealt = [high_first(deal_hands(1, 13, seed)[0])[::-1] for seed in seeds]
    encoded = [encode(hand) for hand in dealt]
    frontiers = [frontier(hand)[:3] for hand in encoded]
    return Batch(
        np.array([traits(hand) for hand in encoded]),
        np.array([NATURALS.index(kind) if kind else SETS for kind in map(best_kind, dealt)]),
        frontiers,
    )


def back_first(batch: Batch) -> Play:
    grades = [found[:, np.lexsort(found)[-1]] for found in batch.frontiers]
    return Play(batch.traits, np.full(BATCH, SETS), np.array(grades).T)


def best_response(batch: Batch, odds: Odds) -> Play:
    parts = [
        _respond(Batch(*(field[start : start + SLICE] for field in batch)), odds)
        for start in range(0, BATCH, SLICE)
    ]
    exits, grades = zip(*parts, strict=True)
    return Play(batch.traits, np.hstack(exits), np.hstack(grades))


def _respond(batch: Batch, odds: Odds) -> tuple[Array, Array]:
    outlook, grades = odds.outlook(batch.traits), np.hstack(batch.frontiers)
    sizes = np.array([found.shape[1] for found in batch.frontiers])
    owners, starts = np.arange(len(sizes)).repeat(sizes), sizes.cumsum() - sizes
    units, _ = odds.settings(outlook, grades, owners)
    most = np.maximum.reduceat(units, starts)
    equal_best = np.flatnonzero(units == most[owners])
    exits = np.full(len(sizes), SETS)
    if odds.rules.surrender:
        exits[odds.surrendering(outlook) > most] = SURRENDERS
        most = np.maximum(most, odds.surrendering(outlook))
    if odds.rules.naturals:
        declares = (batch.naturals != SETS) & (odds.declaring(outlook, batch.naturals) > most)
        exits[declares] = batch.naturals[declares]
    return exits, grades[:, equal_best[equal_best.searchsorted(starts[exits == SETS])]]


def train(hands: int, output: Path, studied: tuple[Rules, ...] = STUDIED) -> None:
    warm_up()
    population = Population(back_first(deal_batch(0)), studied)
    steps = max(1, hands // BATCH)
    for step in range(1, steps + 1):
        batch = deal_batch(step)
        for rules, played in population.play_counts.items():
            play = best_response(batch, Odds(population.model(rules), rules))
            played.add(play, (step + 1) ** RECENCY, population.jitter)
        if step % REFIT_STEPS == 0 or step < REFIT_STEPS or step == steps:
            population.refit()
            print(f"{step * BATCH:,} of {steps * BATCH:,} hands", flush=True)
    save([population.model(rules) for rules in STUDIED], output)


def save(models: list[Opponents], path: Path) -> None:
    tables = {
        "log_chances": np.float32([model.log_chances for model in models]),
        "shared_factors": np.float16(models[0].log_factors[:, :-1]),
        "surrender_factors": np.float16([model.log_factors[:, -1] for model in models]),
        "shares": np.float16(models[0].shares),
        "cells": np.float16([model.cells for model in models]),
    }
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **tables)
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400_000)
    parser.add_argument("--one-bet", action="store_true", help="keep all other models as shipped")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    arguments = parser.parse_args()
    train(arguments.hands, arguments.output, ONE_BET if arguments.one_bet else STUDIED)


if __name__ == "__main__":
    main()
