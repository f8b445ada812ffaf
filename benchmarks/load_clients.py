"""The players of load.py. They do as little as they can, so that the server sets the pace."""

from __future__ import annotations

import asyncio
import itertools
import json
import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

import httpx
from pydantic_core import from_json
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri
from websockets.utils import apply_mask

from examples.client import choose
from pusoy.server import codes

Json = dict[str, Any]
_STATE = b'{"type":"state","seq":'
SWAPS = 5
_PATIENCE = 30
_ids = itertools.count()


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    """For each action, the seconds until every seat had its view."""
    views: int = 0
    view_bytes: int = 0
    errors: list[str] = field(default_factory=list)


class Seat(asyncio.Protocol):
    """A WebSocket client that frames its own messages.

    With a library's framing a client costs as much as the relay does, and would hold it back.
    """

    def __init__(self, url: str, heard: Callable[[Seat, bytes], None]) -> None:
        self.seq = 0
        self.view = b""
        self.is_open = asyncio.Event()
        self._url, self._heard = url, heard
        self._buffer = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(ClientProtocol(parse_uri(self._url)).connect().serialize())

    def connection_lost(self, _: Exception | None) -> None:
        self._heard(self, b'{"type":"closed"}')

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self.is_open.is_set() and data.startswith(b"HTTP/1.1 101") and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self.is_open.set()
        while self.is_open.is_set() and len(data) >= 2:
            start = 2 if data[1] < 126 else 4 if data[1] == 126 else 10
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            opcode, payload, data = data[0] & 15, data[start:end], data[end:]
            if opcode == Opcode.TEXT:
                self._heard(self, payload)
            elif opcode == Opcode.PING:
                self.send(payload, Opcode.PONG)
        self._buffer = data

    def send(self, payload: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        size, mask = len(payload), os.urandom(4)
        length = bytes([128 + size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([128 + opcode]) + length + mask + apply_mask(payload, mask))


class Table:
    """Four sockets to the relay, with one action under way at a time."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.seats: list[Seat] = []
        self.is_closed = False
        self._awaited: tuple[Callable[[], object], asyncio.Future[None]] | None = None

    @property
    def seq(self) -> int:
        return self.seats[0].seq

    async def connect(self, port: int, path: str) -> Seat:
        seat = Seat(f"ws://127.0.0.1:{port}{path}", self._heard)
        await asyncio.get_running_loop().create_connection(lambda: seat, "127.0.0.1", port)
        await asyncio.wait_for(seat.is_open.wait(), _PATIENCE)
        self.seats.append(seat)
        return seat

    async def act(self) -> None:
        seat, command = await self._next_command()
        seq, began = seat.seq, time.perf_counter()
        seat.send(command)
        await self._until(lambda: all(one.seq > seq for one in self.seats))
        self.tally.delays.append(time.perf_counter() - began)

    def close(self) -> None:
        self.is_closed = True
        for seat in self.seats:
            seat.transport.close()

    async def _next_command(self) -> tuple[Seat, bytes]:
        return self.seats[0], b"x" * 110  # the usual size of a move

    async def _until(self, holds: Callable[[], object]) -> None:
        if not holds():
            self._awaited = holds, asyncio.get_running_loop().create_future()
            await self._awaited[1]

    def _heard(self, seat: Seat, message: bytes) -> None:
        if message.startswith(_STATE):
            seat.view, seat.seq = (
                message,
                int(message[len(_STATE) : message.index(b",", len(_STATE))]),
            )
            self.tally.views += 1
            self.tally.view_bytes += len(message)
            if self._awaited and self._awaited[0]():
                (_, done), self._awaited = self._awaited, None
                if not done.cancelled():
                    done.set_result(None)
        elif message.startswith((b'{"type":"refused"', b'{"type":"closed"')) and not self.is_closed:
            self.tally.errors.append(message.decode())


class GameTable(Table):
    """People in a match with no end. An action is a move, or saying "ready" for the next deal."""

    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self.replays: list[str] = []
        self.fiddles = False
        """Whether to send what a page does while its player makes up their mind."""
        self._ready: list[Seat] = []

    async def open(
        self, http: httpx.AsyncClient, people: int, ports: Sequence[int] = (), **settings: object
    ) -> None:
        """The people take turns at the `ports`, if there are several nodes."""
        tokens = [codes.new_token() for _ in range(people)]
        made = await ask_for_room(http, tokens[0], deals=None, **settings)
        path = f"/api/rooms/{made.raise_for_status().json()['code']}/socket"
        for token, port in zip(tokens, itertools.cycle(ports or [http.base_url.port or 0])):
            seat = await self.connect(port, path)
            seat.send(json.dumps({"type": "hello", "token": token, "name": "Player"}).encode())
            await self._until(lambda: self.seats[-1].seq)
        self.seats[0].send(b'{"type":"start","id":"start"}')
        await self._until(lambda: all(b'"phase":"playing"' in seat.view for seat in self.seats))

    async def _next_command(self) -> tuple[Seat, bytes]:
        await self._until(self._next_seat)
        seat = cast(Seat, self._next_seat())
        command: Json = {"id": f"{next(_ids):012}"}
        if b'"decision":"' in seat.view:
            deal = from_json(seat.view)["deal"]
            command |= {
                "type": "act",
                "decision": deal["decision"],
                "action": choose(deal["screen"]),
            }
            self._ready.clear()
            if self.fiddles:
                await self._fiddle(seat, command)
        else:
            if not self._ready:
                self.replays.append(
                    seat.view.partition(b'"replay":"')[2].partition(b'"')[0].decode()
                )
            command["type"] = "ready"
            self._ready.append(seat)
        return seat, json.dumps(command).encode()

    async def _fiddle(self, seat: Seat, move: Json) -> None:
        """A preview for each card tapped in Pusoy Dos, or a preview and a draft for each swap."""
        action = move["action"]

        def send(kind: str, **fields: object) -> None:
            seat.send(json.dumps({"type": kind, "id": f"{next(_ids):012}", **fields}).encode())

        for count in range(len(action.get("cards", ()))):
            send("preview", action={**action, "cards": action["cards"][: count + 1]})
        for swap in range(SWAPS if "back" in action else 0):
            middle, back = list(action["middle"]), list(action["back"])
            middle[swap], back[swap] = back[swap], middle[swap]
            draft, seq = {**action, "middle": middle, "back": back}, seat.seq
            send("preview", action=draft)
            send("draft", decision=move["decision"], action=draft)
            await self._until(lambda seq=seq: all(one.seq > seq for one in self.seats))

    def _next_seat(self) -> Seat | None:
        if any(seat.seq != self.seq for seat in self.seats):
            return None
        if b'"phase":"between"' in self.seats[0].view:
            return next((seat for seat in self.seats if seat not in self._ready), None)
        return next((seat for seat in self.seats if b'"decision":"' in seat.view), None)


async def ask_for_room(http: httpx.AsyncClient, token: str, **settings: object) -> httpx.Response:
    body = {"name": "Player", "settings": settings}
    return await http.post("/api/rooms", json=body, headers={"Authorization": f"Bearer {token}"})
