"""One client's socket, from its hello to its close."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from pusoy.errors import PusoyError
from pusoy.server import codes, commands, decide, messages, network
from pusoy.server.connection import Connection
from pusoy.server.faults import report
from pusoy.server.hub import Hub
from pusoy.server.inputs import read_json, validate
from pusoy.server.pages import client_version
from pusoy.server.room import Room
from pusoy.server.study.hints import advise
from pusoy.text import LANGUAGES

log = logging.getLogger(__name__)

_FLOOD = 100
"""Messages in a row refused for coming too fast, after which the socket is closed."""
_FAREWELL_SECONDS = 2


async def serve_socket(websocket: WebSocket, code: str, hub: Hub) -> None:
    await websocket.accept()
    connection = Connection(hub.config.limits.outbox_bytes)
    reading = asyncio.create_task(_Session(websocket, connection, hub).run(code))
    writing = asyncio.create_task(_write(websocket, connection))
    closing = asyncio.create_task(connection.closing.wait())
    tasks: list[asyncio.Task[Any]] = [reading, writing, closing]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        reading.cancel()
        if connection.closing.is_set():
            await asyncio.wait([writing], timeout=_FAREWELL_SECONDS)
    finally:
        for task in tasks:
            task.cancel()


async def _write(websocket: WebSocket, connection: Connection) -> None:
    # Starlette raises RuntimeError for a socket that the other side has already closed.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        await connection.deliver(websocket.send_text)
        await websocket.close()


class _Session:
    def __init__(self, websocket: WebSocket, connection: Connection, hub: Hub) -> None:
        self._websocket = websocket
        self._connection = connection
        self._hub = hub
        self._address = network.client_address(websocket)

    async def run(self, code: str) -> None:
        try:
            if not self._hub.requests.take(self._address):
                raise PusoyError("too_fast")
            with self._hub.socket_from(self._address):
                room = await self._greet(code)
                try:
                    await self._listen(room)
                finally:
                    room.disconnect(self._connection)
        except WebSocketDisconnect:
            pass
        except PusoyError as error:
            self._connection.close(error)
        except Exception as error:
            report(log, "A connection failed", error)
            self._connection.close(PusoyError("server_fault"))

    async def _receive(self) -> str | bytes:
        message = await self._websocket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    async def _greet(self, code: str) -> Room:
        config, connection = self._hub.config, self._connection
        try:
            async with asyncio.timeout(config.waits.hello):
                raw = await self._receive()
        except TimeoutError:
            raise PusoyError("hello_late") from None
        hello = validate(commands.CLIENT_MESSAGE, read_json(raw))
        if not isinstance(hello, commands.Hello):
            raise PusoyError("hello_first")
        if hello.language in LANGUAGES:
            connection.language = hello.language
        guest = codes.guest_of(hello.token)
        room = await self._hub.find(self._address, code, guest)
        is_joining = hello.name is not None and room.state.member_of(guest) is None
        if is_joining and not self._hub.joins.take(self._address):
            raise PusoyError("too_many_joins")
        connection.member = await room.arrive(guest, hello)
        link, is_local = network.room_link(self._websocket, config, room.code)
        welcome = messages.Welcome(
            code=room.code,
            member=connection.member,
            link=link,
            link_is_local=is_local,
            version=client_version(),
        )
        room.connect(connection, welcome)
        return room

    async def _listen(self, room: Room) -> None:
        sender, flood = (room.code, self._connection.member), 0
        while flood < _FLOOD:
            raw, id, message = await self._receive(), None, None
            in_time = self._hub.messages.take(sender)
            flood = 0 if in_time else flood + 1
            try:
                data = read_json(raw)
                id = data["id"][:40] if isinstance(data.get("id"), str) else None
                if not in_time:
                    raise PusoyError("too_fast")
                message = validate(commands.CLIENT_MESSAGE, data)
                await self._handle(room, message, sender)
            except PusoyError as error:
                self._connection.refuse(id, error)
                if isinstance(message, commands.Act):
                    room.show(only=self._connection)
            await asyncio.sleep(0)  # a backlog from one client must not shut out the others
        raise PusoyError("too_fast")

    async def _handle(self, room: Room, message: commands.ClientMessage, sender: object) -> None:
        connection = self._connection
        match message:
            case commands.Hello():
                raise PusoyError("hello_again")
            case commands.Ping():
                connection.send(messages.Ack(id=message.id))
            case commands.AskPreview():
                connection.send(self._preview(room, message))
            case commands.AskHint():
                connection.send(await self._hint(room, message, sender))
            case _:
                is_chatter = isinstance(message, commands.Say | commands.Rename)
                if is_chatter and not self._hub.chat.take(sender):
                    raise PusoyError("chat_too_fast")
                if isinstance(message, commands.Sit) and not self._hub.chat.take((sender, "sit")):
                    raise PusoyError("too_fast")
                seq = room.state.seq
                await room.command(connection, message)
                if room.state.seq == seq:  # sent before: the sender may have missed what came of it
                    room.show(only=connection)

    def _preview(self, room: Room, question: commands.AskPreview) -> messages.Previewed:
        entry = room.state.entry
        deal, seat = decide.own_seat(room.state, self._connection.member)
        action = entry.game.parse_action(question.action)
        view = entry.game.view(deal.state, seat)
        preview = entry.preview(view, action, self._connection.language)
        return messages.Previewed(id=question.id, preview=preview)

    async def _hint(
        self, room: Room, question: commands.AskHint, sender: object
    ) -> messages.Hinted:
        member, language = self._connection.member, self._connection.language
        advice = await advise(self._hub, room.state, member, question.topic, language, sender)
        return messages.Hinted(id=question.id, advice=advice)
