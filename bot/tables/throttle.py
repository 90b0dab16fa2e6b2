"""Sliding windows that keep a count within a rate."""

from collections import deque

from bot.chat.platform import Rate
from bot.store.recent import Recent


class Throttle:
    """One window for each key. With no rate, nothing ever waits."""

    def __init__(self, rate: Rate | None) -> None:
        self._rate = rate
        self._windows: Recent[str, deque[float]] = Recent(4_000)

    def free_at(self, key: str, share: float = 1) -> float:
        """When one more would keep the count within that share of the rate."""
        window = self._windows.get(key)
        if self._rate is None or window is None:
            return 0
        allowed = max(1, int(self._rate.count * share))
        return window[-allowed] + self._rate.seconds if len(window) >= allowed else 0

    def spend(self, key: str, now: float) -> None:
        if self._rate is None:
            return
        window = self._windows.get(key) or self._windows.put(key, deque(maxlen=self._rate.count))
        window.append(now)
