"""The contract between a platform's adapter and the rest of the bot."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from bot.chat.command import Command
from bot.chat.incoming import Call, Chat, Incoming
from bot.chat.message import Message, Reply
from bot.util.throttle import Rate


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


class FilesRefused(Unreachable):
    """The chat takes text, but no picture or sound. The outbox sends the message in words."""


class CannotStart(Exception):
    """A platform refuses the bot. The message names the setting and how to mend it."""


REFRESHES = Rate(1, 2)


@dataclass(frozen=True)
class Limits:
    """A platform's rate limits."""

    overall: Rate | None = None
    """Messages and edits to all chats together."""
    group: Rate | None = None
    """Messages and edits to one group."""
    chat: Rate | None = None
    """Messages and edits to any one chat, private or not."""
    person: Rate | None = None
    """Inputs from one person."""
    refreshes: Rate | None = REFRESHES
    """Edits in one chat that only keep a message up to date."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """One message for an adapter to send, or to put in another's place."""

    chat: Chat
    message: Message
    nonce: str
    """A key against duplicates: the same on every try, and at most 25 characters."""
    cause: str = ""
    """The id of the input that it answers, if that came from this chat."""
    silent: bool = False
    """Whether it is to arrive without a sound."""


@dataclass(frozen=True, slots=True)
class Rights:
    """What somebody is in a group."""

    admin: bool = False
    roles: frozenset[str] = frozenset()
    username: str = ""
    """As in `Person`. A right can be given to it."""


@dataclass(frozen=True, slots=True)
class Response:
    """What the adapter is to do about an input. With no field set, there is nothing to say."""

    reply: Reply | None = None
    posted: bool = False
    """Whether a delivery with this input as its `cause` is on its way."""
    toast: str = ""
    """The outcome of a tap in a few words, since that delivery may have to wait for the rate."""
    on_shown: Callable[[], Awaitable[None]] | None = None
    """A callback that starts an hourglass. Await it only once the reply has been shown."""


CaughtUp = Callable[[float], Awaitable[bool]]
"""Whether every input sent before that moment has been handled. It is polled until it is."""


class App(Protocol):
    """The bot, as an adapter sees it."""

    @property
    def commands(self) -> Mapping[str, Command]: ...

    def now(self) -> float: ...

    @property
    def next_at(self) -> float:
        """The earliest time at which a timer or a waiting post is due."""

    async def receive(self, incoming: Incoming) -> Response:
        """Handle an input, and return once it is committed or refused. Never raises."""

    async def suggest(self, incoming: Incoming, option: str) -> list[tuple[str, str]]:
        """Up to 25 labels and values for a half-typed option, whose text is in `options`."""

    async def preview(self, incoming: Incoming) -> Message | None:
        """What a blank command would tell its sender, for its form to show. It changes nothing.

        `None` if the command has nothing to say that is worth the room.
        """

    async def language(self, owner: str, tag: str | None) -> str:
        """The language for an adapter's own words: the owner's choice, or else what `tag` says."""

    async def media(self, key: str) -> bytes | None:
        """The file of a message's `Media`, unless it has been erased."""

    def send_reply(self, chat: Chat, message: Message, *, replacing: str = "") -> Awaitable[bool]:
        """Queue a reply as an ordinary message, within the chat's rate and with retries.

        With `replacing`, a message's handle, it is an edit, and supersedes any edit of that message
        that is still waiting. It is sent whether or not the result (did it arrive?) is awaited.
        """

    def count_request(self, chat: Chat) -> None:
        """Count a request that the adapter makes by itself against the chat's rate."""

    async def platform_up(self, platform: str, caught_up: CaughtUp | None = None) -> None:
        """The adapter is connected and has handed over what it missed. Posts and timers go on.

        If inputs can be held up unnoticed, `caught_up` keeps that from costing anyone a turn.
        """

    def platform_down(self, platform: str) -> None:
        """The adapter has lost touch. Posts and timers of its tables wait, as they do at start."""

    async def players_by_alarm(self, platform: str) -> list[tuple[str, float]]:
        """All members of the tables whose alarms come soonest, whether or not it is their move.

        Each comes with the earliest alarm of their tables, and the earliest come first.
        """

    async def bot_added(self, incoming: Incoming) -> None:
        """The bot was added to the input's chat."""

    async def bot_removed(self, chat: Chat) -> None:
        """The bot was removed from the chat's group."""

    async def get_note(self, owner: str, name: str) -> str | None: ...

    async def get_notes(self, owner: str) -> dict[str, str]: ...

    async def set_note(self, owner: str, name: str, value: str | None) -> None:
        """Store a small value, or delete it. `owner` is a platform's name or a `Chat.owner`.

        A player's or group's notes are erased with the rest of their data.
        """


class Adapter(Protocol):
    """A platform. Its requests raise `TryLater`, `MessageGone` or `Unreachable`."""

    @property
    def name(self) -> str: ...

    @property
    def limits(self) -> Limits: ...

    @property
    def ephemeral_replies(self) -> bool:
        """Whether it can reply in a shared chat so that only the sender sees it."""

    async def run(self, app: App) -> None:
        """Listen until cancelled, through any outage. Raises `CannotStart` for a bad token."""

    async def send(self, delivery: Delivery) -> str:
        """Send a new message, and return a handle for it."""

    async def edit(self, handle: str, delivery: Delivery) -> None:
        """Replace a message; or, if the new one has no text and no picture, only its controls."""

    async def delete(self, chat: Chat, handle: str) -> None: ...

    async def open_thread(self, chat: Chat, title: str) -> Chat:
        """A new thread or topic for one table, or the same chat where there are none."""

    async def rights(self, group: Chat, person: str) -> Rights:
        """A person's rights now, for when no input of theirs is at hand. A stranger has none."""

    def link(self, call: Call) -> str | None:
        """A web address that makes `call` in the private chat, where the platform has such."""
