"""The stored tables, the index that finds them, and a cache of those in use."""

import logging
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Generic, Protocol, TypeVar

from cachetools import LRUCache

from bot.store.database import Database, Statement
from bot.store.serialisation import Unreadable, from_json, to_json

log = logging.getLogger(__name__)

PARKED = 0
"""The alarm of a table that is waiting for a platform to come back."""
CACHED = 1024
"""Tables kept in memory: enough for a thousand in play. A quiz for two takes 12 kB."""


class Storable(Protocol):
    """What the store needs to know of a table."""

    @property
    def id(self) -> int: ...

    @property
    def game(self) -> str: ...

    def lookup_keys(self) -> set[tuple[str, bool]]:
        """What it is found by, each with whether it counts as open for that key."""


Record = TypeVar("Record", bound=Storable)


class TableStore(Generic[Record]):
    """Reads and writes tables, and finds them by a person, a chat or an invitation's code."""

    def __init__(self, db: Database, types: Mapping[str, type[Record]]) -> None:
        """`types` has the record's type for each game."""
        self._db = db
        self._types = types
        self._cache: LRUCache[int, Record] = LRUCache(CACHED)
        self._open: LRUCache[str, frozenset[int]] = LRUCache(8192)
        self._changed_during: dict[object, set[str]] = {}
        """For each read of `load_open` that is under way, the keys that have changed meanwhile."""
        self.ids: Iterator[int] = count(1)

    async def load(self) -> None:
        # Not max(id): an old button must never reach a new table.
        last = await self._db.value("SELECT seq FROM sqlite_sequence WHERE name = 'tables'")
        self.ids = count((last or 0) + 1)

    async def load_open(self, keys: Collection[str]) -> None:
        """Bring the ids of these keys' open tables into memory, as every message asks for them."""
        sql = """SELECT value, (SELECT json_group_array(table_id) FROM lookup_keys
            WHERE lookup_keys.key = value AND open = 1) FROM json_each(?)"""
        while keys := [key for key in keys if self._open.get(key) is None]:
            changed = self._changed_during[read := object()] = set()
            try:
                rows = await self._db.rows(sql, to_json(keys))
            finally:
                del self._changed_during[read]
            for key, ids in rows:
                if key not in changed:  # Its row may be from before that commit: read it again.
                    self._open.setdefault(key, from_json(ids, frozenset[int]))
            keys = changed.intersection(keys)

    def open_at(self, key: str) -> frozenset[int]:
        """The ids of a key's open tables, after `load_open`."""
        return self._open.get(key, frozenset())

    async def get(self, table_id: int) -> Record | None:
        if table := self._cache.get(table_id):
            return table
        sql = "SELECT game, record FROM tables WHERE id = ?"
        for game, record in await self._db.rows(sql, table_id):
            # A newer one may have been cached during the read.
            return self._cache.setdefault(table_id, from_json(record, self._types[game]))
        return None

    async def ids_by(self, key: str, *, open: bool = True) -> list[int]:
        """The tables of a person's id, a chat's key or an invitation's code, oldest first."""
        sql = "SELECT table_id FROM lookup_keys WHERE key = ? AND open = ? ORDER BY table_id"
        return await self._db.column(sql, key, open)

    async def open_ids(self) -> list[int]:
        return await self._db.column("SELECT DISTINCT table_id FROM lookup_keys WHERE open")

    async def open_by(self, key: str) -> list[Record]:
        await self.load_open([key])
        tables = []
        for table_id in sorted(self.open_at(key)):
            try:
                tables.append(await self.get(table_id))
            except Unreadable:  # It must not keep its players from their other tables.
                log.error("The record of table %s cannot be read", table_id)
        return [table for table in tables if table]

    async def next_alarms(self, limit: int) -> list[tuple[int, float]]:
        """Table ids with their alarms, soonest first."""
        sql = "SELECT id, alarm FROM tables WHERE alarm > ? ORDER BY alarm LIMIT ?"
        return await self._db.rows(sql, PARKED, limit)

    async def keys_by_alarm(self, limit: int) -> list[tuple[str, float]]:
        """The lookup keys of the `limit` soonest tables, each with its soonest alarm."""
        # CROSS keeps SQLite from walking all the keys to find these few tables.
        return await self._db.rows(
            """SELECT key, min(alarm) FROM (SELECT id, alarm FROM tables ORDER BY alarm LIMIT ?)
            CROSS JOIN lookup_keys ON table_id = id WHERE open GROUP BY key ORDER BY 2""",
            limit,
        )

    def writes(self, before: Record | None, table: Record, alarm: float) -> list[Statement]:
        """The statements that store a table. Call `saved` once they are committed."""
        store = """INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET record = excluded.record, alarm = excluded.alarm"""
        drop = "DELETE FROM lookup_keys WHERE key = ? AND open = ? AND table_id = ?"
        add = "INSERT INTO lookup_keys VALUES (?, ?, ?)"
        old, new = before.lookup_keys() if before else set(), table.lookup_keys()
        return [
            (store, (table.id, table.game, to_json(table), alarm)),
            *((drop, (*key, table.id)) for key in old - new),
            *((add, (*key, table.id)) for key in new - old),
        ]

    def saved(self, before: Record | None, table: Record) -> None:
        self.cache(table)
        new = table.lookup_keys()
        for key, open in new ^ before.lookup_keys() if before else new:
            for changed in self._changed_during.values():
                changed.add(key)
            if open and (ids := self._open.get(key)) is not None:
                self._open[key] = ids | {table.id} if (key, open) in new else ids - {table.id}

    def cache(self, table: Record) -> None:
        self._cache[table.id] = table

    async def set_alarm(self, table_id: int, alarm: float) -> None:
        await self._db.commit(("UPDATE tables SET alarm = ? WHERE id = ?", (alarm, table_id)))

    async def wake(self, now: float, ahead: float) -> None:
        """Make the parked tables due now, and those that would be within `ahead` seconds."""
        sql = "UPDATE tables SET alarm = ? WHERE alarm = ? OR alarm BETWEEN ? AND ?"
        await self._db.commit((sql, (now, PARKED, now, now + ahead)))

    async def delete(self, table_id: int, *along: Statement) -> None:
        await self._db.commit(
            *along,
            ("DELETE FROM tables WHERE id = ?", (table_id,)),
            ("DELETE FROM slots WHERE table_id = ?", (table_id,)),
        )
        self._cache.pop(table_id, None)
