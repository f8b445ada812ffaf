"""Many callers' errands run as one. A trip to the database costs far more than a row does."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

ErrandT = TypeVar("ErrandT")
ResultT = TypeVar("ResultT")


class Batches(Generic[ErrandT, ResultT]):
    """One batch runs at a time, and takes all that came while the last one ran."""

    def __init__(
        self,
        run: Callable[[Sequence[ErrandT]], Awaitable[Sequence[ResultT | Exception]]],
        busy_seconds: float = 0,
    ) -> None:
        """While errands come thick and fast, batches start at least `busy_seconds` apart."""
        self._run = run
        self._busy_seconds = busy_seconds
        self._errands: list[ErrandT] = []
        self._answers: list[asyncio.Future[ResultT]] = []
        self._running: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()

    def add(self, errand: ErrandT) -> asyncio.Future[ResultT]:
        answer = self._loop.create_future()
        self._errands.append(errand)
        self._answers.append(answer)
        if self._running is None:
            self._running = self._loop.create_task(self._run_all())
        return answer

    async def finish(self) -> None:
        if self._running:
            await self._running

    async def _run_all(self) -> None:
        try:
            while self._errands:
                began, count = time.monotonic(), len(self._errands)
                await self._run_one()
                if count > 1 or self._errands:
                    await asyncio.sleep(began + self._busy_seconds - time.monotonic())
        finally:
            self._running = None

    async def _run_one(self) -> None:
        errands, answers, self._errands, self._answers = self._errands, self._answers, [], []
        try:
            results = await self._run(errands)
        except Exception as error:
            results = [error] * len(errands)
        for answer, result in zip(answers, results, strict=True):
            if answer.cancelled():
                continue
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)
