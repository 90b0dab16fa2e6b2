"""Whose decks and remarks an admin is looking after."""

from dataclasses import replace

from bot.chat.command import Objection
from bot.chat.incoming import Chat
from bot.chat.language import _
from bot.store import notes
from bot.tables.visit import Visit

_NOTE = "manages"
MYSELF = "me"


async def managed(visit: Visit) -> Chat:
    """The chat itself; but in private, the group whose link the admin last followed."""
    chat, cue, sender = visit.chat, visit.call.cue, visit.sender.id
    if chat.private:
        group = "" if cue == MYSELF else cue or await notes.read(visit.hall.db, sender, _NOTE)
        chat = replace(chat, group=group, room="") if group else chat
    if not chat.private and not await visit.incoming.is_admin(chat.group):
        if visit.chat.private:
            visit.pending.append(notes.write(sender, _NOTE, None))
        raise Objection(_("Only an admin of the group can do that."))
    if visit.chat.private and cue:
        visit.pending.append(notes.write(sender, _NOTE, chat.group or None))
    return chat
