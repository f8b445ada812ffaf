"""Plays both games over real sockets while the server is killed at random moments.

    python benchmarks/crash.py [--kills 100] [--tables 8] [--seed 1]
    python benchmarks/crash.py --postgres

With --postgres there are two nodes on a throwaway database, and one of them is killed each time.
Afterwards the database is compared with what the clients were told. It exits with 1 if an
acknowledged command is missing or doubled, a room failed to finish, or with two nodes, play
stood still at any table for over 10 s.
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import itertools
import json
import random
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx
import sqlalchemy as sa
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.servers import UNLIMITED, Node, Postgres, postgres_binaries
from examples.client import choose
from pusoy.games import GAMES
from pusoy.server.common import codes
from pusoy.server.features.history.results import results as results_table
from pusoy.server.storage import tables
from pusoy.server.storage.opening import open_database

Json = dict[str, Any]
PEOPLE = 3
"""At each table of four, so that a bot plays too."""
DEALS = 2
RESUME_SECONDS = 10
FINISH_SECONDS = 60
_ids = itertools.count()


@dataclass
class Ledger:
    """What the clients were told."""

    acknowledged: dict[tuple[str, int, str], Json] = field(default_factory=dict)
    """Each command, by room, member and id."""
    started: set[str] = field(default_factory=set)
    finished: set[str] = field(default_factory=set)
    resent: int = 0
    longest_pause: float = 0
    moved_at: dict[str, tuple[int, float]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def saw(self, code: str, seq: int) -> None:
        last_seq, then = self.moved_at.get(code, (0, time.monotonic()))
        if seq > last_seq:
            self.longest_pause = max(self.longest_pause, time.monotonic() - then)
            self.moved_at[code] = seq, time.monotonic()


class Player:
    """Sends one command at a time, again and again until it is answered."""

    def __init__(self, ledger: Ledger, code: str, token: str, chance: random.Random) -> None:
        self._ledger, self._code, self._token, self._chance = ledger, code, token, chance
        self._member = 0
        self._seq = 0
        self._unanswered: Json | None = None

    async def play(self, nodes: list[Node]) -> None:
        while True:
            url = f"ws://127.0.0.1:{self._chance.choice(nodes).port}/api/rooms/{self._code}/socket"
            with contextlib.suppress(OSError, WebSocketException):
                async with connect(url, proxy=None) as socket:
                    if await self._converse(socket):
                        return
            await asyncio.sleep(0.1)

    async def _converse(self, socket: ClientConnection) -> bool:
        await socket.send(json.dumps({"type": "hello", "token": self._token, "name": "Player"}))
        if self._unanswered:
            self._ledger.resent += 1
            await socket.send(json.dumps(self._unanswered))
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "welcome":
                self._member = message["member"]
            elif message["type"] == "closed" and not message["retry"]:
                self._ledger.faults.append(f"{self._code} shut a player out: {message['reason']}")
                return True
            elif message["type"] in ("ack", "refused"):
                await self._answered(socket, message)
            elif message["type"] == "state":
                if message["seq"] < self._seq:
                    self._ledger.faults.append(f"{self._code} went back from event {self._seq}")
                self._seq = message["seq"]
                self._ledger.saw(self._code, self._seq)
                if self._unanswered is None:
                    if message["phase"] == "over":
                        self._ledger.finished.add(self._code)
                        return True
                    if command := self._command(message):
                        self._unanswered = {**command, "id": f"c{next(_ids)}"}
                        await socket.send(json.dumps(self._unanswered))
        return False

    async def _answered(self, socket: ClientConnection, reply: Json) -> None:
        assert self._unanswered is not None
        if reply["type"] == "ack":
            self._ledger.acknowledged[self._code, self._member, reply["id"]] = self._unanswered
        elif reply["reason"]["code"] == "storage_unavailable":
            await asyncio.sleep(0.1)
            await socket.send(json.dumps(self._unanswered))
            return
        else:
            self._ledger.faults.append(f"{self._code} refused a fair command: {reply['reason']}")
        self._unanswered = None

    def _command(self, state: Json) -> Json | None:
        deal = state["deal"]
        me = next(member for member in state["members"] if member["id"] == self._member)
        if state["phase"] == "lobby":
            is_due = state["host"] == self._member and len(state["members"]) == PEOPLE
            return {"type": "start"} if is_due else None
        if state["phase"] == "between":
            return None if me["ready"] else {"type": "ready"}
        if not deal["decision"]:
            return None
        if self._chance.random() < 0.2:  # unlike a move, nothing but its id stops this doubling
            return {"type": "say", "text": "Tara!"}
        return {"type": "act", "decision": deal["decision"], "action": choose(deal["screen"])}


async def keep_table(
    game: str, nodes: list[Node], ledger: Ledger, chance: random.Random, last: asyncio.Event
) -> None:
    """Play match after match, each in a new room."""
    settings = {"game": game, "deals": DEALS, "pace": "instant", "bot_level": "easy"}
    async with httpx.AsyncClient(trust_env=False, verify=False) as http:
        while not last.is_set():
            tokens = [codes.new_token() for _ in range(PEOPLE)]
            try:
                made = await http.post(
                    f"{chance.choice(nodes).url}/api/rooms",
                    json={"name": "Host", "settings": settings},
                    headers={"Authorization": f"Bearer {tokens[0]}"},
                )
            except httpx.TransportError:
                await asyncio.sleep(0.1)
                continue
            ledger.started.add(code := made.raise_for_status().json()["code"])
            await asyncio.gather(*(Player(ledger, code, one, chance).play(nodes) for one in tokens))


async def play_and_kill(nodes: list[Node], kills: int, table_count: int, seed: int) -> Ledger:
    ledger, chance, last = Ledger(), random.Random(seed), asyncio.Event()
    games = itertools.islice(itertools.cycle(GAMES), table_count)
    playing = [
        asyncio.create_task(keep_table(game, nodes, ledger, random.Random(chance.random()), last))
        for game in games
    ]
    for kill in range(1, kills + 1):
        node = chance.choice(nodes)
        # Counted in commands, so that every kill lands in the thick of play on any computer.
        enough = len(ledger.acknowledged) + chance.randint(2, 20) * table_count
        async with asyncio.timeout(FINISH_SECONDS):
            while len(ledger.acknowledged) < enough:  # noqa: ASYNC110
                await asyncio.sleep(chance.uniform(0, 0.05))
        node.kill()
        if kill % 10 == 0:  # and now and then, again while it starts
            node.launch()
            await asyncio.sleep(chance.uniform(0.3, 1.5))
            node.kill()
            print(f"{kill} kills, {len(ledger.acknowledged):,} commands", flush=True)
        await asyncio.to_thread(node.start)
    last.set()
    done, unfinished = await asyncio.wait(playing, timeout=FINISH_SECONDS)
    for task in unfinished:
        task.cancel()
    for task in done:
        task.result()
    return ledger


def audit(ledger: Ledger, database: str) -> list[str]:
    """Every way in which the database differs from what the clients were told."""
    engine = open_database(database)
    with engine.connect() as connection:
        rows = connection.execute(sa.select(tables.events.c.room, tables.events.c.body)).all()
        results = Counter(connection.scalars(sa.select(results_table.c.room)))
    engine.dispose()
    stored: dict[tuple[Any, ...], list[Json]] = {}
    for room, body in rows:
        if request := (event := json.loads(body)).get("request"):
            stored.setdefault((room, *request), []).append(event)
    faults = [*ledger.faults, *(f"doubled: {key}" for key, found in stored.items() if found[1:])]
    for key, command in ledger.acknowledged.items():
        if key not in stored:
            faults.append(f"missing: {key}")
        elif _cards(stored[key][0]) != _cards(command):
            faults.append(f"changed: {key}")
    faults += [f"unfinished: {code}" for code in ledger.started - ledger.finished]
    faults += [
        f"wrong history: {code}" for code in ledger.finished if results[code] != PEOPLE * DEALS
    ]
    return faults if ledger.acknowledged else [*faults, "nothing was played"]


def _cards(command: Json) -> dict[str, set[str]]:
    rows = command.get("action", {}).items()
    return {name: set(cards) for name, cards in rows if isinstance(cards, list)}


def run(database: str, node_count: int, kills: int, table_count: int, seed: int) -> list[str]:
    with contextlib.ExitStack() as stack:
        nodes = [stack.enter_context(Node(database, *UNLIMITED)) for _ in range(node_count)]
        for node in nodes:
            node.launch()
        ledger = asyncio.run(play_and_kill([n.start() for n in nodes], kills, table_count, seed))
        logged = [line for n in nodes for line in n.output.splitlines() if " ERROR " in line]
    faults = audit(ledger, database) + logged
    if node_count > 1 and ledger.longest_pause > RESUME_SECONDS:
        faults.append(f"a table stood still for {ledger.longest_pause:.1f} s")
    print(
        f"{kills} kills, {len(ledger.finished):,} of {len(ledger.started):,} matches finished, "
        f"{len(ledger.acknowledged):,} commands acknowledged, {ledger.resent:,} resent, "
        f"longest pause {ledger.longest_pause:.1f} s, {len(faults)} faults"
    )
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the server during play, and audit it.")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgres", action="store_true", help="two nodes on PostgreSQL")
    asked = parser.parse_args()
    with contextlib.ExitStack() as stack:
        if not asked.postgres:
            database = f"{stack.enter_context(tempfile.TemporaryDirectory())}/pusoy.db"
        elif binaries := postgres_binaries():
            database = stack.enter_context(Postgres(binaries)).new_database()
        else:
            sys.exit("PostgreSQL's initdb was not found. On Debian: apt install postgresql")
        faults = run(database, 1 + asked.postgres, asked.kills, asked.tables, asked.seed)
    for fault in faults:
        print(fault)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
