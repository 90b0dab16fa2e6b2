"""Heavy work, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from bot.chat import heap

Params = ParamSpec("Params")
Result = TypeVar("Result")


class Worker:
    """One thread for one kind of work: a burst queues up, and leaves the other kinds their share.

    More threads would only take turns at the GIL, each with its own work in memory.
    """

    def __init__(self, name: str, *, tidy: bool = False) -> None:
        """A `tidy` one gives back the memory that each job took, at a small cost to the next."""
        self._tidy = tidy
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._jobs = 0

    async def do(
        self, work: Callable[Params, Result], /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Result:
        """The work is done in the language that is being spoken."""
        call = partial(copy_context().run, work, *args, **kwargs)
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, call)
        finally:
            self._jobs -= 1
            if self._tidy:
                self._thread.submit(heap.trim)

    def do_if_idle(self, work: Callable[[], object]) -> None:
        """Start work that nobody waits for, and whose result or failure is dropped."""
        if not self._jobs:
            self._thread.submit(work)
