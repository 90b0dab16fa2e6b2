"""Who may do what at a table, and who may organise games for a group.

Each command names its `Permission` in its `@table_command`.
"""

from enum import Enum, auto
from typing import Any

from bot.chat.adapter import TryLater, Unreachable
from bot.chat.command import NotHere
from bot.chat.i18n import _
from bot.chat.incoming import Call, Chat
from bot.chat.message import button
from bot.store import quizmasters
from bot.tables.model import Table
from bot.tables.request import Request, Services


class Role(Enum):
    """What somebody is to a table. One person may be several of these."""

    HOST = auto()
    """Both players of a two-player game are its hosts."""
    PLAYER = auto()
    """A member with a seat."""
    QUIZMASTER = auto()
    """The member who runs it without a seat. They stay a host, whoever else becomes one."""
    MEMBER = auto()
    ADMIN = auto()
    """An admin of the group where the table was opened."""
    GUEST_ADMIN = auto()
    """An admin of a group that has joined it by a code."""
    WATCHER = auto()
    """Anybody who can reach it."""


class Permission(Enum):
    WATCH = auto()
    JOIN = auto()
    LEAVE = auto()
    PLAY = auto()
    RESUME = auto()
    RUN = auto()
    UNLINK = auto()
    READ_OUT = auto()


GRANTED_TO = {
    Permission.WATCH: {Role.WATCHER},
    Permission.JOIN: {Role.WATCHER},
    Permission.LEAVE: {Role.MEMBER},
    Permission.PLAY: {Role.PLAYER},
    Permission.RESUME: {Role.PLAYER, Role.HOST, Role.ADMIN},
    Permission.RUN: {Role.HOST, Role.ADMIN},
    Permission.UNLINK: {Role.HOST, Role.GUEST_ADMIN},
    Permission.READ_OUT: {Role.QUIZMASTER},
}


def players_only() -> NotHere:
    """The refusal for somebody who has no seat."""
    return NotHere(_("That is for the players at this table."))


def roles(table: Table[Any], request: Request) -> set[Role]:
    """The sender's roles. They count as an admin only once `Request.is_admin` has said so."""
    found = {Role.WATCHER}
    if (member := table.member(request.sender.id)) and member.present:
        found.add(Role.MEMBER)
        found |= {Role.QUIZMASTER, Role.HOST} if member.is_quizmaster else {Role.PLAYER}
        if member.id == table.host or table.duel:
            found.add(Role.HOST)
    if request.admin and table.plays_in(request.chat):
        found.add(Role.ADMIN if request.chat.owner == table.origin.owner else Role.GUEST_ADMIN)
    return found


def allows(permission: Permission, table: Table[Any], request: Request) -> bool:
    return bool(GRANTED_TO[permission] & roles(table, request))


def admin_matters(permission: Permission, table: Table[Any], request: Request) -> bool:
    """Whether it is worth asking the platform if the sender is an admin."""
    for_admins = GRANTED_TO[permission] & {Role.ADMIN, Role.GUEST_ADMIN}
    return bool(for_admins) and table.plays_in(request.chat) and request.sender.id != table.host


def require(permission: Permission, table: Table[Any], request: Request) -> None:
    """Refuse a sender who lacks the permission, with whatever would work for them."""
    own_roles = roles(table, request)
    if GRANTED_TO[permission] & own_roles:
        return
    host = table.name_of(table.host)
    if permission is Permission.READ_OUT:
        raise NotHere(_("That is for the quizmaster."))
    if Role.HOST not in GRANTED_TO[permission] or table.duel:
        raise players_only()
    if Role.PLAYER in own_roles and not table.over and table.host_away_at <= request.services.now():
        raise NotHere(
            _("That is for the host. {host} seems to be away, so you may take over.", host=host),
            ((button(_("Take over"), Call("takeover", table=table.id)),),),
        )
    if Role.GUEST_ADMIN in own_roles:
        raise NotHere(
            _("This table is another chat's, and {host} hosts it. You can unlink it.", host=host),
            ((button(_("Unlink this chat"), Call("unlink", table=table.id)),),),
        )
    raise NotHere(_("Only the host ({host}) or an admin can do that.", host=host))


async def may_organise(request: Request, chat: Chat | None = None) -> bool:
    """Whether the sender is an admin or a named quizmaster of the chat: by default, this one."""
    chat, sender = chat or request.chat, request.sender
    if chat.private:
        return True
    named = await quizmasters.of(request.services.db, chat.owner)
    if (username := f"@{sender.username.lower()}") in named:
        request.writes += quizmasters.identify(chat.owner, username, sender.id, sender.name)
        return True
    if named.get(sender.id, sender.name) != sender.name:
        request.writes.append(quizmasters.rename(chat.owner, sender.id, sender.name))
    if sender.id in named or (named and named.keys() & await request.incoming.roles(chat.group)):
        return True
    return await request.incoming.is_admin(chat.group)


async def has_lost_right(services: Services, chat: Chat, person: str) -> bool:
    """Whether one who organised for the chat no longer may. A silent platform deposes nobody."""
    if chat.private or person in (named := await quizmasters.of(services.db, chat.owner)):
        return False
    try:
        rights = await services.adapters[chat.platform].rights(chat, person)
    except (TryLater, Unreachable):
        return False
    return not (rights.admin or named.keys() & rights.roles)
