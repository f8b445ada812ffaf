"""The instruments of load.py: servers with tables on them, and the report of what they measure."""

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

from benchmarks.load_clients import GameTable, Table, Tally
from benchmarks.servers import Node
from pusoy.games import DEFAULT_GAME, GAMES

SECONDS_A_MOVE = 2
NOISE = 1.25
"""How much dearer an action may measure before its cost counts as having grown."""


@dataclass(frozen=True)
class Figures:
    rate: float
    median: float
    p99: float
    cpu: float
    """The server's, in cores."""
    megabytes: float
    view_bytes: int

    @property
    def cost(self) -> float:
        return self.cpu / self.rate


class Rig:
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

    async def open(
        self,
        count: int,
        games: Sequence[str] = (*GAMES,),
        people: int = 4,
        **settings: object,
    ) -> list[GameTable]:
        """New tables, each played on to a random point, so that their deals end apart."""
        tables, at_once = [GameTable(self.tally) for _ in range(count)], asyncio.Semaphore(20)

        async def open_one(table: GameTable, game: str, moves: int) -> None:
            async with at_once:
                ports = self._ports if self.splits_tables else [random.choice(self._ports)]
                await table.open(self.http, people, ports, game=game, **settings)
                for _ in range(moves):
                    await table.act()

        moves = [self._chance.randrange(32) if people > 1 else 0 for _ in tables]
        await asyncio.gather(*map(open_one, tables, itertools.cycle(games), moves))
        return tables

    async def paced(self, tables: Sequence[Table], seconds: float) -> Figures:
        async def play(table: Table) -> None:
            first = time.monotonic() + self._chance.uniform(0, SECONDS_A_MOVE)
            for turn in range(int(seconds / SECONDS_A_MOVE)):
                await asyncio.sleep(first + turn * SECONDS_A_MOVE - time.monotonic())
                await table.act()

        return await self._measure(play, tables)

    async def flat_out(self, tables: Sequence[Table], seconds: float) -> Figures:
        end = time.monotonic() + seconds

        async def play(table: Table) -> None:
            while time.monotonic() < end:
                await table.act()

        return await self._measure(play, tables)

    async def _measure(
        self, play: Callable[[Table], Awaitable[None]], tables: Sequence[Table]
    ) -> Figures:
        tally = self.tally
        tally.delays, tally.views, tally.view_bytes = [], 0, 0
        cpu, began = self.cpu_seconds, time.monotonic()
        await asyncio.gather(*map(play, tables))
        cpu, seconds = self.cpu_seconds - cpu, time.monotonic() - began
        cuts = statistics.quantiles(tally.delays, n=100)
        rate, size = len(tally.delays) / seconds, tally.view_bytes // tally.views
        return Figures(rate, cuts[49], cuts[98], cpu / seconds, self.megabytes, size)


class Report:
    def __init__(self) -> None:
        self._verdicts: list[tuple[str, str, bool]] = []
        print(
            "| Load | Actions a second | Median | 99th percentile | CPU | CPU an action | Memory |"
        )
        print("|---|--:|--:|--:|--:|--:|--:|")

    def row(self, name: str, figures: Figures) -> Figures:
        print(
            f"| {name} | {figures.rate:,.0f} | {figures.median * 1e3:,.1f} ms "
            f"| {figures.p99 * 1e3:,.1f} ms | {figures.cpu:.0%} | {figures.cost * 1e6:,.0f} µs "
            f"| {figures.megabytes:,.0f} MB |",
            flush=True,
        )
        return figures

    def judge(self, target: str, measured: str, is_met: bool) -> None:
        self._verdicts.append((target, measured, is_met))

    def judge_growth(self, what: str, before: Figures, after: Figures) -> None:
        growth = after.cost / before.cost
        self.judge(f"CPU an action does not grow with {what}", f"× {growth:.2f}", growth <= NOISE)

    def finish(self) -> bool:
        print("\n| Target | Measured | |\n|---|---|---|")
        for target, measured, is_met in self._verdicts:
            print(f"| {target} | {measured} | {'met' if is_met else '**missed**'} |")
        return all(is_met for _, _, is_met in self._verdicts)


@contextlib.asynccontextmanager
async def rig_for(errors: list[str], *nodes: Node) -> AsyncIterator[Rig]:
    with contextlib.ExitStack() as running:
        for node in nodes:
            await asyncio.to_thread(running.enter_context(node).start)
        rig = Rig(*nodes)
        async with rig.http:
            yield rig
        logged = (line for node in nodes for line in node.output.splitlines())
        errors += rig.tally.errors + [line for line in logged if " ERROR " in line]


def close(tables: Sequence[Table]) -> None:
    for table in tables:
        table.close()


async def wait_for_strong_bots(rig: Rig) -> None:
    """On a first run this takes as long as compiling does."""
    (table,) = await rig.open(1, [DEFAULT_GAME], 1, bot_level="master", pace="instant")
    for _ in range(3):
        await table.act()
    table.close()
    while any(one.cpu_percent(0.5) > 10 or one.children() for one in rig.processes):  # noqa: ASYNC110
        await asyncio.sleep(0)
