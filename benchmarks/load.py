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
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import httpx
import psutil
import uvloop

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.load_clients import GameTable, Table, ask_for_room
from benchmarks.load_rig import (
    SECONDS_A_MOVE,
    Figures,
    Report,
    Rig,
    close,
    rig_for,
    wait_for_strong_bots,
)
from benchmarks.servers import UNLIMITED, Node, Postgres, free_port, postgres_binaries
from pusoy.games import DEFAULT_GAME, GAMES
from pusoy.server import codes
from pusoy.server.process import tune_process

LONGEST_P99 = 0.100
MOST_MEGABYTES = 1000
LEAST_SHARE_OF_RELAY = 0.25
BOT_TABLES = 50
REVIEWERS = 4
IDLE_SECONDS = 12
"""Before an empty room leaves memory: short, but past the 10 s that a closed socket lingers."""
FILLER_EVENTS = 2_000_000
LONGEST_RUN_SECONDS = 1200
FLAGS = *UNLIMITED, "--wait=next_deal=3600"  # a table may stand idle while others are set up


async def beside_bots_and_reviews(
    rig: Rig, tables: list[GameTable], seconds: float, report: Report
) -> None:
    bots = await rig.open(BOT_TABLES, [DEFAULT_GAME], 1, bot_level="master")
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

        async def run(name: str, count: int, games: Sequence[str] = (*GAMES,)) -> Figures:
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
        for game in GAMES:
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
