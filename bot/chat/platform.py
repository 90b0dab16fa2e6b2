"""The contract between an adapter and the rest of the bot."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from bot.chat.command import Command
from bot.chat.incoming import Call, Chat, Incoming
from bot.chat.message import Message, Reply


class TryLater(Exception):
    """A rate limit, a server error or a time-out: the same request may succeed later."""

    def __init__(self, seconds: float | None = None) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class MessageGone(Exception):
    """The message can no longer be edited, though a new one could be sent."""


class Unreachable(Exception):
    """A closed inbox, a deleted chat or a missing permission: trying again will not help."""

    def __init__(self, *missing: str) -> None:
        super().__init__(*missing)
        self.missing = missing
        """Permissions, by the platform's own names for them."""


class CannotStart(Exception):
    """A platform refuses the bot. The message names the setting and how to mend it."""


@dataclass(frozen=True)
class Rate:
    count: int
    seconds: float


TOUCHES = Rate(1, 2)


@dataclass(frozen=True)
class Limits:
    overall: Rate | None = None
    """Messages and edits to all chats together."""
    group: Rate | None = None
    """Messages and edits to one group."""
    person: Rate | None = None
    """Inputs from one person."""
    touches: Rate | None = TOUCHES
    """Edits in one chat that only keep a message up to date."""


@dataclass(frozen=True, slots=True)
class Delivery:
    chat: Chat
    message: Message
    nonce: str
    """The same on every try, and at most 25 characters."""
    cause: str = ""
    """The id of the input that it answers, if that came from this chat."""
    silent: bool = False
    """It is to arrive without a sound."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """What became of an input. With neither field set, there is nothing more to say."""

    reply: Reply | None = None
    posted: bool = False
    """A delivery with this input as its `cause` is on its way."""


HeardUntil = Callable[[float], Awaitable[bool]]
"""Whether all that was sent before that moment has been handed over. It is asked until it is."""


class Desk(Protocol):
    """The bot, as an adapter sees it."""

    @property
    def commands(self) -> Mapping[str, Command]: ...

    def now(self) -> float: ...

    @property
    def next_at(self) -> float:
        """Nothing is due before this."""

    async def receive(self, incoming: Incoming) -> Receipt:
        """Handle an input, and return once it is committed or refused. Never raises."""

    async def suggest(self, incoming: Incoming, option: str) -> list[tuple[str, str]]:
        """Up to 25 labels and values for a half-typed option, whose text is in `options`."""

    async def language(self, owner: str, tag: str | None) -> str:
        """For an adapter's own words: a player's or group's choice, or else what `tag` says."""

    def say(self, chat: Chat, message: Message) -> Awaitable[bool]:
        """Queue a reply as an ordinary message, within the chat's rate and with retries.

        It is sent whether or not the result, which tells if it arrived, is awaited.
        """

    def spend(self, chat: Chat) -> None:
        """Count a request that the adapter makes by itself against the chat's rate."""

    async def up(self, platform: str, heard_until: HeardUntil | None = None) -> None:
        """The adapter is connected and has handed over what it missed. Posts and timers go on.

        If its connection can die unnoticed, `heard_until` keeps that from costing anyone a turn.
        """

    def down(self, platform: str) -> None:
        """The adapter has lost touch. Posts and timers of its tables wait, as they do at start."""

    async def awaited(self, platform: str) -> list[tuple[str, float]]:
        """The players whose move it is, each with their deadline, soonest first."""

    async def added(self, incoming: Incoming) -> None:
        """The bot was added to the input's chat."""

    async def removed(self, chat: Chat) -> None:
        """The bot was removed from the chat's group."""

    async def recall(self, owner: str, name: str) -> str | None: ...

    async def recall_all(self, owner: str) -> dict[str, str]: ...

    async def remember(self, owner: str, name: str, value: str | None) -> None:
        """Keep a note durably, or drop it. `owner` is a platform's name or a `Chat.owner`.

        A player's or group's notes are erased with the rest of their data.
        """


class Adapter(Protocol):
    """A platform. Its requests raise `TryLater`, `MessageGone` or `Unreachable`."""

    @property
    def name(self) -> str: ...

    @property
    def limits(self) -> Limits: ...

    @property
    def whispers(self) -> bool:
        """Whether it can reply in a shared chat so that only the sender sees it."""

    async def run(self, desk: Desk) -> None:
        """Listen until cancelled, through any outage. Raises `CannotStart` for a bad token."""

    async def send(self, delivery: Delivery) -> str:
        """Send a new message, and return a handle for it."""

    async def edit(self, handle: str, delivery: Delivery) -> None: ...

    async def delete(self, chat: Chat, handle: str) -> None: ...

    async def open_thread(self, chat: Chat, title: str) -> Chat:
        """A new thread or topic for one table, or the same chat where there are none."""

    def link(self, call: Call) -> str | None:
        """A web address that makes `call` in the private chat, where the platform has such."""
