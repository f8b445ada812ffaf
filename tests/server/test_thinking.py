import asyncio
import threading
import time
from types import SimpleNamespace

from pusoy.server.live.thinking import Thinkers


def burn(effort):
    until = time.thread_time() + 0.02
    while time.thread_time() < until:
        pass


def with_the_slow_lane_held(check):
    """Await `check(thinkers, release)` while one slow job holds the only slow thread."""

    async def run():
        thinkers, release = Thinkers(workers=1), threading.Event()
        for _ in range(2):
            await thinkers.think(burn, "master")
        await thinkers.think(burn, "easy")  # its first move imports it
        await asyncio.gather(*(thinkers.think(lambda _: None, "easy") for _ in range(20)))
        held = asyncio.create_task(thinkers.think(lambda _: release.wait(20), "master"))
        await asyncio.sleep(0)
        try:
            await asyncio.wait_for(check(thinkers, release), 10)
        finally:
            release.set()
            await held
            thinkers.close()

    asyncio.run(run())


def test_a_cheap_bot_or_a_timeout_does_not_queue_behind_slow_ones():
    async def check(thinkers, _):
        assert await thinkers.think(lambda effort: effort, "easy") == 1
        assert await thinkers.think(lambda _: "pass") == "pass"

    with_the_slow_lane_held(check)


def test_a_queue_makes_bots_think_less_until_it_is_gone():
    async def check(thinkers, release):
        queue = asyncio.gather(*(thinkers.think(lambda effort: effort, "master") for _ in range(9)))
        await asyncio.sleep(0)
        release.set()
        assert (await queue)[0] <= 1 / 9
        assert await thinkers.think(lambda effort: effort, "master") == 1

    with_the_slow_lane_held(check)


def test_a_background_step_gives_way_to_a_bot_that_came_later():
    async def check(thinkers, release):
        order = []
        step = asyncio.create_task(thinkers.in_background(lambda: order.append("review")))
        await asyncio.sleep(0)
        move = asyncio.create_task(thinkers.think(lambda _: order.append("bot"), "master"))
        await asyncio.sleep(0)
        release.set()
        await asyncio.gather(step, move)
        assert order == ["bot", "review"]

    with_the_slow_lane_held(check)


def test_a_background_step_is_not_starved():
    async def run():
        thinkers = Thinkers(workers=1)

        async def keep_busy():
            while True:
                await thinkers.think(burn, "master")

        bots = [asyncio.create_task(keep_busy()) for _ in range(3)]
        await asyncio.sleep(0)
        assert await asyncio.wait_for(thinkers.in_background(lambda: "done"), 10) == "done"
        for bot in bots:
            bot.cancel()
        thinkers.close()

    asyncio.run(run())


def test_a_busy_event_loop_makes_bots_think_less(monkeypatch):
    clock = SimpleNamespace(wall=0, cpu=0)
    told = SimpleNamespace(monotonic=lambda: clock.wall, thread_time=lambda: clock.cpu)
    monkeypatch.setattr("pusoy.server.live.thinking.time", told)

    async def efforts():
        thinkers, found = Thinkers(workers=1), []
        for share_of_a_core in (0, 0.1, 0.45, 0.9, 0.1):
            clock.wall, clock.cpu = clock.wall + 1, clock.cpu + share_of_a_core
            found.append(round(await thinkers.think(lambda effort: effort), 2))
        thinkers.close()
        return found

    assert asyncio.run(efforts()) == [1, 1, 0.5, 0.02, 1]
