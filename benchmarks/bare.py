"""The tables and the store without a platform, for filling a database or loading it to the full."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random

from bot.app import Application, open_app
from bot.chat.adapter import Delivery, Limits
from bot.chat.incoming import Call, Chat, Incoming, Person
from bot.games.registry import games


class Bare:
    """An adapter that takes every post at once, and draws nothing."""

    name = "telegram"
    ephemeral_replies = False
    limits = Limits()
    app: Application

    def __init__(self) -> None:
        self.inputs = self.refusals = 0
        self._messages = count()
        self._awaited: dict[str, asyncio.Event] = {}

    async def send(self, delivery: Delivery) -> str:
        if delivery.chat.private and (sent := self._awaited.pop(delivery.chat.room, None)):
            sent.set()
        return f"{delivery.chat.group or delivery.chat.room}:{next(self._messages)}"

    async def edit(self, handle: str, delivery: Delivery) -> None:
        pass

    async def delete(self, chat: Chat, handle: str) -> None:
        pass

    async def type(self, user: int, line: str, group: int | None = None) -> None:
        sender = Person(f"{self.name}:{user}", f"Player{user}")
        chat = Chat(self.name, str(group), "") if group else Chat.inbox(sender.id)
        self.inputs += 1
        incoming = Incoming(str(self.inputs), sender, chat, Call.typed(line), self.app.now())
        reply = (await self.app.receive(incoming)).reply
        self.refusals += bool(reply and reply.brief)

    async def ask(self, user: int, line: str) -> None:
        """Type in private, and wait for the post that comes of it."""
        sent = self._awaited[str(user)] = asyncio.Event()
        await self.type(user, line)
        await asyncio.wait_for(sent.wait(), 60)


@asynccontextmanager
async def bare_app(path: Path, decks: Path | None = None) -> AsyncIterator[Bare]:
    bare = Bare()
    async with open_app(path, games(decks), [bare], random=Random(1)) as bare.app:
        await bare.app.platform_up(bare.name)
        yield bare
        await bare.app.settle()
