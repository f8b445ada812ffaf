"""A review as a stream of lines, worked out a step at a time behind the live tables."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncGenerator

from msgspec import json

from pusoy.answers.study import bodies
from pusoy.answers.study.replayable import Replayable
from pusoy.errors import PusoyError
from pusoy.games.shown import Reason
from pusoy.server.common.faults import report
from pusoy.server.live.allowance import Allowance
from pusoy.server.live.thinking import Thinkers

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.5
_LINES = json.Encoder()


async def review_lines(
    thinkers: Thinkers,
    allowance: Allowance,
    address: str,
    deal: Replayable,
    seat: int,
    language: str,
) -> AsyncGenerator[bytes, None]:
    """No step starts until the line before it is taken, so a client that leaves stops the work."""
    entry = deal.entry
    try:
        with allowance.job("heavy", address) as turn:
            job = await thinkers.in_background(
                lambda: entry.require_coach().review(deal.states(), seat, deal.goal, language)
            )
            total, found = len(job.steps), []
            while not (turn.is_set() and thinkers.is_ready(entry, entry.bots.levels[-1])):
                yield _line(bodies.ReviewProgress(done=0, total=total, waiting=True))
                await asyncio.sleep(_POLL_SECONDS)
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


def _line(message: bodies.ReviewLine) -> bytes:
    return _LINES.encode_lines([message])
