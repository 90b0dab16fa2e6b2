"""One life of the process, and its disk.

The SQL is real, but runs without threads, so that the seed alone decides which task goes next.
"""

import asyncio
import sqlite3
from math import inf

MOMENTS = ("before a commit", "after a commit", "before a send", "after a send")
SPINNING = 1500
"""Commits at one instant that no honest work explains."""


class DiskFull(sqlite3.OperationalError):
    sqlite_errorcode = sqlite3.SQLITE_FULL


class Life:
    """It ends the `fuse`th time that it passes `moment`."""

    def __init__(self, random, moment=None, fuse=inf):
        self.random = random
        self.moment = moment
        self.fuse = fuse
        self.ended = asyncio.Event()
        self.connections = []

    def end(self):
        """No clean-up of the bot's can reach the disk or a platform after this."""
        self.ended.set()
        for connection in self.connections:
            connection.close()

    async def dawdle(self):
        for _ in range(self.random.choice((0, 0, 1, 1, 2, 12))):
            await asyncio.sleep(0)
        if self.ended.is_set():
            raise asyncio.CancelledError

    async def passing(self, moment):
        await self.dawdle()
        self.fuse -= moment == self.moment
        if self.fuse <= 0:
            self.end()
            raise asyncio.CancelledError


class Disk:
    def __init__(self, ledger):
        self.ledger = ledger
        self.room = inf
        """Commits until it is full."""
        self._instant = 0, 0

    def take(self):
        if self.room <= 0:
            self.ledger.uptime.fail("disk")
            raise DiskFull("database or disk is full")
        self.room -= 1
        at, commits = self._instant
        self._instant = self.ledger.now(), commits + 1 if at == self.ledger.now() else 1
        self.ledger.require(commits < SPINNING, "stalled", "a timer spins")

    def clear(self):
        self.room = inf
        self.ledger.uptime.mend("disk")


class Connection:
    """As much of aiosqlite's as the store uses."""

    def __init__(self, path, life, disk):
        self._db = sqlite3.connect(path)
        self._life = life
        self._disk = disk
        self._written = []
        life.connections.append(self._db)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        self._db.close()

    async def execute_fetchall(self, sql, values=()):
        await self._life.dawdle()
        rows = self._db.execute(sql, values).fetchall()
        await self._life.dawdle()
        return rows

    execute = execute_fetchall

    async def executescript(self, script):
        # Only a power cut could tell the difference, and waiting for the disk takes long.
        self._db.executescript(script.replace("synchronous = FULL", "synchronous = OFF"))

    async def executemany(self, sql, values):
        await self._life.dawdle()
        self._db.executemany(sql, values)
        self._written += [(sql, row) for row in values]

    async def commit(self):
        await self._life.passing("before a commit")
        if self._written:
            self._disk.take()
        self._db.commit()
        written, self._written = self._written, []
        self._disk.ledger.committed(written)
        await self._life.passing("after a commit")

    async def rollback(self):
        await self._life.dawdle()
        self._db.rollback()
        self._written = []


def inline(_executor, work, *args):
    """In place of the loop's `run_in_executor`."""
    done = asyncio.get_running_loop().create_future()
    done.get_loop().call_soon(lambda result: done.done() or done.set_result(result), work(*args))
    return done
