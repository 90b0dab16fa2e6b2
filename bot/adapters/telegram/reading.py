"""What a message asks of the bot, if anything."""

import re
from collections.abc import Mapping

from telegram import Document, Message, User

from bot.adapters.telegram import links
from bot.chat.command import Command
from bot.chat.incoming import Call

_ADDRESSED = re.compile(r"(/\w+)@(\w+)")


def call_in(message: Message, me: User, commands: Mapping[str, Command]) -> Call | None:
    private = message.chat.type == message.chat.PRIVATE
    line = message.text or (message.caption if file_in(message) else "") or ""
    if addressed := _ADDRESSED.match(line):
        if addressed[2].lower() != (me.username or "").lower():
            return None
        line = addressed[1] + line[addressed.end() :]
    call = Call.typed(line)
    if call.command == "start" and call.text:
        if call.text == links.NOTHING:
            return None
        return links.followed(call.text, commands) if private else Call("start")
    if call.command:
        return call
    if private:
        # With neither, it is a notice of Telegram's own, such as that of a pinned message.
        return call if line or message.effective_attachment else None
    rest, mentions = re.subn(rf"(?<!\w)@{me.username}\b", "", line, flags=re.IGNORECASE)
    return Call("", rest.strip()) if line and (mentions or _answers(message, me)) else None


def file_in(message: Message) -> Document | None:
    return None if message.animation else message.document  # A GIF poses as a document too.


def _answers(message: Message, me: User) -> bool:
    earlier = message.reply_to_message
    # All that is said in a topic counts as a reply to its opening, which may be ours.
    return bool(earlier and earlier.from_user == me and not earlier.forum_topic_created)
