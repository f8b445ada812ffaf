"""How many tables one process holds, beside a bare relay. It prints a table for docs/hosting.md.

    python benchmarks/load.py [--tables 1000] [--seconds 20]

The server is ``pusoy serve`` on a SQLite file, and the players are real sockets from this process
over loopback. Half the tables play each game, with four people each. An action is a move or a
"ready": either is stored, acknowledged and shown to four seats. Its delay runs from sending it
until all four have their view. It takes about nine minutes, and exits with 1 on a miss.
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import gc
import itertools
import json
import os
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
import uvloop

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.load_clients import GameTable, Table, Tally, ask_for_room
from benchmarks.servers import UNLIMITED, Node, Postgres, free_port, postgres_binaries
from pusoy import catalog
from pusoy.server import codes
from pusoy.server.process import tune_process

SECONDS_A_MOVE = 2
LONGEST_P99 = 0.100
MOST_MEGABYTES = 1000
LEAST_SHARE_OF_RELAY = 0.25
NOISE = 1.25
"""How much dearer an action may measure before its cost counts as having grown."""
BOT_TABLES = 50
REVIEWERS = 4
IDLE_SECONDS = 12
"""Before an empty room leaves memory: short, but past the 10 s that a closed socket lingers."""
FILLER_EVENTS = 2_000_000
LONGEST_RUN_SECONDS = 1200
FLAGS = *UNLIMITED, "--wait=next_deal=3600"  # a table may stand idle while others are set up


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
        games: Sequence[str] = (*catalog.GAMES,),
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
    (table,) = await rig.open(1, [catalog.DEFAULT_GAME], 1, bot_level="master", pace="instant")
    for _ in range(3):
        await table.act()
    table.close()
    while any(one.cpu_percent(0.5) > 10 or one.children() for one in rig.processes):  # noqa: ASYNC110
        await asyncio.sleep(0)


async def beside_bots_and_reviews(
    rig: Rig, tables: list[GameTable], seconds: float, report: Report
) -> None:
    bots = await rig.open(BOT_TABLES, [catalog.DEFAULT_GAME], 1, bot_level="master")
    # The first of every two tables plays Pusoy Dos, whose reviews are the slow ones.
    replays = itertools.cycle([id for table in tables[::2] for id in table.replays])
    reviews = 0

    async def face_bots(table: GameTable) -> None:
        while True:
            await table.act()
            await asyncio.sleep(SECONDS_A_MOVE)

    async def review() -> None:
        nonlocal reviews
        for id in replays:
            async with rig.http.stream("GET", f"/api/replays/{id}/review?seat=0") as answer:
                async for line in answer.raise_for_status().aiter_lines():
                    kind = json.loads(line)["type"]
                    reviews += kind == "review"
                    rig.tally.errors += [line] if kind == "refused" else []

    others = [*map(face_bots, bots), *(review() for _ in range(REVIEWERS))]
    tasks = [asyncio.create_task(work) for work in others]
    events = sum(table.seq for table in bots)
    name = f"The same, with {BOT_TABLES} tables of `master` bots and a queue of reviews"
    figures = report.row(name, await rig.paced(tables, seconds))
    events = sum(table.seq for table in bots) - events
    for task in tasks:
        if not task.cancel():
            task.result()
    report.judge(
        "Bots and reviews leave the 99th percentile within 100 ms",
        f"{figures.p99 * 1e3:.0f} ms, with {events / seconds:.0f} moves a second at the bots' "
        f"tables and {reviews} reviews finished",
        # Starved bots would be easy on the people: each table must move at least every 4 s.
        figures.p99 <= LONGEST_P99 and events / seconds >= BOT_TABLES / 4 and reviews > 0,
    )
    close(bots)


async def as_pages_play(rig: Rig, tables: list[GameTable], seconds: float, report: Report) -> None:
    for table in tables:
        table.fiddles = True
    name = f"{len(tables):,} tables, with the previews and drafts that pages send"
    report.row(name, await rig.paced(tables, seconds))
    for table in tables:
        table.fiddles = False


async def rooms_end(port: int) -> None:
    url = f"http://127.0.0.1:{port}/metrics"
    async with httpx.AsyncClient(trust_env=False) as http:
        while "pusoy_open_rooms 0.0" not in (await http.get(url)).text:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    await asyncio.sleep(2)


async def capacity(
    folder: str, count: int, seconds: float, report: Report, errors: list[str]
) -> None:
    port, most = free_port(), count + BOT_TABLES
    flags = f"--metrics-port={port}", f"--limit=open_rooms={most}"
    flags += (f"--wait=idle_room={IDLE_SECONDS}",)
    async with rig_for(errors, Node(f"{folder}/capacity.db", *FLAGS, *flags)) as rig:
        await wait_for_strong_bots(rig)
        tables = await rig.open(count // 10)
        report.row(
            f"{len(tables):,} tables, an action each every 2 s",
            await rig.paced(tables, seconds / 2),
        )
        await rig.flat_out(tables, 5)  # finishes some deals to review
        small = rig.megabytes
        tables += await rig.open(count - len(tables))
        held = report.row(
            f"{count:,} tables, an action each every 2 s", await rig.paced(tables, seconds)
        )
        keeps_up = held.rate >= 0.95 * count / SECONDS_A_MOVE
        report.judge(
            f"{count:,} tables hold, with the 99th percentile within 100 ms, in under 1 GB",
            f"{held.p99 * 1e3:.0f} ms, {held.megabytes:.0f} MB",
            keeps_up and held.p99 <= LONGEST_P99 and held.megabytes < MOST_MEGABYTES,
        )
        await beside_bots_and_reviews(rig, tables, seconds, report)
        await as_pages_play(rig, tables, seconds, report)

        await asyncio.sleep(2 * IDLE_SECONDS + 1)  # the bots' rooms leave memory
        tables += await rig.open(BOT_TABLES)
        refusal = await ask_for_room(rig.http, codes.new_token())
        await asyncio.gather(*(table.act() for table in tables))
        report.judge(
            "Past its capacity it turns a new room away, and every table plays on",
            f"HTTP {refusal.status_code}",
            refusal.status_code == httpx.codes.SERVICE_UNAVAILABLE,
        )
        full = rig.megabytes
        close(tables)
        await rooms_end(port)
        empty = rig.megabytes
        tables = await rig.open(most)
        again = rig.megabytes
        close(tables)
        report.judge(
            "Memory returns when rooms end: most goes back to the system, and the rest is reused",
            f"{small:.0f} MB with a tenth of the tables, {full:.0f} full, {empty:.0f} empty, "
            f"{again:.0f} full again",
            empty < (small + full) / 2 and again - full < (full - small) / 10,
        )


def fill(database: str) -> None:
    """Add the logs of many other rooms, with codes that fall among the real ones."""
    rooms = sorted({codes.new_code().ljust(9, "X") for _ in range(FILLER_EVENTS // 200)})
    rows = ((room, seq, time.time(), "x" * 120) for room in rooms for seq in range(200))
    with contextlib.closing(sqlite3.connect(database)) as connection:
        with connection:
            connection.executemany("INSERT INTO events VALUES (?, ?, ?, ?)", rows)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def relay(count: int, size: int, seconds: float, errors: list[str]) -> Figures:
    node = Node("")
    node.command = [sys.executable, "-m", "benchmarks.relay", str(node.port)]
    async with rig_for(errors, node) as rig:
        tables = [Table(rig.tally) for _ in range(count)]
        for number, table in enumerate(tables):
            for _ in range(4):
                await table.connect(node.port, f"/{number}/{size}")
        figures = await rig.flat_out(tables, seconds)
        close(tables)
        return figures


async def peak(folder: str, count: int, seconds: float, report: Report, errors: list[str]) -> None:
    database, few = f"{folder}/peak.db", count // 10
    async with rig_for(errors, Node(database, *FLAGS)) as rig:
        await wait_for_strong_bots(rig)

        async def run(name: str, count: int, games: Sequence[str] = (*catalog.GAMES,)) -> Figures:
            tables = await rig.open(count, games)
            figures = report.row(name, await rig.flat_out(tables, seconds))
            close(tables)
            return figures

        tables = await rig.open(few)
        await rig.flat_out(tables, 2)  # fills the caches
        young = report.row(f"{few:,} tables, flat out", await rig.flat_out(tables, seconds))
        bare = report.row(
            f"Bare relay, {few:,} tables", await relay(few, young.view_bytes, seconds / 2, errors)
        )
        await rig.flat_out(tables, 3 * seconds)
        old = await rig.flat_out(tables, seconds)
        events = statistics.mean(table.seq for table in tables)
        report.row(f"{few:,} tables, flat out, {events:,.0f} events into their matches", old)
        close(tables)
        for game in catalog.GAMES:
            await run(f"{few:,} tables, flat out, `{game}` only", few, [game])
        # A machine's speed drifts, so each figure is compared with the one taken just before it.
        before_many = await run(f"{few:,} tables, flat out, again", few)
        many = await run(f"{count:,} tables, flat out", count)
        bare_many = report.row(
            f"Bare relay, {count:,} tables",
            await relay(count, many.view_bytes, seconds / 2, errors),
        )
        before_big = await run(f"{few:,} tables, flat out, once more", few)
        await asyncio.to_thread(fill, database)
        big = await run(f"{few:,} tables, flat out, {FILLER_EVENTS:,} more events stored", few)
    share = max(young.rate, many.rate) / max(bare.rate, bare_many.rate)
    report.judge(
        "Peak throughput is a quarter of the relay's", f"{share:.2f}", share >= LEAST_SHARE_OF_RELAY
    )
    report.judge_growth("ten times the tables", before_many, many)
    report.judge_growth("the length of a match", young, old)
    report.judge_growth("the size of the database", before_big, big)


async def on_postgres(count: int, seconds: float, report: Report, errors: list[str]) -> None:
    """What a second node costs, with each table split between the two and with each kept on one."""
    binaries = postgres_binaries()
    if binaries is None:
        print("PostgreSQL was not found, so nodes are not measured.", file=sys.stderr)
        return
    layouts = {
        "one node": (1, False),
        "two nodes, each table split between them": (2, True),
        "two nodes, each table kept on one": (2, False),
    }
    with Postgres(binaries) as postgres:
        for name, (nodes, splits) in layouts.items():
            database = postgres.new_database()
            async with rig_for(errors, *(Node(database, *FLAGS) for _ in range(nodes))) as rig:
                rig.splits_tables = splits
                await wait_for_strong_bots(rig)
                tables = await rig.open(count)
                report.row(
                    f"{count:,} tables on PostgreSQL: {name}", await rig.paced(tables, seconds)
                )
                close(tables)


async def main(count: int, seconds: float) -> bool:
    print(f"{os.cpu_count()} cores, {psutil.cpu_percent(1):.0f}% busy before the start\n")
    report, errors = Report(), list[str]()
    with tempfile.TemporaryDirectory() as folder:
        async with asyncio.timeout(LONGEST_RUN_SECONDS):
            await capacity(folder, count, seconds, report, errors)
            await peak(folder, count, seconds / 3, report, errors)
            await on_postgres(count, seconds, report, errors)
    report.judge("No errors", errors[0] if errors else "none", not errors)
    return report.finish()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Load one server process, and judge it.")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=20, help="for each paced measurement")
    asked = parser.parse_args()
    tune_process()
    gc.disable()  # this process's own pauses must not be charged to the server
    sys.exit(not uvloop.run(main(asked.tables, asked.seconds)))
