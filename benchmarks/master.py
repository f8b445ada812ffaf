"""What makes the Pusoy Dos `master` strong, for docs/benchmarks.md. It exits with 1 on a miss.

python -m benchmarks.master [TABLE ...]
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from benchmarks import yardstick_child
from benchmarks.budgets import BUDGETS, Choices, judge_budgets, with_budget
from benchmarks.results import Estimate
from benchmarks.seer import Seer
from benchmarks.tables import (
    SEED,
    Bench,
    Rows,
    gains,
    interval,
    is_ahead,
    print_tables,
)
from benchmarks.whole_matches import Pair, play_pair
from benchmarks.yardstick import Yardstick, ask
from pusoy.arena import Report, Sample
from pusoy.arena.contest import in_workers
from pusoy.bots.dos import dos_bot, warm_up
from pusoy.bots.dos.search import MASTER, Method, SearchBot
from pusoy.dos import Deal, View
from pusoy.game import Goal
from pusoy.match import Match

YARDSTICK_TABLES = {
    "`standard`": ("standard", 4, 2000, 0.6),
    "`classic`": ("classic", 4, 300, 0),
    "`quick`": ("quick", 4, 2000, 0),
    "`hong-kong`": ("hong-kong", 4, 300, 0),
    "three players": ("standard", 3, 1500, 0),
    "two players": ("standard", 2, 800, 0),
}
MOST_MILLISECONDS = 100
PARTS = {
    "both networks and the endgame solver": ("heuristic", {"learned": False, "infers": False}),
    "inference": ("no-inference", {"infers": False}),
}
MATCHES = {
    "`points`, five deals": Match.start("points", deals=5),
    "`best-of-3`": Match.start("best-of-3"),
    "`matira-matibay`": Match.start("matira-matibay"),
}
PAIRED_DEALS, JUDGED_DEALS, GOAL_DEALS, MATCHES_PLAYED = 300, 120, 600, 1000
TIMED_DEALS, REVIEWED_DEALS = 10, 60


@dataclass(frozen=True)
class Variation:
    """`master` with some part changed, as the arena takes a bot. Its opponents play for points."""

    name: str
    method: Method = MASTER
    aim: Goal = "points"

    def __call__(self, seed: int) -> SearchBot:
        return SearchBot(self.method, seed, self.aim)

    def __repr__(self) -> str:
        return self.name


def yardstick(bench: Bench) -> Rows:
    yield ["Table", "Deals", "Points a deal", "Target", "Deals won", "ms a move"]
    for label, (rules, players, deals, target) in YARDSTICK_TABLES.items():
        report = Report.of(bench.samples("master", Yardstick, deals, rules, players))
        met = is_ahead(report) and report.points >= target
        bench.check(met and report.ms_per_move <= MOST_MILLISECONDS, f"the yardstick, {label}")
        yield [
            label, f"{report.deals:,}", interval(report), f"{target:+}",
            f"{report.win_rate:.0%}", f"{report.ms_per_move:.1f}",
        ]  # fmt: skip


def playouts(_: Bench) -> Rows:
    """Both meet the same positions in turn, so that a busy machine slows them alike."""
    warm_up()
    timers = {
        "`master`": yardstick_child.time_playouts,
        "the yardstick": partial(ask, "time_playouts"),
    }
    timings = [[timer(view, 0) for timer in timers.values()] for view in _decisions()]
    yield ["Playouts of", "A second"]
    for label, timed in zip(timers, zip(*timings, strict=True), strict=True):
        made, seconds = map(sum, zip(*timed, strict=True))
        yield [label, f"{round(made / seconds, -3):,.0f}"]


def reviews(bench: Bench) -> Rows:
    """Both review the same deals in turn."""
    warm_up()
    seeds = range(SEED, SEED + REVIEWED_DEALS)
    pairs = [(yardstick_child.time_review(seed), ask("time_review", seed)) for seed in seeds]
    slower = Estimate([own - theirs for own, theirs in pairs])
    bench.check(slower.low <= 0, "reviews as quick as the yardstick's")
    yield ["Deals", "Seconds a review", "The yardstick's", "Slower by"]
    means = (f"{fmean(seconds):.2f}" for seconds in zip(*pairs, strict=True))
    yield [f"{len(pairs)}", *means, f"{slower:.2f}"]


def budget(bench: Bench) -> Rows:
    yield ["Budget", "Points a deal", "More than with none", "ms a move"]
    bots = {f"{times}×": _entrant(times) for times in BUDGETS}
    none = bench.samples(_entrant(0), "normal", PAIRED_DEALS)
    for label, bot in {**bots, "1×, shown all the cards": Seer}.items():
        samples = bench.samples(bot, "normal", PAIRED_DEALS)
        report, more = Report.of(samples), interval(gains(samples, none))
        yield [label, interval(report), more, f"{report.ms_per_move:.1f}"]


def choices(bench: Bench) -> Rows:
    yield ["Budget", "Decisions changed", "Points a deal over 1×"]
    deals = bench.resumed(
        "choices",
        Choices,
        JUDGED_DEALS,
        lambda numbers: in_workers(judge_budgets, numbers, bench.options.workers, "dos", ()),
    )
    decisions = sum(deal.decisions for deal in deals)
    for index, times in enumerate(BUDGETS):
        changed = sum(deal.changed[index] for deal in deals)
        gained = Estimate([deal.gains[index] for deal in deals])
        yield [f"{times}×", f"{changed / decisions:.0%} of {decisions:,}", f"{gained:.2f}"]


def parts(bench: Bench) -> Rows:
    yield ["Without", "Points a deal", "What the part adds", "ms a move"]
    whole = bench.samples("master", "normal", PAIRED_DEALS)
    for part, (name, changes) in PARTS.items():
        samples = bench.samples(Variation(name, replace(MASTER, **changes)), "normal", PAIRED_DEALS)
        report, added = Report.of(samples), interval(gains(whole, samples))
        yield [part, interval(report), added, f"{report.ms_per_move:.1f}"]


def goals(bench: Bench) -> Rows:
    yield ["Goal", "Points a deal", "Deals won", "Deals lost", "Better at its goal by, % of deals"]
    for_points = bench.samples("master", "normal", GOAL_DEALS)
    for goal in ("points", "win", "survive"):
        samples, better = for_points, ""
        if goal != "points":
            samples = bench.samples(Variation(goal, aim=goal), "normal", GOAL_DEALS)
            gained = gains(_percent(samples, goal), _percent(for_points, goal))
            bench.check(is_ahead(gained), f"playing for {goal}")
            better = interval(gained)
        report = Report.of(samples)
        shares = f"{report.win_rate:.1%}", f"{report.loss_rate:.1%}"
        yield [f"`{goal}`", interval(report), *shares, better]


def matches(bench: Bench) -> Rows:
    yield ["Format", "Matches", "Won without", "Won with", "Gain, %", "By deal", "By move"]
    for label, match in MATCHES.items():
        pairs = _pairs(bench, match)
        blind, knowing, by_deal, by_move = (
            [100 * share for share in column] for column in zip(*pairs, strict=True)
        )
        gained = [one - other for one, other in zip(knowing, blind, strict=True)]
        bench.check(Estimate(gained).low > 0, f"knowing the standings in {label}")
        shares = (f"{fmean(won):.1f}%" for won in (blind, knowing))
        estimates = (f"{Estimate(gain):.1f}" for gain in (gained, by_deal, by_move))
        yield [label, f"{len(pairs):,}", *shares, *estimates]


def _pairs(bench: Bench, match: Match) -> list[Pair]:
    play = partial(play_pair, match)
    return bench.resumed(
        f"match_{match.format}",
        Pair,
        MATCHES_PLAYED,
        lambda numbers: in_workers(play, numbers, bench.options.workers, "dos", ()),
    )


def _entrant(times: float) -> str | Variation:
    return "master" if times == 1 else Variation(f"budget-{times}", with_budget(times))


def _percent(samples: list[Sample], goal: str) -> list[Sample]:
    """With how often the goal was reached in place of points."""
    return [
        one._replace(points=100 * (one.wins if goal == "win" else 1 - one.losses))
        for one in samples
    ]


def _decisions() -> Iterator[View]:
    for number in range(TIMED_DEALS):
        deal = Deal.shuffled(seed=SEED + number)
        while not deal.is_over:
            view = deal.view(deal.turn)
            if len(view.legal_moves()) > 1:
                yield view
            deal = deal.apply(dos_bot("normal").choose(view))


if __name__ == "__main__":
    tables = yardstick, playouts, reviews, budget, choices, parts, goals, matches
    sys.exit(print_tables(__doc__, *tables))
