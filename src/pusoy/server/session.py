"""One client's socket, from its hello to its close."""

from __future__ import annotations

import asyncio
import logging
import re
from collections.abc import Awaitable, Hashable
from typing import TypeVar

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from pusoy.errors import PusoyError
from pusoy.server import codes, commands, decide, messages, network
from pusoy.server.connection import Connection
from pusoy.server.faults import report
from pusoy.server.hub import Hub
from pusoy.server.inputs import read_json, validate
from pusoy.server.pages import client_version
from pusoy.server.protocols import transport_of
from pusoy.server.room import Room
from pusoy.server.study.hints import advise
from pusoy.text import LANGUAGES

T = TypeVar("T")
log = logging.getLogger(__name__)

SOCKET_PATH = "/api/rooms/{code}/socket"
_SOCKET_PATH = re.compile(SOCKET_PATH.format(code="([^/]+)"))
_FLOOD = 100
"""Messages in a row refused for coming too fast, after which the socket is closed."""
_FAREWELL_SECONDS = 2


class Sockets:
    """Takes rooms' sockets before the router, whose layers would stay in memory for each one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _SOCKET_PATH.fullmatch(scope["path"]) if scope["type"] == "websocket" else None
        if path is None:
            return await self._app(scope, receive, send)
        transport = transport_of(scope)
        try:
            await receive()
            await send({"type": "websocket.accept"})
            await _Session(scope, receive, transport).run(path[1])
            if not transport.is_closing():
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await send({"type": "websocket.close"})
        except (OSError, RuntimeError):  # the client is not reading, or uvicorn has closed it
            transport.abort()
        return None


class _Ended(Exception):
    """One side has closed the socket."""


class _Session:
    def __init__(self, scope: Scope, receive: Receive, transport: asyncio.Transport) -> None:
        self._request = HTTPConnection(scope)
        self._next_message = receive
        self._hub: Hub = scope["app"].state.hub
        self._address = network.client_address(self._request)
        self._connection = Connection(transport, self._hub.config.limits.outbox_bytes, self._wake)
        self._patience = asyncio.timeout(self._hub.config.waits.hello)
        """Runs out if no hello comes. After that, only when `_wake` makes it."""
        self._may_wake = False

    async def run(self, code: str) -> None:
        try:
            if not self._hub.requests.take(self._address):
                raise PusoyError("too_fast")
            with self._hub.socket_from(self._address):
                async with self._patience:
                    room = await self._greet(code)
                    try:
                        await self._listen(room)
                    finally:
                        room.disconnect(self._connection)
        except _Ended:
            pass
        except PusoyError as error:
            self._connection.close(error)
        except Exception as error:
            if self._patience.expired():  # unless `_wake` ended it, and it is closed already
                self._connection.close(PusoyError("hello_late"))
            else:
                report(log, "A connection failed", error)
                self._connection.close(PusoyError("server_fault"))
        finally:
            self._connection.close()

    def _wake(self) -> None:
        """End a wait for the client or for a hint, but never a write."""
        if self._may_wake:
            self._patience.reschedule(0)

    async def _unless_closed(self, waiting: Awaitable[T]) -> T:
        self._may_wake = True
        try:
            result = await waiting
        finally:
            self._may_wake = False
        if self._connection.is_closed:
            raise _Ended
        return result

    async def _receive(self) -> str | bytes:
        if self._connection.is_closed:
            raise _Ended
        message = await self._unless_closed(self._next_message())
        if message["type"] == "websocket.disconnect":
            raise _Ended
        return message.get("text") or message.get("bytes") or ""

    async def _greet(self, code: str) -> Room:
        config, connection = self._hub.config, self._connection
        raw = await self._receive()
        self._patience.reschedule(None)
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
        link, is_local = network.room_link(self._request, config, room.code)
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
            in_time = await self._answer(room, await self._receive(), sender)
            flood = 0 if in_time else flood + 1
        raise PusoyError("too_fast")

    async def _answer(self, room: Room, raw: str | bytes, sender: Hashable) -> bool:
        """Deal with one message, and say whether it kept to the rate."""
        connection, in_time = self._connection, self._hub.messages.take(sender)
        id, message, seq = None, None, room.state.seq
        try:
            data = read_json(raw)
            id = data["id"][:40] if isinstance(data.get("id"), str) else None
            if not in_time:
                raise PusoyError("too_fast")
            message = validate(commands.CLIENT_MESSAGE, data)
            if message.type == "hello":
                raise PusoyError("hello_again")
            if message.type == "ping":
                connection.acknowledge(message.id)
            elif message.type == "preview":
                connection.send(self._preview(room, message))
            elif message.type == "hint":
                connection.send(await self._unless_closed(self._hint(room, message, sender)))
            else:
                self._check_rate(message, sender)
                await room.command(connection, message)
                if room.state.seq == seq:  # sent before: the sender may have missed what came of it
                    room.show(only=connection)
        except PusoyError as error:
            connection.refuse(id, error)
            if isinstance(message, commands.Act):
                room.show(only=connection)
        if room.state.seq == seq:  # it never waited, and one backlog must not shut out the others
            await asyncio.sleep(0)
        return in_time

    def _check_rate(self, command: commands.Command, sender: Hashable) -> None:
        if command.type in ("say", "rename") and not self._hub.chat.take(sender):
            raise PusoyError("chat_too_fast")
        if command.type == "sit" and not self._hub.chat.take((sender, "sit")):
            raise PusoyError("too_fast")

    def _preview(self, room: Room, question: commands.AskPreview) -> messages.Previewed:
        entry = room.state.entry
        deal, seat = decide.own_seat(room.state, self._connection.member)
        action = entry.game.parse_action(question.action)
        view = entry.game.view(deal.state, seat)
        preview = entry.table.preview(view, action, self._connection.language)
        return messages.Previewed(id=question.id, preview=preview)

    async def _hint(
        self, room: Room, question: commands.AskHint, sender: Hashable
    ) -> messages.Hinted:
        member, language = self._connection.member, self._connection.language
        advice = await advise(self._hub, room.state, member, question.topic, language, sender)
        return messages.Hinted(id=question.id, advice=advice)
