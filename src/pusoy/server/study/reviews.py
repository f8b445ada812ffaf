"""A review as a stream of lines, worked out a step at a time behind the live tables."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncGenerator

from pusoy.errors import PusoyError
from pusoy.games.shown import Reason, Shown
from pusoy.server.faults import report
from pusoy.server.hub import Hub
from pusoy.server.study import bodies
from pusoy.server.study.allowance import allowance_of
from pusoy.server.study.finished import Finished

log = logging.getLogger(__name__)

_WARM_UP_POLL_SECONDS = 0.5


async def review_lines(
    hub: Hub, address: str, finished: Finished, seat: int, language: str
) -> AsyncGenerator[str, None]:
    """No step starts until the line before it is taken, so a client that leaves stops the work."""
    entry, thinkers, allowance = finished.entry, hub.thinkers, allowance_of(hub)
    coach = entry.coach
    assert coach is not None
    try:
        with allowance.job("heavy", address):
            job = await thinkers.in_background(
                lambda: coach.review(finished.states(), seat, finished.goal, language)
            )
            total, found = len(job.steps), []
            while not thinkers.is_ready(entry, entry.bots.levels[-1]):
                yield _line(bodies.ReviewProgress(done=0, total=total, waiting=True))
                await asyncio.sleep(_WARM_UP_POLL_SECONDS)
            for done, step in enumerate(job.steps):
                yield _line(bodies.ReviewProgress(done=done, total=total, waiting=False))
                found.append(await thinkers.in_background(step))
        yield _line(bodies.ReviewProgress(done=total, total=total, waiting=False))
        yield _line(bodies.Reviewed(review=job.finish(found)))
    except PusoyError as error:
        yield _line(bodies.ReviewRefused(reason=Reason.of(error, language)))
    except Exception as error:
        report(log, "A review failed", error)
        yield _line(bodies.ReviewRefused(reason=Reason.of(PusoyError("server_fault"), language)))


def _line(message: Shown) -> str:
    return message.model_dump_json() + "\n"
