"""The hall that the tables stand in: everything they share."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from random import Random
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bot.chat.platform import Adapter
from bot.store.database import Database
from bot.tables.alarms import Alarms
from bot.tables.chores import Chores
from bot.tables.game import Game
from bot.tables.outbox.dispatch import Outbox
from bot.tables.preferences import PreferenceBook
from bot.tables.presence import Presence
from bot.tables.shelf import Shelf

Clock = Callable[[], float]
Params = ParamSpec("Params")
Thought = TypeVar("Thought")

# One thread, so that a burst of hints queues up and leaves the rest of the bot its share.
_THINKER = ThreadPoolExecutor(1, thread_name_prefix="thinker")


class Hall:
    def __init__(
        self,
        db: Database,
        games: Sequence[Game[Any]],
        adapters: Sequence[Adapter],
        clock: Clock,
        random: Random,
    ) -> None:
        self.db = db
        self.games = {game.name: game for game in games}
        self.adapters = {adapter.name: adapter for adapter in adapters}
        self.now = clock
        self.random = random
        self.chores = Chores()
        self.shelf = Shelf(db, games)
        self.preferences = PreferenceBook(db)
        self.presence = Presence(db)
        self.outbox = Outbox(self)
        self.alarms = Alarms(self)
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def load(self) -> None:
        await self.shelf.load()
        await self.presence.load()
        await self.outbox.load()

    def lock(self, key: object) -> asyncio.Lock:
        """Taken in this order: a sender's id, a chat, a table's id."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def think(
        self, work: Callable[Params, Thought], /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Thought:
        """Do heavy work off the event loop, in the language that is being spoken."""
        call = partial(copy_context().run, work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(_THINKER, call)
