"""Many callers' jobs, run as one. A trip to the database costs far more than a row does."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

JobT = TypeVar("JobT")
ResultT = TypeVar("ResultT")


class Batches(Generic[JobT, ResultT]):
    """One batch runs at a time, and takes all that came while the last one ran."""

    def __init__(
        self,
        run: Callable[[Sequence[JobT]], Awaitable[Sequence[ResultT | Exception]]],
        busy_seconds: float = 0,
    ) -> None:
        """While jobs keep coming, batches start at least `busy_seconds` apart."""
        self._run = run
        self._busy_seconds = busy_seconds
        self._jobs: list[JobT] = []
        self._answers: list[asyncio.Future[ResultT]] = []
        self._running: asyncio.Task[None] | None = None

    def add(self, job: JobT) -> asyncio.Future[ResultT]:
        if self._running is None:
            self._running = asyncio.create_task(self._run_all())
        answer = self._running.get_loop().create_future()
        self._jobs.append(job)
        self._answers.append(answer)
        return answer

    async def finish(self) -> None:
        if self._running:
            await self._running

    async def _run_all(self) -> None:
        try:
            while self._jobs:
                began, count = time.monotonic(), len(self._jobs)
                await self._run_one()
                if count > 1 or self._jobs:
                    await asyncio.sleep(began + self._busy_seconds - time.monotonic())
        finally:
            self._running = None

    async def _run_one(self) -> None:
        jobs, answers, self._jobs, self._answers = self._jobs, self._answers, [], []
        try:
            results = await self._run(jobs)
        except Exception as error:
            results = [error] * len(jobs)
        for answer, result in zip(answers, results, strict=True):
            if answer.cancelled():
                continue
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)
