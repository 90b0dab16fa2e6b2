"""`facedown run`: the desk and its platforms, until a signal stops them."""

import asyncio
import logging
from collections.abc import Sequence
from time import monotonic

from bot.chat.platform import Adapter, CannotStart, Desk
from bot.games.registry import games
from bot.program.lifetime import until_one_ends
from bot.settings import Settings
from bot.tables.desk import open_desk

log = logging.getLogger(__name__)

FIRST_BACKOFF = 1.0
MAX_BACKOFF = 120.0


async def serve(settings: Settings, adapters: Sequence[Adapter]) -> None:
    async with open_desk(settings.facedown_db, games(settings.facedown_decks), adapters) as desk:
        await until_one_ends(desk.run(), *(keep_running(adapter, desk) for adapter in adapters))


async def keep_running(adapter: Adapter, desk: Desk) -> None:
    """An adapter outlasts outages by itself. This is for its bugs, which must stop nothing else."""
    backoff = FIRST_BACKOFF
    while True:
        began = monotonic()
        try:
            await adapter.run(desk)
        except CannotStart:
            raise
        except Exception:
            log.exception("The %s adapter crashed, and will be started again", adapter.name)
        desk.down(adapter.name)
        if monotonic() - began > MAX_BACKOFF:
            backoff = FIRST_BACKOFF
        await asyncio.sleep(backoff)
        backoff = min(2 * backoff, MAX_BACKOFF)
