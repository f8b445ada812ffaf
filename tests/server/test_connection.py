"""The frames that a connection writes, read back by the websockets library."""

import json

import pytest
from websockets.protocol import CLIENT, Protocol

from pusoy.errors import PusoyError
from pusoy.server.connection import Connection


class Wire:
    """A transport whose peer takes nothing."""

    def __init__(self, outbox_bytes=10**6):
        self.writes, self.closes = [], []
        self.write = self.writes.append
        self.connection = Connection(self, outbox_bytes, lambda: self.closes.append(True))

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return sum(map(len, self.writes))

    def messages(self):
        client = Protocol(CLIENT)
        client.receive_data(b"".join(self.writes))
        assert client.parser_exc is None
        return [json.loads(frame.data) for frame in client.events_received()]


@pytest.mark.parametrize("size", [2, 125, 126, 127, 65_535, 65_536, 200_000])
def test_a_message_of_any_size_is_one_frame(size):
    wire, text = Wire(), "x" * (size - 2)
    for _ in range(2):
        wire.connection.send_json(json.dumps(text).encode())
    assert wire.messages() == [text, text]


def test_an_acknowledgement_that_waits_goes_once_before_whatever_is_next():
    wire = Wire()
    wire.connection.acknowledge("a", with_next=True)
    wire.connection.send_json(b"1")
    wire.connection.acknowledge("b", with_next=True)
    wire.connection.close(PusoyError("left"))
    first, state, second, farewell = wire.messages()
    assert (first, state, second["id"]) == ({"type": "ack", "id": "a"}, 1, "b")
    assert (farewell["reason"]["code"], len(wire.writes)) == ("left", 2)


def test_nothing_follows_the_farewell_to_a_slow_client():
    wire = Wire(outbox_bytes=100)
    for _ in range(50):
        wire.connection.send_json(b"12345678")
    wire.connection.close(PusoyError("removed"))
    *sent, farewell = wire.messages()
    assert (sent, wire.closes) == ([12345678] * 10, [True])
    assert (farewell["reason"]["code"], farewell["retry"]) == ("too_slow", True)
