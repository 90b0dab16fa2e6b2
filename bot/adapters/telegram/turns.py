"""Keeps work in order where order matters, and side by side elsewhere."""

import asyncio
from collections.abc import Hashable


class Turn:
    """A place in one queue. It is taken at once, so that the order is that of the calls."""

    def __init__(self, queues: dict[Hashable, "Turn"], key: Hashable) -> None:
        self._queues, self._key = queues, key
        self._over = asyncio.Event()
        self._after = queues[key]._over if key in queues else None
        queues[key] = self

    async def come(self) -> None:
        if self._after:
            await self._after.wait()

    def end(self) -> None:
        self._over.set()
        if self._queues.get(self._key) is self:
            del self._queues[self._key]


Queues = dict[Hashable, Turn]
"""The last turn in each queue that is not empty."""
