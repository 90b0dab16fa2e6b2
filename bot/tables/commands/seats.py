"""Coming and going: /join, /leave, /begin and what goes with them."""

from dataclasses import replace
from typing import Any

from bot.chat.command import Args, Command, NotHere, Objection, Option
from bot.chat.incoming import Call
from bot.chat.language import N_, _, ngettext
from bot.chat.message import Message, Reply, button
from bot.chat.text import Text
from bot.tables import invitations, lobby, opening, rematches, routing, seating
from bot.tables.game import STRENGTH, THREAD
from bot.tables.handlers import By, Move, Outcome, errand, move
from bot.tables.play import Play, playing
from bot.tables.table import Player
from bot.tables.viewer import Post, Viewer
from bot.tables.visit import Visit
from engines.game import Strength

MAX_ROOMS = 5

JOIN = Command(
    "join",
    N_("Take a seat at this chat's table, or at another by its code"),
    (Option("code", N_("An invitation code"), positional=True),),
)


@errand(JOIN)
async def join(visit: Visit, args: Args) -> Outcome:
    if "code" not in args:
        if visit.chat.private and visit.call.table is None:
            raise Objection(_("To join from here, send /join and the code that the host gave you."))
        return await routing.route(visit, {None: Move(JOIN, _join, By.ANYONE, in_lobby=True)})
    hall = visit.hall
    code = invitations.tidy(args["code"])
    for table_id in await hall.shelf.ids_by(code):
        async with hall.lock(visit.chat), playing(hall, table_id, visit) as play:
            invitation = play.table.invitation
            if invitation and invitation.code == code and invitation.until > play.now:
                return await _accept(play)
    raise Objection(
        _("That code is wrong or has expired. The host can get a new one with /invite.")
    )


async def _accept(play: Play[Any]) -> Outcome:
    visit, table = play.visit, play.table
    chat = visit.chat
    if chat.private or table.plays_in(chat):
        outcome = await _join(play, {})
    else:
        if len(table.rooms) >= MAX_ROOMS:
            raise Objection(_("That table is followed by as many chats as it can be."))
        await opening.require_no_rival(visit, chat, table.game, table.setup)
        await seating.require_room(visit, chat)
        play.table = table.with_room(chat, visit.chat_lang)
        play.announce(
            lambda v: _("🔗 “{chat}” has joined {table}.", chat=chat.title, table=v.title)
        )
        outcome = None if play.sender_seat is not None else await _join(play, {})
    if table.state is None and play.table.state is not None:
        return outcome  # That filled the table, and the game's first posts say the rest.
    play.post(lambda viewer: [shown(viewer)] if viewer.here else [])
    return None


async def _join(play: Play[Any], args: Args) -> Outcome:
    visit, table = play.visit, play.table
    if play.sender_seat is not None:
        raise NotHere(_("You are at the table already."))
    if visit.sender.id in table.kicked:
        raise NotHere(_("The host has removed you from this table."))
    seat = table.seat_of(visit.sender.id)
    if table.locked and seat is None:
        raise NotHere(_("The host has closed this table to newcomers."))
    seating.require_free_seat(play)
    await seating.require_room(visit, None)
    home = visit.chat
    if seat is not None and not (home.private or table.plays_in(home)):
        home = table.players[seat].home or home
    seating.sit(play, Player(visit.sender.id, visit.sender.name, visit.lang, home))
    play.note_sender()
    if table.state is not None:
        text = _("You're in, {player}. You play from the next round.", player=visit.sender.name)
    elif seating.begin_if_full(play):
        text = _("You're in, {player}, and the game is on.", player=visit.sender.name)
    else:
        seating.refresh_lobby(play)
        text = _(
            "You're in, {player}. The game starts here when {host} begins it.",
            player=visit.sender.name,
            host=table.players[table.host].name,
        )
    return Reply(Message(text), brief=True)


def shown(viewer: Viewer[Any]) -> Post:
    return lobby.show(viewer) if viewer.table.state is None else viewer.game.show(viewer)


def confirm(play: Play[Any], question: Text, label: Text, command: str) -> Reply | None:
    """A slip of the thumb must not end a game, so a tap is confirmed. Typing it is final."""
    visit = play.visit
    if not visit.incoming.tapped or visit.call.cue == "sure" or play.table.state is None:
        return None
    return Reply(Message(question, ((button(label, play.viewer().call(command, cue="sure")),),)))


@move(
    Command("leave", N_("Leave the table. In a two-player game, this is resigning")), in_lobby=True
)
async def leave(play: Play[Any], args: Args) -> Outcome:
    if check := confirm(play, _("Do you want to leave this game?"), _("Leave"), "leave"):
        return check
    seating.get_up(play, play.seat)
    return Reply(Message(_("You have left {table}.", table=play.viewer().title)), brief=True)


@move(Command("begin", N_("Begin the game")), By.HOST, in_lobby=True)
async def begin(play: Play[Any], args: Args) -> Outcome:
    table = play.table
    if table.state is not None:
        raise NotHere(_("The game has begun already."))
    if len(list(table.present())) < table.setup.least:
        reason = ngettext(
            "It takes {n} player to begin.", "It takes {n} players to begin.", table.setup.least
        )
        add = button(_("Add a computer"), play.viewer().call("computer"))
        raise Objection(reason, ((add,),) if table.setup.takes_computers else ())
    seating.begin(play)
    return None


@move(Command("computer", N_("Add a computer player"), (STRENGTH,)), By.HOST, in_lobby=True)
async def computer(play: Play[Any], args: Args) -> Outcome:
    if not play.table.setup.takes_computers:
        raise NotHere(_("This table has no seats for computers."))
    seating.require_free_seat(play)
    if "strength" not in args:
        call = play.viewer().call
        choices = tuple(button(_(name), call("computer", name)) for name in STRENGTH.choices)
        return Reply(Message(_("How strong a computer?"), (choices,)))
    seating.sit_computer(play, Strength(args["strength"]))
    if not seating.begin_if_full(play):
        seating.refresh_lobby(play)
    name = play.viewer().name(len(play.table.players) - 1)
    return Reply(Message(_("{player} has sat down.", player=name)), brief=True)


@move(
    Command("invite", N_("Get a code with which others can join from elsewhere")),
    By.HOST,
    in_lobby=True,
)
async def invite(play: Play[Any], args: Args) -> Outcome:
    seating.require_free_seat(play)
    return Reply(invitations.invite(play))


@move(
    Command("rematch", N_("Play again"), (Option("options", "", positional=True),), listed=False),
    By.ANYONE,
    in_lobby=True,
    when_over=True,
)
async def rematch(play: Play[Any], args: Args) -> Outcome:
    """`options` are those that the old table's chat gave it, and another chat would not."""
    table, incoming = play.table, play.visit.incoming
    if not table.over:
        raise NotHere(_("That game is not over yet."))
    if call := await rematches.way_in(play):
        return replace(incoming, call=call)
    again = {name: str(value) for name, value in table.opened_with.items() if name != THREAD.name}
    call = Call(table.game, args.get("options", ""), table.id)
    return replace(incoming, call=call, options=again)


HANDLERS = (join, leave, begin, computer, invite, rematch)
