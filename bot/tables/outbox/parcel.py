"""A post with its address, and how that is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from pydantic import TypeAdapter

from bot.chat.incoming import Chat
from bot.chat.message import Scene
from bot.store.database import Database, Write
from bot.tables.viewer import Post


class Urgency(IntEnum):
    LIVE = 0
    SLOW = 1
    SPARE = 2


@dataclass(frozen=True)
class Parcel:
    id: int
    chat: Chat
    post: Post
    urgency: Urgency
    table: int = 0
    """0 for a reply, which is not stored."""
    cause: str = ""
    otherwise: "Parcel | None" = None
    """Sent instead, if the chat cannot be reached. It has no picture."""
    silent: bool = False

    @property
    def slot(self) -> tuple[int, str, str]:
        return self.table, self.chat.key, self.post.slot


_CODEC = TypeAdapter(tuple[str, Parcel])


def stored(parcel: Parcel) -> Write:
    scene = type(parcel.post.message.picture).__name__
    record = _CODEC.dump_json((scene, parcel), exclude_defaults=True).decode()
    return "INSERT INTO posts VALUES (?, ?)", (parcel.id, record)


def struck(parcel_id: int) -> Write:
    return "DELETE FROM posts WHERE id = ?", (parcel_id,)


async def unsent(db: Database, scenes: Iterable[type[Scene]]) -> list[Parcel]:
    codecs = {scene.__name__: TypeAdapter(scene) for scene in scenes}
    parcels = []
    for record in await db.column("SELECT record FROM posts ORDER BY id"):
        scene, parcel = _CODEC.validate_json(record)
        message = parcel.post.message
        if message.picture:
            message = replace(message, picture=codecs[scene].validate_python(message.picture))
        parcels.append(replace(parcel, post=replace(parcel.post, message=message)))
    return parcels
