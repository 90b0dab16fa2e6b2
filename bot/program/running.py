"""`facedown run`: the desk and its platforms, until a signal stops them."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from bot.chat.backoff import Backoff
from bot.chat.platform import Adapter, CannotStart, Desk
from bot.games.registry import games
from bot.program.lifetime import until_one_ends
from bot.program.tuning import keep_tidy
from bot.settings import Settings
from bot.store.schema import HEARTBEAT
from bot.tables.desk import open_desk

log = logging.getLogger(__name__)

FIRST_BACKOFF = 1.0
MAX_BACKOFF = 120.0


async def serve(settings: Settings, adapters: Sequence[Adapter]) -> None:
    async with open_desk(settings.facedown_db, games(settings.facedown_decks), adapters) as desk:
        if settings.facedown_metrics:
            from bot.program.metrics import MeteredDesk

            desk = MeteredDesk(desk.hall, settings.facedown_metrics)
        keep_tidy()
        for game in desk.hall.games.values():
            desk.hall.chores.spawn(desk.hall.think(game.warm_up))
        try:
            await until_one_ends(desk.run(), *(keep_running(each, desk) for each in adapters))
        except asyncio.CancelledError:
            log.info("Stopping")
            raise
        finally:
            with suppress(sqlite3.Error):  # Left there, it goes stale by itself.
                await desk.hall.db.commit(("DELETE FROM pulses WHERE platform = ?", (HEARTBEAT,)))


async def keep_running(adapter: Adapter, desk: Desk) -> None:
    """An adapter outlasts outages by itself. This is for its bugs, which must stop nothing else."""
    backoff = Backoff(FIRST_BACKOFF, MAX_BACKOFF)
    while True:
        try:
            await adapter.run(desk)
        except CannotStart:
            raise
        except Exception:
            log.exception("The %s adapter crashed, and will be started again", adapter.name)
        desk.down(adapter.name)
        await backoff.wait()
