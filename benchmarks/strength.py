"""How strong the Pusoy Dos levels are: the tables of docs/benchmarks.md. It exits with 1 on a miss.

    python -m benchmarks.strength [targets] [variants] [houses] [goals] [parts] [unsearched]

Every figure is one bot against a table of another, on duplicate deals never used in tuning.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from pusoy.arena import Contest, Report, Sample
from pusoy.bots import dos as bots
from pusoy.bots.dos import LEVELS
from pusoy.bots.dos.instinct import InstinctBot
from pusoy.bots.dos.search import MASTER, Method, SearchBot
from pusoy.dos import Rules
from pusoy.record.houserules import read_rules

SEED = 20_261_225
TARGETS = (
    ("normal", "easy", 2000, 2.5),
    ("hard", "easy", 1000, 5.0),
    ("master", "easy", 1000, 6.0),
    ("master", "normal", 1000, 2.5),
    ("master", "hard", 1000, 0.75),
)
# The last figure multiplies the deals. Short deals are quick, and have smaller gaps to show.
VARIANTS = {
    "`classic`": ("classic", 4, 1),
    "`quick`": ("quick", 4, 3),
    "`bomba`": ("bomba", 4, 1),
    "`hong-kong`": ("hong-kong", 4, 1),
    "three players": ("standard", 3, 1),
    "two players": ("standard", 2, 3),
}
# Rules that the networks were not trained on.
HOUSES = {
    "`places`": ("places", 4, 1),
    "`bomb_all`, `four_cards=two-pair`": ("standard,bomb_all=true,four_cards=two-pair", 4, 2),
}
VARIANT_DEALS = {"normal": 300, "hard": 150, "master": 150}
GOAL_DEALS = PART_DEALS = 300
UNSEARCHED = (
    ("master", "normal", 1000, 2.0),
    ("hard", "normal", 300, 0),
    ("master", "hard", 200, 0),
)


@dataclass(frozen=True)
class Variation:
    """`master` with some part changed, as the arena takes a bot."""

    name: str
    method: Method

    def __call__(self, seed: int) -> SearchBot:
        return SearchBot(self.method, seed)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Unsearched:
    """A level as it plays without Numba."""

    level: str

    def __call__(self, seed: int) -> InstinctBot:
        return InstinctBot(self.level, seed)

    def __repr__(self) -> str:
        return f"unsearched-{self.level}"


PARTS = {
    "the learned policy": Variation("heuristic", replace(MASTER, learned=False, infers=False)),
    "search": Variation("no-search", replace(MASTER, playouts=0)),
    "inference": Variation("no-inference", replace(MASTER, infers=False)),
    "the endgame solver": Variation("no-solver", replace(MASTER, solves=False)),
}


class Bench:
    """Plays matches, prints rows, and remembers what fell short."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.misses: list[str] = []
        self._known: dict[str, list[Sample]] = {}

    def samples(
        self,
        bot: str | Variation | Unsearched,
        against: str | Unsearched,
        deals: int,
        preset: str = "standard",
        players: int = 4,
        goal: str = "points",
    ) -> list[Sample]:
        deals = max(2, round(deals * self.options.scale))
        name = f"{bot}_{against}_{preset}_{players}_{goal}"
        file = self.options.keep / f"{name}_{_bots_digest()}.jsonl" if self.options.keep else None
        known = self._known.setdefault(name, [])
        if file and file.exists() and not known:
            known += [Sample(*json.loads(line)) for line in file.read_text().splitlines()]
        base, *changes = preset.split(",")
        rules = read_rules(Rules, base, changes)
        contest = Contest(bot, against, rules=rules, players=players, seed=SEED, goal=goal)
        for sample in contest.samples(range(len(known), deals), workers=self.options.workers):
            known.append(sample)
            if file:
                with file.open("a") as lines:
                    print(json.dumps(sample), file=lines)
        return known[:deals]

    def targets(self) -> Iterator[list[str]]:
        yield ["Level", "Against", "Deals", "Points a deal", "Target", "Deals won", "ms a move"]
        for level, against, deals, target in TARGETS:
            report = Report.of(self.samples(level, against, deals))
            if report.points < target:
                self.misses.append(f"{level} against {against}")
            yield [
                f"`{level}`", f"`{against}`", f"{report.deals:,}", _interval(report),
                f"{target:+}", f"{report.win_rate:.0%}", f"{report.ms_per_move:.1f}",
            ]  # fmt: skip

    def variants(self) -> Iterator[list[str]]:
        return self._order(VARIANTS)

    def houses(self) -> Iterator[list[str]]:
        return self._order(HOUSES)

    def _order(self, tables: dict[str, tuple[str, int, int]]) -> Iterator[list[str]]:
        steps = list(pairwise(LEVELS))
        yield ["Table", *(f"`{upper}` against `{lower}`" for lower, upper in steps)]
        for label, (preset, players, times) in tables.items():
            row = [label]
            for lower, upper in steps:
                report = Report.of(
                    self.samples(upper, lower, times * VARIANT_DEALS[upper], preset, players)
                )
                if report.points <= report.margin:
                    self.misses.append(f"{upper} against {lower}, {label}")
                row.append(_interval(report))
            yield row

    def goals(self) -> Iterator[list[str]]:
        yield ["Goal", "Points a deal", "Deals won, %", "Deals lost, %"]
        for goal in ("points", "win", "survive"):
            samples = self.samples("master", "normal", GOAL_DEALS, goal=goal)
            wins = Report.of(each._replace(points=100 * each.wins) for each in samples)
            losses = Report.of(each._replace(points=100 * each.losses) for each in samples)
            shares = (f"{share.points:.1f} ± {share.margin:.1f}" for share in (wins, losses))
            yield [f"`{goal}`", _interval(Report.of(samples)), *shares]

    def parts(self) -> Iterator[list[str]]:
        yield ["Without", "Points a deal", "What the part adds", "ms a move"]
        whole = self.samples("master", "normal", PART_DEALS)
        yield ["nothing", _interval(Report.of(whole)), "", f"{Report.of(whole).ms_per_move:.1f}"]
        for part, variation in PARTS.items():
            samples = self.samples(variation, "normal", PART_DEALS)
            gains = Report.of(
                full._replace(points=full.points - less.points)
                for full, less in zip(whole, samples, strict=True)
            )
            report = Report.of(samples)
            yield [part, _interval(report), _interval(gains), f"{report.ms_per_move:.1f}"]

    def unsearched(self) -> Iterator[list[str]]:
        yield ["Level", "Against", "Deals", "Points a deal", "Target", "ms a move"]
        for level, against, deals, target in UNSEARCHED:
            rival = against if against == "normal" else Unsearched(against)
            report = Report.of(self.samples(Unsearched(level), rival, deals))
            if report.points < max(target, report.margin):
                self.misses.append(f"{level} against {against}, without Numba")
            yield [
                f"`{level}`", f"`{against}`", f"{report.deals:,}", _interval(report),
                f"{target:+}", f"{report.ms_per_move:.1f}",
            ]  # fmt: skip


def _bots_digest() -> str:
    """Changes with the bots' code and weights, so that kept samples are never another bot's."""
    digest = hashlib.sha256()
    for file in sorted(Path(bots.__file__).parent.rglob("*")):
        if file.suffix in (".py", ".npz"):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:8]


def _interval(report: Report) -> str:
    return f"{report.points:+.2f} ± {report.margin:.2f}"


def main() -> int:
    tables: dict[str, Callable[[Bench], Iterator[list[str]]]] = {
        table.__name__: table
        for table in (
            Bench.targets,
            Bench.variants,
            Bench.houses,
            Bench.goals,
            Bench.parts,
            Bench.unsearched,
        )
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(tables)}; all by default")
    parser.add_argument("--workers", type=int, help="one for each core by default")
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual deals")
    parser.add_argument("--keep", type=Path, help="a folder in which to save and resume matches")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(tables):
        parser.error(f"there is no table {unknown.pop()}")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    bench = Bench(options)
    for name in options.tables or tables:
        for number, row in enumerate(tables[name](bench)):
            print(f"| {' | '.join(row)} |", flush=True)
            if not number:
                print("|---" * len(row) + "|")
        print()
    for miss in bench.misses:
        print(f"Missed: {miss}")
    return int(bool(bench.misses))


if __name__ == "__main__":
    sys.exit(main())
