"""The message that gathers players before a game."""

from typing import Any

from bot.chat.incoming import Call
from bot.chat.language import _, listed, ngettext
from bot.chat.message import Message, button, rows
from bot.chat.text import BLANK, lines, words
from bot.tables.viewer import Post, Viewer

SLOT = "lobby"


def show(viewer: Viewer[Any]) -> Post:
    table, call = viewer.table, viewer.call
    heading = words("🎲 ") + viewer.title
    if table.over and table.state is None:
        return Post(Message(lines(heading, _("This table was closed before it began."))), SLOT)
    names = viewer.names(seat for seat, _player in table.present())
    text = lines(
        heading,
        viewer.game.describe(table.setup),
        BLANK,
        ngettext(
            "*{n} player:* {names}", "*{n} players:* {names}", len(names), names=listed(names, 25)
        ),
    )
    if table.state is not None:
        return Post(Message(text), SLOT)
    shared = not viewer.chat.private
    hosting = shared or viewer.seat == table.host
    alone = not shared and len(names) < table.setup.least
    if table.setup.least == table.setup.most:
        next_up = _("The game begins as soon as the table is full.")
    elif alone and table.setup.takes_computers:
        next_up = _("Invite your friends, or add a computer to play against.")
    else:
        next_up = _(
            "{host} begins the game when everyone is in, and can steer it with /host.",
            host=viewer.name(table.host),
        )
    buttons = rows(
        (
            button(_("Join"), call("join"), primary=True) if shared and not table.locked else None,
            button(_("Begin"), call("begin"), primary=not shared)
            if hosting and not alone and table.setup.least < table.setup.most
            else None,
            button(_("Leave"), call("leave")),
        ),
        (
            button(_("Add a computer"), call("computer"))
            if hosting and table.setup.takes_computers
            else None,
            button(_("Invite"), call("invite")) if hosting else None,
            button(_("Rules"), Call("rules", table.game), private=True),
        ),
    )
    return Post(Message(lines(text, next_up), buttons), SLOT)
