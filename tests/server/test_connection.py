"""A connection's outbox."""

import asyncio
import json

import pytest

from pusoy.errors import PusoyError
from pusoy.room.messages import Ack
from pusoy.server.socket.connection import Connection


def delivered(connection):
    """The messages of a closed connection, which must end by closing its socket."""
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(connection.deliver(send))
    assert sent.pop() == {"type": "websocket.close"}
    return [json.loads(message["text"]) for message in sent]


@pytest.mark.parametrize("size", [2, 125, 126, 127, 65_535, 65_536, 200_000])
def test_a_message_of_any_size_is_sent_whole(size):
    connection, text = Connection(10**6, lambda: None), "ñ" * size
    for _ in range(2):
        connection.send(Ack(text))
    connection.close()
    assert delivered(connection) == [{"type": "ack", "id": text}] * 2


def test_what_was_waiting_goes_in_order_before_the_reason_for_closing():
    connection = Connection(10**6, lambda: None)
    connection.send(Ack("a"))
    connection.refuse("b", PusoyError("stale"))
    connection.close(PusoyError("left"))
    first, second, last = delivered(connection)
    assert (first, second["id"]) == ({"type": "ack", "id": "a"}, "b")
    assert (last["reason"]["code"], last["retry"]) == ("left", False)


def test_nothing_follows_the_reason_given_to_a_slow_client():
    closes = []
    connection = Connection(10 * len('{"type":"ack","id":"a"}'), lambda: closes.append(True))
    for _ in range(50):
        connection.send(Ack("a"))
    connection.close(PusoyError("removed"))
    *sent, last = delivered(connection)
    assert (len(sent), closes) == (10, [True])
    assert (last["reason"]["code"], last["retry"]) == ("too_slow", True)


def test_a_socket_that_fails_closes_its_connection():
    async def send(_):
        raise OSError

    connection = Connection(10**6, lambda: None)
    connection.send(Ack("a"))
    asyncio.run(connection.deliver(send))
    assert connection.is_closed
