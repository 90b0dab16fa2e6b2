"""Routing: takes a command to the one table where it makes sense, and asks if there are several."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.chat.command import NotHere, UserError
from bot.chat.i18n import _, use_language
from bot.chat.message import Button, Menu, Message, Reply, button, grid
from bot.chat.text import Text, joined, words
from bot.outbox.post import Post
from bot.store import notes, posts
from bot.tables import held_inputs, permissions
from bot.tables.game import Game
from bot.tables.handlers import ByGame, HandlerResult, Saved, TableCommand, save_posts, save_result
from bot.tables.lobby import limits, seating
from bot.tables.model import Table, lookup_key
from bot.tables.permissions import Permission
from bot.tables.request import Request
from bot.tables.session import EXTENSION, Sessions, TableSession
from bot.util.clock import HOUR, MINUTE

_OWN_TABLES_FIRST = (Permission.PLAY, Permission.LEAVE, Permission.WATCH)
ABANDONED_AFTER = 12 * HOUR
"""The time without a move after which a game for one is passed over, if another fits."""
RECENT = 10 * MINUTE
"""How much newer than the table last used a board must be, to be a reason to ask."""


@dataclass(frozen=True)
class _Trial:
    """An input that makes sense at a table, as found by trying it there."""

    table: Table[Any]
    routine: bool = False
    """Whether it is a small move, which is not worth a question."""
    refused: bool = False
    ends_game: bool = False


class Router:
    """Finds the table that a command is meant for, by trying it at each, and runs it there."""

    def __init__(self, sessions: Sessions, games: Sequence[Game[Any]]) -> None:
        self._sessions = sessions
        self._games = games

    async def route(self, request: Request, commands: ByGame) -> HandlerResult:
        """Run and commit the command at its table, or ask the sender which they mean."""
        tables = await candidates(request, commands)
        if not tables:
            raise NotHere(self._no_table(request))
        if any(
            permissions.admin_matters(_command_for(t, commands).permission, t, request)
            for t in tables
        ):
            await request.is_admin()  # Before any table is locked, as it may wait for the network.
        several = len(tables) > 1
        if several and not request.call.command and self.is_chatter(request.call.text):
            tables = await self._offer_to_all(request, commands, tables)
        elif request.call.table is None and (several or request.incoming.replied_to):
            tables = await self._narrow_down(request, commands, tables)
        if len(tables) > 1:
            return await self._ask_which(request, tables)
        async with self._sessions.locked(tables[0].id, request) as session:
            try:
                result = await _run(session, commands)
            except UserError as error:
                if several:
                    error.reason = session.view().headed(error.reason)
                raise
            return await save_result(self._sessions, session, result)

    def is_chatter(self, text: str) -> bool:
        return any(game.is_chatter(text) for game in self._games)

    async def _offer_to_all(
        self, request: Request, commands: ByGame, tables: list[Table[Any]]
    ) -> list[Table[Any]]:
        """Give chatter to each table that takes it, as it may be a key at any. One is to reply."""
        trials = await self._trials(request, commands, tables)
        first, *others = [trial.table for trial in trials if not trial.refused] or tables[-1:]
        for table in others:
            with suppress(UserError):  # Its question has closed meanwhile.
                async with self._sessions.locked(table.id, request) as session:
                    await _run(session, commands)
                    await self._sessions.save(session)
        return [first]

    async def rehearse(self, request: Request, commands: ByGame) -> HandlerResult:
        """Run the command without saving anything, if it can be for only one table."""
        tables = await candidates(request, commands)
        if len(tables) != 1:
            return None
        return await _run(self._sessions.of(tables[0], request), commands)

    async def tables_accepting(
        self, request: Request, commands: ByGame, tables: list[Table[Any]]
    ) -> list[Table[Any]]:
        """The tables where the command makes sense. Bad input counts too."""
        return [trial.table for trial in await self._trials(request, commands, tables)]

    async def _trials(
        self, request: Request, commands: ByGame, tables: list[Table[Any]]
    ) -> list[_Trial]:
        trials = []
        for table in tables:
            session, refused = self._sessions.of(table, request), False
            try:
                await _run(session, commands)
            except NotHere:
                continue
            except UserError:
                refused = True
            routine = session.game.is_routine(request.call)
            trials.append(_Trial(table, routine, refused, session.table.over))
        return trials

    async def _narrow_down(
        self, request: Request, commands: ByGame, tables: list[Table[Any]]
    ) -> list[Table[Any]]:
        """The one table that is meant, or else those that the sender must choose from."""
        if replied := await _replied_to(request, commands):
            # Plain text may be another game's answer, but a move never slips to the next board.
            other_games = (
                [] if request.call.command else [t for t in tables if t.game != replied.game]
            )
            if await self.tables_accepting(request, commands, [replied]):
                return [replied]
            if replied.game in commands or replied in tables:
                return await self.tables_accepting(request, commands, other_games) or [replied]
        last = await _last_used(request, tables)
        trials = await self._trials(request, commands, tables)
        if not trials:
            return (last or tables)[-1:]
        trials = self._likely(request, commands, trials, last)
        found = [trial.table for trial in sorted(trials, key=lambda trial: trial.routine)]
        # The move may have been typed just as its own table was paused.
        games = {table.game for table in found} & commands.keys()
        if paused := [t for t in last if t.game in games and t not in found and self._paused(t)]:
            return paused + found
        used = [table for table in found if table in last]
        routine = all(trial.routine for trial in trials) and not request.incoming.replied_to
        if len(found) > 1 and len(used) == 1 and routine:
            return found if await _has_newer_board(request, used[0], found) else used
        return found

    def _likely(
        self, request: Request, commands: ByGame, trials: list[_Trial], last: list[Table[Any]]
    ) -> list[_Trial]:
        """The trials, less those at tables that the sender can hardly mean."""
        if any(trial.ends_game for trial in trials):
            return trials  # An old game is just the one that they may want to be rid of.

        if not all(trial.routine for trial in trials):  # "1969" is an answer, and no port.
            trials = [trial for trial in trials if not (trial.routine and trial.refused)]

        def in_the_way(trial: _Trial) -> bool:
            table = trial.table
            harmless = trial.routine or _command_for(table, commands).permission is Permission.WATCH
            return _is_abandoned(table, request.services.now()) and (harmless or table not in last)

        return [trial for trial in trials if not in_the_way(trial)] or trials

    def _paused(self, table: Table[Any]) -> bool:
        return self._sessions.of(table).paused

    async def _ask_which(self, request: Request, tables: list[Table[Any]]) -> Reply | Saved:
        token = held_inputs.hold(request, request.call)
        choices = []
        for table in tables:
            session = self._sessions.of(table, request)
            await self._extend_deadline(session)
            view = session.view()
            choices.append(button(view.label, view.call("which", payload=token)))
        question = _("Which table is that for?")
        message = table_chooser(question, question, choices)
        if not request.chat.private:
            return Reply(message)
        # A post outlasts a crash. Without it, the sender would take their answer for given.
        async with self._sessions.locked(tables[0].id, request) as session:
            session.post(lambda view: [Post(message)] if view.here else [])
            return await save_posts(self._sessions, session)

    async def _extend_deadline(self, unlocked: TableSession[Any]) -> None:
        """Keep the sender's turn open a little past its deadline: being asked costs no time."""
        if unlocked.table.state is None or unlocked.sender_seat is None:
            return
        turn = unlocked.game.rules.turns(unlocked.state).get(unlocked.sender_seat)
        if turn and turn.until < unlocked.now + 2 * EXTENSION:
            async with self._sessions.editing(unlocked.table.id) as session:
                session.table = replace(session.table, extended_deadline=turn.until)

    def _no_table(self, request: Request) -> Text:
        if not request.call.command:
            return _("Nothing is waiting for your answer just now. /help shows what I can do.")
        return _(
            "There is no game here for that. See yours with /games, or open one with: {commands}",
            commands=joined(", ", (words(f"/{game.name}") for game in self._games)),
        )


def table_chooser(text: Text, prompt: Text, tables: list[Button]) -> Message:
    """A message with a row for each table, as their names are long; or a menu, if they are many."""
    if len(tables) <= 5:
        return Message(text, grid(tables, 1))
    return Message(text, menu=Menu(str(prompt), grid(tables, 1)))


async def candidates(request: Request, commands: ByGame) -> list[Table[Any]]:
    """The tables that the input could be for: a button's own, the sender's, or else the chat's."""
    store, chat = request.services.tables, request.chat
    if request.call.table is not None:
        table = await store.get(request.call.table)
        if table is None or not _has_command(table, commands):
            raise NotHere(_("That button belongs to a game that is over."))
        if not request.reaches(table):
            raise permissions.players_only()
        return [table]
    tables = []
    if chat.private or any(each.permission in _OWN_TABLES_FIRST for each in commands.values()):
        own = await store.open_by(request.sender.id)
        tables = [table for table in own if chat.private or table.plays_in(chat)]
    if not tables and not chat.private:
        tables = await store.open_by(chat.key)
    return [t for t in tables if _has_command(t, commands)] or await _dailies_here(
        request, commands
    )


async def _dailies_here(request: Request, commands: ByGame) -> list[Table[Any]]:
    """The sender's dailies, where a group's chat can show those to them alone."""
    if not request.ephemeral or request.incoming.visible_to_others:
        return []
    own = await request.services.tables.open_by(request.sender.id)
    dailies = [table for table in own if table.setup.daily and _has_command(table, commands)]
    return [
        t
        for t in dailies
        if _command_for(t, commands).permission in (Permission.PLAY, Permission.WATCH)
    ]


async def _replied_to(request: Request, commands: ByGame) -> Table[Any] | None:
    """The table whose message the input is a reply to, if it takes the command."""
    services, chat, handle = request.services, request.chat, request.incoming.replied_to
    table_id = handle and await posts.table_of(services.db, lookup_key(chat), chat.key, handle)
    table = await services.tables.get(table_id) if table_id else None
    return table if table and request.reaches(table) and _has_command(table, commands) else None


async def _last_used(request: Request, tables: list[Table[Any]]) -> list[Table[Any]]:
    """Of these, the table of each game at which the sender last did something."""
    noted = await notes.read_all(request.services.db, request.sender.id)
    return [table for table in tables if noted.get(notes.last_table(table.game)) == str(table.id)]


async def _has_newer_board(request: Request, used: Table[Any], tables: list[Table[Any]]) -> bool:
    chat = request.chat
    sent = await posts.last_filled(request.services.db, lookup_key(chat), chat.key)
    newest = max(sent.get(table.id, 0) for table in tables)
    return newest > sent.get(used.id, used.active_at) + RECENT


def _is_abandoned(table: Table[Any], now: float) -> bool:
    """Whether it is a game for one that its player has walked away from."""
    idle = now - table.active_at
    if daily := table.setup.daily:
        return now > daily.until and idle > RECENT
    alone = table.state is not None and len(table.people()) == 1
    return alone and table.clock_stopped_at is not None and idle > ABANDONED_AFTER


def _has_command(table: Table[Any], commands: ByGame) -> bool:
    return table.game in commands or None in commands


def _command_for(table: Table[Any], commands: ByGame) -> TableCommand:
    return commands.get(table.game) or commands[None]


async def _run(session: TableSession[Any], commands: ByGame) -> HandlerResult:
    """Check that the sender may use the command at this table just now, and run it."""
    table, request = session.table, session.request
    handler = _command_for(table, commands)
    if table.over and not handler.when_over:
        raise NotHere(_("That game is over."))
    seating.restore_host(session)
    permissions.require(handler.permission, session.table, request)
    if table.state is None and not handler.in_lobby:
        raise NotHere(_("The game has not begun yet."))
    try:
        args = handler.command.read(request.call.text, request.incoming.options)
    except UserError as error:
        # Plain text that no command could take, such as a long message in a group, is not for us.
        raise error if request.call.command else NotHere(error.reason) from None
    with use_language(request.lang_for(handler.command.reply)):
        result = await handler.run(session, args)
    if table.clock_stopped_at is not None and session.game_alarm is not None:
        # The table's clock starts, and another table may have been opened while it stood still.
        for shared in table.shared_chats:
            await limits.require_no_other_live_table(request, shared.chat, session.table)
    session.note_sender()
    if isinstance(result, Reply) and not (request.chat.private or table.plays_in(request.chat)):
        return replace(result, visibility="secret")  # This chat was not invited to the table.
    return result
