"""For load.py: servers with tables on them, and the report of what they measure."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import random
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass

import httpx
import psutil

from benchmarks.load_clients import GAMES, Table, Tally
from benchmarks.servers import UNLIMITED, Node

FLAGS = *UNLIMITED, "--wait=next_deal=3600"  # a table may stand idle while others are set up
SECONDS_A_MOVE = 2
LONGEST_P99 = 0.100
MOST_MEGABYTES = 1000
NOISE = 1.25
"""How much dearer an action may measure before its cost counts as having grown."""


@dataclass(frozen=True)
class Figures:
    rate: float
    median: float
    p99: float
    cpu: float
    """The server's, in cores."""
    loop_cpu: float
    """The part of it that the event loop's own thread used."""
    megabytes: float

    @property
    def cost(self) -> float:
        return self.cpu / self.rate

    @property
    def loop_cost(self) -> float:
        return self.loop_cpu / self.rate


def holds(figures: Figures, tables: int) -> bool:
    keeps_up = figures.rate >= 0.95 * tables / SECONDS_A_MOVE
    return keeps_up and figures.p99 <= LONGEST_P99 and figures.megabytes < MOST_MEGABYTES


class Runner:
    """A server or several nodes, the tables on them, and what they measure."""

    def __init__(self, *nodes: Node) -> None:
        self.tally = Tally()
        self.processes = [psutil.Process(node.process.pid) for node in nodes if node.process]
        self.http = httpx.AsyncClient(base_url=nodes[0].url, trust_env=False, timeout=60)
        self.splits_tables = False
        """Whether a table's people take turns at the nodes. If not, all go to the same one."""
        self._ports = [node.port for node in nodes]
        self._chance = random.Random(1)

    @property
    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self.processes) / 1e6

    @property
    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    @property
    def loop_cpu_seconds(self) -> float:
        return sum(map(_main_thread_seconds, self.processes))

    async def open(
        self,
        count: int,
        games: Sequence[str] = GAMES,
        people: int = 4,
        **settings: object,
    ) -> list[Table]:
        """New tables, each played on to a random point, so that their deals end apart."""
        tables, at_once = [Table(self.tally) for _ in range(count)], asyncio.Semaphore(20)

        async def open_one(table: Table, game: str, moves: int) -> None:
            async with at_once:
                ports = self._ports if self.splits_tables else [random.choice(self._ports)]
                await table.open(self.http, people, ports, game=game, **settings)
                for _ in range(moves):
                    await table.act()

        moves = [self._chance.randrange(32) if people > 1 else 0 for _ in tables]
        await asyncio.gather(*map(open_one, tables, itertools.cycle(games), moves))
        return tables

    async def paced(self, tables: Sequence[Table], seconds: float) -> Figures:
        """An action at each table every 2 s, with the previews and drafts that pages send."""

        async def play(table: Table) -> None:
            first = time.monotonic() + self._chance.uniform(0, SECONDS_A_MOVE)
            for turn in range(int(seconds / SECONDS_A_MOVE)):
                await asyncio.sleep(first + turn * SECONDS_A_MOVE - time.monotonic())
                await table.act(page_traffic=True)

        return await self._measure(play, tables)

    async def flat_out(self, tables: Sequence[Table], seconds: float) -> Figures:
        """Actions alone, each as soon as the last has been shown."""
        end = time.monotonic() + seconds

        async def play(table: Table) -> None:
            while time.monotonic() < end:
                await table.act()

        return await self._measure(play, tables)

    async def _measure(
        self, play: Callable[[Table], Awaitable[None]], tables: Sequence[Table]
    ) -> Figures:
        delays = self.tally.delays = []
        cpu, loop_cpu, began = self.cpu_seconds, self.loop_cpu_seconds, time.monotonic()
        await asyncio.gather(*map(play, tables))
        seconds = time.monotonic() - began
        cuts = statistics.quantiles(delays, n=100)
        return Figures(
            rate=len(delays) / seconds,
            median=cuts[49],
            p99=cuts[98],
            cpu=(self.cpu_seconds - cpu) / seconds,
            loop_cpu=(self.loop_cpu_seconds - loop_cpu) / seconds,
            megabytes=self.megabytes,
        )


def _main_thread_seconds(process: psutil.Process) -> float:
    """That thread runs the event loop. On Linux it has the process's id; elsewhere it is first."""
    main = min(process.threads(), key=lambda thread: thread.id != process.pid)
    return main.user_time + main.system_time


class Report:
    def __init__(self) -> None:
        self.errors: list[str] = []
        self._verdicts: list[tuple[str, str, bool]] = []
        print(
            "| Load | Actions a second | Median | 99th percentile | CPU | CPU an action "
            "| Event loop's CPU an action | Memory |\n|---|--:|--:|--:|--:|--:|--:|--:|"
        )

    def row(self, name: str, figures: Figures) -> Figures:
        print(
            f"| {name} | {figures.rate:,.0f} | {figures.median * 1e3:,.1f} ms "
            f"| {figures.p99 * 1e3:,.1f} ms | {figures.cpu:.0%} | {figures.cost * 1e6:,.0f} µs "
            f"| {figures.loop_cost * 1e6:,.0f} µs | {figures.megabytes:,.0f} MB |",
            flush=True,
        )
        return figures

    def judge(self, target: str, measured: str, is_met: bool) -> None:
        self._verdicts.append((target, measured, is_met))

    def judge_growth(self, what: str, before: Figures, after: Figures) -> None:
        growth = after.cost / before.cost
        self.judge(f"CPU an action does not grow with {what}", f"× {growth:.2f}", growth <= NOISE)

    def finish(self) -> bool:
        self.judge("No errors", self.errors[0] if self.errors else "none", not self.errors)
        print("\n| Target | Measured | |\n|---|---|---|")
        for target, measured, is_met in self._verdicts:
            print(f"| {target} | {measured} | {'met' if is_met else '**missed**'} |")
        return all(is_met for _, _, is_met in self._verdicts)


@contextlib.asynccontextmanager
async def running(report: Report, *nodes: Node) -> AsyncIterator[Runner]:
    """Start the nodes and let them warm up. Their errors go to the report."""
    with contextlib.ExitStack() as stack:
        for node in nodes:
            await asyncio.to_thread(stack.enter_context(node).start)
        runner = Runner(*nodes)
        async with runner.http:
            await _wait_for_strong_bots(runner)
            yield runner
        logged = (line for node in nodes for line in node.output.splitlines())
        report.errors += runner.tally.errors + [line for line in logged if " ERROR " in line]


def close(tables: Sequence[Table]) -> None:
    for table in tables:
        table.close()


async def _wait_for_strong_bots(runner: Runner) -> None:
    """On a first run this takes as long as compiling does."""
    (table,) = await runner.open(1, ["dos"], 1, bot_level="master", pace="instant")
    for _ in range(3):
        await table.act()
    table.close()
    while any(one.cpu_percent(0.5) > 10 or one.children() for one in runner.processes):  # noqa: ASYNC110
        await asyncio.sleep(0)
