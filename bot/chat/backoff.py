"""Pauses between the starts of something that keeps failing."""

import asyncio
from time import monotonic


class Backoff:
    """Each pause is twice the last, until a start has lasted longer than the `longest`."""

    def __init__(self, first: float, longest: float) -> None:
        self._first = self._next = first
        self._longest = longest
        self._began = monotonic()

    async def wait(self) -> None:
        if monotonic() - self._began > self._longest:
            self._next = self._first
        await asyncio.sleep(self._next)
        self._next = min(2 * self._next, self._longest)
        self._began = monotonic()
