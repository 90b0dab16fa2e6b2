"""Finding one's way: /board, /games, and the answer to "which table?"."""

from dataclasses import replace
from math import inf
from typing import Any

from bot.chat.command import Args, Command, Objection
from bot.chat.language import N_, _, deadline
from bot.chat.message import Message, Reply, button, grid
from bot.chat.text import Text, lines, words
from bot.store import notes
from bot.tables import lobby, routing
from bot.tables.handlers import By, Outcome, errand, move
from bot.tables.play import Play
from bot.tables.viewer import Placing, Post, Viewer
from bot.tables.visit import Visit


def shown(viewer: Viewer[Any]) -> Post:
    return lobby.show(viewer) if viewer.table.state is None else viewer.game.show(viewer)


@move(
    Command("board", N_("Show the table as it stands"), reply="public"),
    By.WATCHER,
    in_lobby=True,
    when_over=True,
)
async def board(play: Play[Any], args: Args) -> Outcome:
    visit = play.visit
    if visit.chat.private or play.table.plays_in(visit.chat):
        # A post, so that later edits go to this copy and the controls stay near the bottom.
        play.post(lambda v: [replace(shown(v), placing=Placing.NEW, cue="")] if v.here else [])
        return None
    return Reply(shown(play.own_viewer()).message, "secret")


@errand(Command("games", N_("List your tables, those waiting for you first"), reply="secret"))
async def games(visit: Visit, args: Args) -> Outcome:
    hall = visit.hall
    plays = [Play(hall, table, visit) for table in await hall.shelf.open_by(visit.sender.id)]
    if not plays:
        return Reply(Message(_("You are not at any table. /help shows how to open one.")), "secret")
    entries = sorted(((*_status(play), play.own_viewer()) for play in plays), key=lambda e: e[0])
    text = lines(*(lines(viewer.title, words("    ") + status) for _due, status, viewer in entries))
    buttons = [
        button(f"{viewer.game.title} · {viewer.table.id}", viewer.call("board"), primary=due < inf)
        for due, _status_text, viewer in entries
    ]
    return Reply(Message(text, grid(buttons, 2 if len(buttons) <= 10 else 4)), "secret")


def _status(play: Play[Any]) -> tuple[float, Text]:
    """When the sender's move is due, and the table's situation in words."""
    if play.table.state is None:
        return inf, _("Waiting to begin.")
    turns = play.game.rules.turns(play.table.state)
    if mine := turns.get(play.seat):
        return mine.until, _(
            "👉 *Your move.* Time is up {when}.", when=deadline(mine.until, play.now)
        )
    if turns:
        until = max(turn.until for turn in turns.values())
        return inf, _("Waiting for others. Time is up {when}.", when=deadline(until, play.now))
    return inf, _("Nothing to do just now.")


@errand(Command("which", N_("Say which table a move was for"), listed=False))
async def which(visit: Visit, args: Args) -> Outcome:
    note = await notes.read(visit.hall.db, visit.sender.id, routing.HELD_NOTE)
    held = routing.HELD.validate_json(note) if note else None
    if held is None or held.token != visit.call.cue:
        raise Objection(_("That question is out of date. Please send your move again."))
    visit.pending.append(notes.write(visit.sender.id, routing.HELD_NOTE, None))
    call = replace(held.call, table=visit.call.table)
    # Not a tap: the move itself was typed, and is final.
    return replace(
        visit.incoming, call=call, options=held.options, sent_at=held.sent_at, tapped=False
    )


HANDLERS = (board, games, which)
