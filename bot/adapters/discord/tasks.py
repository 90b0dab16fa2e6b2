"""What goes on in the background for as long as one connection lasts."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)

Work = Coroutine[Any, Any, None]
Cancel = Callable[[], None]


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[None]] = set()
        self._timers: set[asyncio.TimerHandle] = set()
        self._stopped = False

    def spawn(self, work: Work) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self._done)

    def later(self, seconds: float, job: Callable[[], Work]) -> Cancel:
        def cancel() -> None:
            timer.cancel()
            self._timers.discard(timer)

        def ring() -> None:
            cancel()
            self.spawn(job())

        timer = asyncio.get_running_loop().call_later(seconds, ring)
        self._timers.add(timer)
        return cancel

    async def stop(self) -> None:
        self._stopped = True
        for timer in self._timers:
            timer.cancel()
        for task in self.running:
            task.cancel()
        if self.running:
            await asyncio.wait(self.running)

    def _done(self, task: asyncio.Task[None]) -> None:
        self.running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Could not handle an event", exc_info=task.exception())
