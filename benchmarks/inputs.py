"""Inputs through the tables and the store, durably committed, at 1,000 tables on one core."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from time import perf_counter

import aiosqlite

from benchmarks.bare import Bare, bare_app
from benchmarks.figures import row, verdict
from engines.blackbox import SQUARE
from engines.pensum.judging import warm_up
from tests.support import quiz

TABLES = range(1, 1001)


async def run(folder: Path, quick: bool) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # Threads started later inherit it.
    quiz.games_with_deck(folder, topics=300)
    warm_up()
    row("", "inputs", "a second")
    rates = []
    for name, game in (("Black Box+: rays", rays), ("Pensum: questions and answers", answers)):
        async with bare_app(folder / f"{game.__name__}.db", folder / "decks") as bare:
            rates.append(await timed(name, bare, await game(bare, quick)))
            record = await bare.app.db.value("SELECT record FROM tables")
    await baseline(folder / "baseline.db", record)
    verdict(f"1,000 a second ({min(rates):,.0f})", min(rates) >= 1000)


Player = Callable[[int], Awaitable[None]]


async def rays(bare: Bare, quick: bool) -> Player:
    await asyncio.gather(*(bare.type(user, "/blackbox") for user in TABLES))

    async def fire(user: int) -> None:
        for port in Random(user).sample(SQUARE.ports, 3 if quick else 8):
            await bare.type(user, f"/ray {port}")

    return fire


async def answers(bare: Bare, quick: bool) -> Player:
    """Two players to a table. Each is right twice, then makes a typo, and then is wrong."""

    async def sit_down(table: int) -> None:
        for seat, line in ((0, "/pensum slow deck=sample"), (1, "/join"), (0, "/begin")):
            await bare.type(2 * table + seat, line, group=-table)

    await asyncio.gather(*map(sit_down, TABLES))

    async def answer(table: int) -> None:
        for player in (2 * table, 2 * table + 1)[: 1 if quick else 2]:
            for text in ("Copenhagen", "jupiter", "Motzart", f"about {player} km"):
                await bare.ask(player, "/next")  # A question that is answered unsent is dropped.
                await bare.type(player, text)

    return answer


async def timed(name: str, bare: Bare, player: Player) -> float:
    """The time includes sending the posts and striking them. Refused inputs are not counted."""
    await bare.app.settle()
    before, start = bare.inputs - bare.refusals, perf_counter()
    await asyncio.gather(*map(player, TABLES))
    await bare.app.settle()
    moves = bare.inputs - bare.refusals - before
    rate = moves / (perf_counter() - start)
    row(name, f"{moves:,}", f"{rate:,.0f}")
    return rate


async def baseline(path: Path, record: str) -> None:
    async with aiosqlite.connect(path) as db:
        await db.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
            CREATE TABLE tables (id INTEGER PRIMARY KEY, record TEXT)"""
        )
        start = perf_counter()
        for table in TABLES:
            await db.execute("REPLACE INTO tables VALUES (?, ?)", (table, record))
            await db.commit()
        rate = len(TABLES) / (perf_counter() - start)
    row("aiosqlite alone, a commit for each", f"{len(TABLES):,}", f"{rate:,.0f}")
