"""Work in the background, and the one sleep that all of it shares."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from math import inf
from typing import Any

log = logging.getLogger(__name__)


class Chores:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._wake_at = inf
        self._woken = asyncio.Event()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())

    async def finish(self) -> None:
        """Wait for all that is under way, and for all that this sets off."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def abandon(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def wake_by(self, moment: float) -> None:
        if moment < self._wake_at:
            self._wake_at = moment
            self._woken.set()

    async def sleep(self, now: float) -> None:
        """Sleep until the earliest moment asked for, or until an earlier one is."""
        self._woken.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._wake_at - now):
                await self._woken.wait()
        self._wake_at = inf
