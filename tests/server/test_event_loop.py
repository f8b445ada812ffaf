import asyncio
import socket

import pytest

from pusoy.server.runtime.event_loop import accept_next


def test_an_aborted_connection_is_passed_over_until_the_listener_closes():
    outcomes = [OSError(), ConnectionAbortedError(), "a player", OSError()]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(accept_next(accept, listener)) == "a player"
    with pytest.raises(OSError, match=r"^$"):
        asyncio.run(accept_next(accept, listener))
