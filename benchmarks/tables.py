"""What the benchmarks of strength share: matches that can be resumed, and printing their tables."""

from __future__ import annotations

import argparse
import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pusoy.arena import Contest, Report, Sample
from pusoy.bots import dos as bots
from pusoy.dos import Rules
from pusoy.games.entrants import Entrant
from pusoy.record.houserules import read_rules

SEED = 20_261_225
"""No tuning or training uses these deals."""
Rows = Iterator[list[str]]
T = TypeVar("T")


class Bench:
    """Plays matches, and remembers what fell short."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.misses: list[str] = []
        self._known: dict[str, list[Any]] = {}

    def samples(
        self, bot: Entrant, against: Entrant, deals: int, rules: str = "standard", players: int = 4
    ) -> list[Sample]:
        """`rules` is a preset, and any changes to it after commas."""
        preset, *changes = rules.split(",")
        house = read_rules(Rules, preset, changes)
        contest = Contest(bot, against, rules=house, players=players, seed=SEED)
        return self.resumed(
            f"{_name(bot)}_{_name(against)}_{rules}_{players}",
            Sample,
            deals,
            lambda numbers: contest.samples(numbers, workers=self.options.workers),
        )

    def resumed(
        self, name: str, kind: Callable[..., T], count: int, play: Callable[[range], Iterable[T]]
    ) -> list[T]:
        """The first samples of a series, which are named tuples of that `kind`.

        It plays only those that are not yet known.
        """
        count = max(2, round(count * self.options.scale))
        file = self.options.keep / f"{name}_{_bots_digest()}.jsonl" if self.options.keep else None
        known = self._known.setdefault(name, [])
        if file and file.exists() and not known:
            known += [kind(*json.loads(line)) for line in file.read_text().splitlines()]
        for sample in play(range(len(known), count)):
            known.append(sample)
            if file:
                with file.open("a") as lines:
                    print(json.dumps(sample), file=lines)
        return known[:count]

    def check(self, met: bool, target: str) -> None:
        if not met:
            self.misses.append(target)


def gains(samples: Sequence[Sample], others: Sequence[Sample]) -> Report:
    """The points by which one series beats another, deal by deal."""
    pairs = zip(samples, others, strict=True)
    return Report.of(one._replace(points=one.points - other.points) for one, other in pairs)


def interval(report: Report) -> str:
    return f"{report.points:+.2f} ± {report.margin:.2f}"


def is_ahead(report: Report) -> bool:
    return report.margin is not None and report.points > report.margin


def print_tables(description: str | None, *makers: Callable[[Bench], Rows]) -> int:
    """Print those that the command line asks for, in Markdown, and give the exit status."""
    tables = {maker.__name__: maker for maker in makers}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(tables)}; all by default")
    parser.add_argument("--workers", type=int, help="one for each core by default")
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual deals")
    parser.add_argument(
        "--keep",
        type=Path,
        help="a folder in which to save and resume matches. A change to the bots starts afresh;"
        " after one to the rules or a benchmark, empty it",
    )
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


def _name(entrant: Entrant) -> str:
    return getattr(entrant, "__name__", str(entrant))


def _bots_digest() -> str:
    """Changes with the bots' code and weights, so that kept samples are never another bot's."""
    digest = hashlib.sha256()
    for file in sorted(Path(bots.__file__).parent.rglob("*")):
        if file.suffix in (".py", ".npz"):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:8]
