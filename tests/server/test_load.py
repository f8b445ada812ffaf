"""The players of benchmarks/load.py, which must keep up with the protocol."""

import asyncio

import httpx
import pytest

from benchmarks.load_clients import GameTable, Tally


@pytest.mark.parametrize("fiddles", [False, True])
def test_an_action_is_timed_until_all_four_seats_have_their_view(server, game, fiddles):
    async def play():
        table = GameTable(Tally())
        async with httpx.AsyncClient(base_url=server, trust_env=False, verify=False) as http:
            await table.open(http, 4, game=game)
        actions, table.fiddles = 0, fiddles
        while len(table.replays) < 2:
            seq = table.seq
            await table.act()
            actions += 1
            assert min(seat.seq for seat in table.seats) > seq
        table.close()
        assert (len(table.tally.delays), table.tally.errors) == (actions, [])

    asyncio.run(asyncio.wait_for(play(), 60))
