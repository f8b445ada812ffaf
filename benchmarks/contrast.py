"""Whether the coach's explanations of real mistakes are true, and tell the two moves apart.

python -m benchmarks.contrast [--mistakes 2000] [--minutes 8] [--game dos]

The checkers are in `tests/coach/`. Every fault is printed as it is found.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from benchmarks.results import Estimate, verdict
from pusoy.bots import chinese as chinese_bots
from pusoy.bots.dos import warm_up
from pusoy.chinese import ROWS, Setting
from tests.coach.contrast_truth import played_on
from tests.coach.mistakes import Checked, Mistake, dos_mistakes, setting_mistakes

MOST_FAULTY = 0.01
PLAYED_ON = 4
"""One mistake in so many is also played on with the real hands, which is slow."""


class Tally:
    def __init__(self, title: str) -> None:
        self.title, self.mistakes, self.explained, self.faulty = title, 0, 0, 0
        self.names: Counter[str] = Counter()
        self.faults: Counter[str] = Counter()

    def add(self, checked: list[Checked], others: Iterable[str] = ()) -> None:
        faults = [*(one.fault for one in checked if one.fault), *others]
        self.mistakes += 1
        self.explained += bool(checked)
        self.faulty += bool(faults)
        self.names.update(one.name for one in checked)
        self.faults.update(faults)
        if faults:
            print(
                f"  {self.title} {self.mistakes}:",
                faults,
                *(f"{one.sentence} [{one.fault}]" for one in checked),
            )

    def report(self) -> bool:
        print(f"{self.title}: {self.explained} of {self.mistakes} mistakes explained")
        print(f"  {self.names.total()} sentences:", dict(self.names.most_common()))
        line = f"  {self.faulty} with a fault {dict(self.faults)}, target under {MOST_FAULTY:.0%}"
        return verdict(line, self.faulty < MOST_FAULTY * self.explained)


def check_dos(count: int, minutes: float) -> bool:
    full, quick, causes, stated, real = Tally("dos"), Tally("dos, no playouts"), 0, [], []
    for mistake in _counted(dos_mistakes(), count, minutes):
        full.add(mistake.checked, mistake.faults)
        quick.add(mistake.quick)
        causes += mistake.contrast.cause is not None
        harm = next((one.harm for one in mistake.checked if one.harm), None)
        if harm and full.mistakes % PLAYED_ON == 0:
            events, sign, difference = harm
            outlooks = mistake.contrast.made, mistake.contrast.better
            made, better = (
                event(played_on(mistake.deal, one.move))
                for event, one in zip(events, outlooks, strict=True)
            )
            stated.append(100 * difference)
            real.append(100 * sign * (made - better))
    met = [full.report(), quick.report()]
    print(f"dos: {causes} name a cause, and the rest only a result")
    print(
        f"dos: the first chance in {len(real)} is said to differ by {Estimate(stated):.1f} points,"
    )
    print(f"  and does by {Estimate(real):.1f} when `normal` plays on with the real hands")
    return all(met)


def check_settings(count: int, minutes: float) -> bool:
    tally, stated, real = Tally("chinese"), [], []
    for mistake in _counted(setting_mistakes(), count, minutes):
        tally.add(mistake.checked)
        found, theirs = mistake.contrast, mistake.deal.revealed[1]
        if found.given_up and isinstance(theirs, Setting):
            row, other = (rows[ROWS.index(found.given_up)] for rows in (found.rows, theirs.rows))
            stated.append(100 * (row.better_chance - row.made_chance))
            real.append(100 * (row.made.strength <= other.strength < row.better.strength))
    met = tally.report()
    print(
        f"chinese: the row given up in {len(real)} is said to lose {Estimate(stated):.1f} points,"
    )
    print(f"  and does lose {Estimate(real):.1f} against the real opponent")
    return met


def _counted(mistakes: Iterator[Mistake], count: int, minutes: float) -> Iterator[Mistake]:
    began = time.process_time()
    for done, mistake in enumerate(islice(mistakes, count), 1):
        yield mistake
        spent = time.process_time() - began
        if done % 250 == 0:
            print(f"{done} of {count}, in {spent:.0f} s", file=sys.stderr, flush=True)
        if spent > 60 * minutes:
            return


def main() -> int:
    checks = {"dos": check_dos, "chinese": check_settings}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mistakes", type=int, default=2000, help="of each game")
    parser.add_argument("--minutes", type=float, default=8, help="of CPU for each game, at most")
    parser.add_argument("--game", choices=checks)
    asked = parser.parse_args()
    warm_up()
    chinese_bots.warm_up()
    games = [asked.game] if asked.game else checks
    met = [checks[game](asked.mistakes, asked.minutes) for game in games]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
