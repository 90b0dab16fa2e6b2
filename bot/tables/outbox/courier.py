"""Puts one parcel in its place: as a new message, or over the one in its slot."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.message import Message
from bot.chat.platform import Adapter, Delivery, MessageGone, TryLater, Unreachable
from bot.chat.text import Text
from bot.store.database import Database, Write
from bot.tables.outbox.parcel import Parcel
from bot.tables.viewer import Placing

SCROLLED_AWAY = 120
"""Seconds after which controls are posted afresh, as the chat has probably moved on."""


async def deliver(
    parcel: Parcel, adapter: Adapter, db: Database, now: float
) -> tuple[list[Write], int]:
    """Return the writes that record where the message went, and the requests that it took."""
    post = parcel.post
    message = _turned(post.message, now)
    delivery = Delivery(parcel.chat, message, str(parcel.id), parcel.cause, parcel.silent)
    old, sent_at = None, now
    if post.placing is not Placing.NEW:
        sql = "SELECT handle, sent_at FROM slots WHERE table_id = ? AND chat = ? AND name = ?"
        old, sent_at = next(iter(await db.rows(sql, *parcel.slot)), (None, now))
    if post.placing is Placing.TOUCH and old is None:
        return [], 0
    if old and (post.placing is Placing.TOUCH or now - sent_at < SCROLLED_AWAY):
        with suppress(MessageGone):
            await adapter.edit(old, delivery)
            return [], 1
    handle = await adapter.send(delivery)
    if old:
        with suppress(MessageGone, TryLater, Unreachable):  # Only tidiness is at stake.
            await adapter.delete(parcel.chat, old)
    slot = ("REPLACE INTO slots VALUES (?, ?, ?, ?, ?)", (*parcel.slot, handle, now))
    return [slot] if post.slot else [], 2 if old else 1


def _turned(message: Message, now: float) -> Message:
    """The message with its hourglasses turned at this moment."""
    if all(span.kind != "hourglass" for span in message.text.spans):
        return message
    spans = tuple(
        replace(span, kind="time", value=str(round(now) + int(span.value)))
        if span.kind == "hourglass"
        else span
        for span in message.text.spans
    )
    return replace(message, text=Text(spans))
