"""The players of load.py. They read no more than they need, so that the server sets the pace."""

from __future__ import annotations

import asyncio
import itertools
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

import httpx
from msgspec import Raw, Struct, json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from examples.client import choose

Json = dict[str, Any]
GAMES = ("dos", "chinese")
"""Those that `choose` can play."""
SWAPS = 5
"""Of two cards, before a Pusoy hand is submitted."""
_CONNECT_TIMEOUT = 30
_ids = itertools.count()


class Deal(Struct):
    decision: str | None
    replay: str | None
    screen: Raw


class Message(Struct):
    """The fields of any message that a player needs."""

    type: str
    id: str | None = None
    seq: int = 0
    phase: str = ""
    deal: Deal | None = None


_decode = json.Decoder(Message).decode


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    """For each action, the seconds until every seat had its view."""
    errors: list[str] = field(default_factory=list)


class Seat(asyncio.Protocol):
    """One person's socket. It has no task of its own, as there are thousands."""

    def __init__(self, url: str, on_change: Callable[[str | None], None]) -> None:
        self.state = Message("state")
        self.acked: str | None = None
        self.has_state_since_ack = False
        self.is_open = asyncio.Event()
        self._protocol = ClientProtocol(parse_uri(url))
        self._on_change = on_change

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def connection_lost(self, _: Exception | None) -> None:
        self._on_change("The server closed a socket.")

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.is_open.set()
            elif event.opcode is Opcode.TEXT:
                self._receive(bytes(event.data))
        self._flush()  # the answer to a ping

    def send(self, message: Json) -> None:
        self._protocol.send_text(json.encode(message))
        self._flush()

    def ask(self, type: str, **fields: object) -> str:
        """Send a request, and give its id."""
        id = f"{next(_ids):012}"
        self.send({"type": type, "id": id, **fields})
        return id

    def _receive(self, text: bytes) -> None:
        message = _decode(text)
        if message.type == "state":
            self.state, self.has_state_since_ack = message, True
        elif message.type == "ack":
            self.acked, self.has_state_since_ack = message.id, False
        self._on_change(text.decode() if message.type in ("refused", "closed") else None)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self.transport.write(data)


class Table:
    """People in a match with no end. An action is a move, or saying "ready" for the next deal."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.seats: list[Seat] = []
        self.replays: list[str] = []
        self._ready: list[Seat] = []
        self._is_closed = False
        self._error: str | None = None
        self._changed = asyncio.Event()
        self._awaited: Callable[[], object] = lambda: False

    @property
    def seq(self) -> int:
        return max(seat.state.seq for seat in self.seats)

    async def open(
        self, http: httpx.AsyncClient, people: int, ports: Sequence[int] = (), **settings: object
    ) -> None:
        """The people take turns at the `ports`, if there are several nodes."""
        tokens = [new_token() for _ in range(people)]
        made = await ask_for_room(http, tokens[0], deals=None, **settings)
        path = f"/api/rooms/{made.raise_for_status().json()['code']}/socket"
        for token, port in zip(tokens, itertools.cycle(ports or [http.base_url.port or 0])):
            seat = await self._connect(port, path)
            seat.send({"type": "hello", "token": token, "name": "Player"})
            await self._until(lambda: self.seats[-1].state.seq)
        await self._command(self.seats[0], "start")

    async def act(self, *, page_traffic: bool = False) -> None:
        """With `page_traffic`, first send what a page does while its player makes up their mind."""
        await self._until(self._next_seat)
        seat = cast(Seat, self._next_seat())
        deal = cast(Deal, seat.state.deal)
        if deal.decision:
            action = choose(json.decode(deal.screen))
            kind, fields = "act", {"decision": deal.decision, "action": action}
            self._ready.clear()
            if page_traffic:
                await self._preview_and_draft(seat, deal.decision, action)
        else:
            if not self._ready:
                self.replays.append(cast(str, deal.replay))
            kind, fields = "ready", {}
            self._ready.append(seat)
        began = time.perf_counter()
        await self._command(seat, kind, **fields)
        self.tally.delays.append(time.perf_counter() - began)

    def close(self) -> None:
        self._is_closed = True
        for seat in self.seats:
            seat.transport.close()

    async def _connect(self, port: int, path: str) -> Seat:
        seat = Seat(f"ws://127.0.0.1:{port}{path}", self._on_change)
        await asyncio.get_running_loop().create_connection(lambda: seat, "127.0.0.1", port)
        await asyncio.wait_for(seat.is_open.wait(), _CONNECT_TIMEOUT)
        self.seats.append(seat)
        return seat

    async def _command(self, seat: Seat, type: str, **fields: object) -> None:
        """Wait for the state that follows the ack, and for every other seat to have it too."""
        id = seat.ask(type, **fields)
        await self._until(
            lambda: (
                seat.acked == id
                and seat.has_state_since_ack
                and all(other.state.seq >= seat.state.seq for other in self.seats)
            )
        )

    async def _preview_and_draft(self, seat: Seat, decision: str, action: Json) -> None:
        """A preview for each card tapped in Pusoy Dos, or a preview and a draft for each swap."""
        for count in range(len(action.get("cards", ()))):
            seat.ask("preview", action={**action, "cards": action["cards"][: count + 1]})
        for swap in range(SWAPS if "back" in action else 0):
            middle, back = list(action["middle"]), list(action["back"])
            middle[swap], back[swap] = back[swap], middle[swap]
            draft = {**action, "middle": middle, "back": back}
            seat.ask("preview", action=draft)
            id = seat.ask("draft", decision=decision, action=draft)
            await self._until(lambda id=id: seat.acked == id)

    def _next_seat(self) -> Seat | None:
        if self.seats[0].state.phase == "between":
            return next((seat for seat in self.seats if seat not in self._ready), None)
        return next((s for s in self.seats if s.state.deal and s.state.deal.decision), None)

    async def _until(self, holds: Callable[[], object]) -> None:
        self._awaited = holds
        while not holds():
            if self._error:
                raise RuntimeError(f"A table cannot play on: {self._error}")
            self._changed.clear()
            await self._changed.wait()

    def _on_change(self, error: str | None) -> None:
        if error and not self._is_closed:
            self._error = error
            self.tally.errors.append(error)
        if self._error or self._awaited():
            self._changed.set()


def new_token() -> str:
    """Of the form that the server gives out, which saves a request for each player."""
    return secrets.token_urlsafe(32)


async def ask_for_room(http: httpx.AsyncClient, token: str, **settings: object) -> httpx.Response:
    body = {"name": "Player", "settings": settings}
    return await http.post("/api/rooms", json=body, headers={"Authorization": f"Bearer {token}"})
