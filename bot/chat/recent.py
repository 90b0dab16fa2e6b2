"""A cache of bounded size, so that memory stays flat however long the bot runs."""

from collections import OrderedDict
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._values: OrderedDict[Key, Value] = OrderedDict()

    def __len__(self) -> int:
        return len(self._values)

    def get(self, key: Key) -> Value | None:
        if key in self._values:
            self._values.move_to_end(key)
        return self._values.get(key)

    def put(self, key: Key, value: Value) -> Value:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > self._size:
            self._values.popitem(last=False)
        return value

    def offer(self, key: Key, value: Value) -> Value:
        """Keep a value that was just read, unless a newer one was put during the read."""
        return self.put(key, self._values.get(key, value))

    def drop(self, key: Key) -> None:
        self._values.pop(key, None)
