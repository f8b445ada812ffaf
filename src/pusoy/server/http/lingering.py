"""Letting a client finish sending a body that has already been refused.

A connection that is closed with bytes unread is reset, and its client never sees the answer.
"""

from __future__ import annotations

import asyncio
import contextlib

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send


def lingering(scope: Scope, receive: Receive, send: Send, seconds: float) -> tuple[Receive, Send]:
    """The whole answer goes at once, but ends only when the rest of the body is thrown away."""
    headers = Headers(scope=scope)
    has_more = headers.get("content-length", "0") != "0" or "transfer-encoding" in headers

    async def read() -> Message:
        nonlocal has_more
        message = await receive()
        has_more = message.get("more_body", False)
        return message

    async def write(message: Message) -> None:
        if has_more and message["type"] == "http.response.body" and not message.get("more_body"):
            await send({**message, "more_body": True})
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while has_more:
                        await read()
            message = {"type": "http.response.body"}
        await send(message)

    return read, write
