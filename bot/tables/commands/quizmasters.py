"""/quizmasters: admins name who may bring decks and plan nights, and the role to ping."""

import re
from contextlib import suppress

from bot.chat.adapter import TryLater, Unreachable
from bot.chat.command import Args, Command, Option, UserError
from bot.chat.i18n import N_, _
from bot.chat.incoming import Call, Named
from bot.chat.message import Menu, Message, Reply, button, grid, rows
from bot.chat.text import as_text, clip, joined, lines, small
from bot.store import notes, quizmasters, standings
from bot.store.database import Statement
from bot.tables.handlers import DeferredReply, HandlerResult, chat_command
from bot.tables.lobby import nights
from bot.tables.request import Request

MOST = 25
_NO_PING = "!"

QUIZMASTERS = Command(
    "quizmasters",
    N_("Name who may bring decks and plan nights"),
    (
        Option("person", N_("Somebody to make a quizmaster"), "person"),
        Option("role", N_("A role whose members are quizmasters"), "role"),
        Option("ping", N_("A role to ping when a planned night starts"), "role"),
    ),
    menus=("admin",),
)


@chat_command(QUIZMASTERS)
async def manage(request: Request, args: Args) -> HandlerResult:
    """A button's payload is `+` or `-`, and whom to add or remove."""
    db, group, payload = request.services.db, request.chat.owner, request.call.payload
    if request.chat.private:
        raise UserError(_("Quizmasters belong to a group. Send /quizmasters there."))
    if not await request.is_admin():
        raise UserError(_("Only an admin can name quizmasters."))
    players = await _players(request)
    new = dict([_person(args["person"])] if "person" in args else [])
    if "role" in args:
        new[_role(request, args["role"])] = ""
    if payload.startswith("+") and payload[1:] in players:
        new[payload[1:]] = players[payload[1:]]
    if len(await quizmasters.of(db, group) | new) > MOST:
        raise UserError(_("A group can name {limit} quizmasters at most.", limit=MOST))
    writes: list[Statement] = [quizmasters.add(group, *each) for each in new.items()]
    if payload.startswith("-"):
        writes.append(quizmasters.remove(group, payload[1:]))
    if "ping" in args or payload == _NO_PING:
        role = _role(request, args["ping"]) if "ping" in args else None
        writes.append(notes.write(group, nights.ROLE_NOTE, role))
    await request.commit(*writes)

    async def reply() -> Reply:
        if not request.incoming.tapped:
            await _identify(request, players)
        return Reply(await _overview(request, players), replaces=True)

    return DeferredReply(reply)


async def _identify(request: Request, players: dict[str, str]) -> None:
    """Ask the platform which of the players hold the usernames that have been named."""
    chat, services = request.chat, request.services
    named = await quizmasters.of(services.db, chat.owner)
    unknown = {who for who in named if who.startswith("@")}
    with suppress(TryLater):  # The username still counts, and is exchanged at its first use.
        for person, name in list(players.items())[: 2 * MOST]:
            if not unknown:
                break
            try:
                rights = await services.adapters[chat.platform].rights(chat, person)
            except Unreachable:
                continue
            if (username := f"@{rights.username.lower()}") in unknown:
                unknown.remove(username)
                await request.commit(*quizmasters.identify(chat.owner, username, person, name))


def _person(value: str) -> tuple[str, str]:
    named = Named.read(value)
    if not (named.id or re.fullmatch(r"@\w+", named.name)):  # Anyone can take a display name.
        raise UserError(_("Mention them with @, or choose them under /quizmasters."))
    return named.id or named.name.lower(), named.name


def _role(request: Request, value: str) -> str:
    if not re.fullmatch(rf"{request.chat.platform}:\d+", value):
        raise UserError(_("That is not a role. Only Discord has roles."))
    return value


async def _seated(request: Request) -> dict[str, str]:
    return {
        member.id: member.name
        for table in await request.services.tables.open_by(request.chat.key)
        for member in table.people()
        if member.home == request.chat
    }


async def _players(request: Request) -> dict[str, str]:
    """Names, by id, of those who are at this chat's tables or have played in the group."""
    seated = await _seated(request)
    regulars = await standings.regulars(request.services.db, request.chat.owner, MOST)
    return seated | {who: name for who, name in regulars.items() if who not in seated}


async def _overview(request: Request, players: dict[str, str]) -> Message:
    db, group = request.services.db, request.chat.owner
    named, ping = await quizmasters.of(db, group), await notes.read(db, group, nights.ROLE_NOTE)
    named |= {who: name for who, name in (await _seated(request)).items() if who in named}
    names = [as_text(name) if name else nights.role(who) for who, name in named.items()]
    text = lines(
        _("🎤 *Quizmasters* may bring decks and plan nights, as admins do."),
        joined(", ", names) or _("None has been named."),
        _("A planned night pings {role}.", role=nights.role(ping)) if ping else None,
        small(
            _("Tap a name, or send `/quizmasters @name`.")
            if players.keys() - named
            else _("To name one, send `/quizmasters @name`.")
        ),
    )
    roles = [who for who, name in named.items() if not name]
    choices = [
        (f"✖ {name or _('Role {number}', number=roles.index(who) + 1)}", f"-{who}")
        for who, name in named.items()
    ]
    choices += [(f"✚ {name}", f"+{who}") for who, name in players.items() if who not in named]
    buttons = [
        button(clip(label, 24), Call(QUIZMASTERS.name, payload=payload))
        for label, payload in choices[: 2 * MOST]
    ]
    no_ping = button(_("Ping no role"), Call(QUIZMASTERS.name, payload=_NO_PING))
    menu = Menu(str(_("Add or remove")), grid(buttons, 2)) if buttons else None
    return Message(text, rows((no_ping if ping else None,)), menu)
