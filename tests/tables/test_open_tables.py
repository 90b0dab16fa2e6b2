"""The ids of open tables that are kept in memory must be those in the database."""

import asyncio
from dataclasses import dataclass

import pytest

from bot.app import migrations
from bot.store.database import open_database
from bot.store.tables import TableStore


@dataclass(frozen=True)
class Record:
    id: int
    over: bool = False
    game: str = "game"

    def lookup_keys(self):
        return {("ann", not self.over)}


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "test.db", migrations([])) as db:
        yield db


async def save(db, store, before, table):
    await db.commit(*store.writes(before, table, 1), then=lambda: store.saved(before, table))


async def test_tables_are_found_after_a_crowd_has_pushed_their_key_out_of_memory(db):
    store = TableStore(db, {"game": Record})
    await save(db, store, None, Record(1))
    assert await store.open_by("ann") == [Record(1)]
    await store.load_open([f"stranger {number}" for number in range(10_000)])
    await save(db, store, None, Record(2))
    assert await store.open_by("ann") == [Record(1), Record(2)]
    await save(db, store, Record(1), Record(1, over=True))
    assert await store.open_by("ann") == [Record(2)]


async def test_a_read_that_a_commit_overtakes_is_not_remembered(db, monkeypatch):
    store = TableStore(db, {"game": Record})
    await save(db, store, None, Record(1))
    read, committed, rows = asyncio.Event(), asyncio.Event(), db.rows

    async def slow_rows(*query):
        found = await rows(*query)
        read.set()
        await committed.wait()
        return found

    monkeypatch.setattr(db, "rows", slow_rows)
    finding = asyncio.ensure_future(store.open_by("ann"))
    await read.wait()
    await save(db, store, Record(1), Record(1, over=True))
    await save(db, store, None, Record(2))
    committed.set()
    assert await finding == await store.open_by("ann") == [Record(2)]


async def test_a_thousand_tables_in_play_are_not_read_again(db):
    store = TableStore(db, {"game": Record})
    tables = [Record(number) for number in range(1, 1001)]
    await asyncio.gather(*(save(db, store, None, table) for table in tables))
    assert all([await store.get(table.id) is table for table in tables])
