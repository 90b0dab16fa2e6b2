"""A post: a message that is stored with the move that made it, and sent at least once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Any

from bot.chat.i18n import DEFAULT
from bot.chat.incoming import Chat
from bot.chat.message import Message, Scene
from bot.store.posts import Slot
from bot.store.serialisation import from_fields, from_json, to_json

Scenes = Mapping[str, type[Scene]]
"""Each kind of picture, by the name under which it is stored."""


class Placing(StrEnum):
    """Where in its chat a post goes."""

    NEW = "new"
    REPLACE = "replace"
    """At the bottom of the chat, after which the slot's old message is deleted."""
    EDIT = "edit"
    """In place of the slot's message; at the bottom of the chat, if that is old or missing."""
    REFRESH = "refresh"
    """In place of the slot's message, if there is one, when the chat's rate has room to spare."""


@dataclass(frozen=True, slots=True)
class Post:
    """A message as a game makes it, for one chat."""

    message: Message
    slot: str = ""
    """A name by which later posts of the same table can edit this one."""
    placing: Placing = Placing.NEW
    turn_id: str = ""
    """The turn that it announces. The game hears `Delivered` or `Undelivered` of it."""
    asked_for: bool = False
    """Whether it only repeats what is known, on request, as /board does. It delays no game."""
    toast: str = ""
    """The outcome in a few words, shown at once to whoever tapped."""

    def amended(self, **changes: Any) -> "Post":
        """A copy with these changes to its message."""
        return replace(self, message=replace(self.message, **changes))


def without_buttons(slot: str) -> Post:
    """A post that takes the buttons off a slot's message."""
    return Post(Message(), slot, Placing.REFRESH)


class Priority(IntEnum):
    """Which posts go first when a rate runs short."""

    QUESTION = -1
    """It goes before other chats' posts, but keeps its place among its own chat's `HIGH` ones."""
    HIGH = 0
    NORMAL = 1
    LOW = 2


@dataclass(frozen=True, slots=True)
class QueuedPost:
    """A post with its address."""

    chat: Chat
    post: Post
    priority: Priority
    table: int = 0
    """The table's id, or 0 for none. Then the post's `slot` is the handle of what it replaces."""
    lang: str = DEFAULT
    cause: str = ""
    """The id of the input that it answers, if that came from its chat."""
    silent: bool = False
    reminds: bool = False
    """Whether it is a turn notice, whose reader is mentioned in their group if it fails."""
    id: int = 0

    @property
    def slot(self) -> Slot:
        return self.table, self.chat.key, self.post.slot


def encode(queued: QueuedPost, scenes: Scenes) -> str:
    kind = type(queued.post.message.picture)
    return to_json((next((name for name in scenes if scenes[name] is kind), None), queued))


def decode(record: str, scenes: Scenes) -> QueuedPost:
    name, fields = from_json(record, tuple[Any, Any])
    return from_fields(fields, QueuedPost, lambda _, picture: from_fields(picture, scenes[name]))
