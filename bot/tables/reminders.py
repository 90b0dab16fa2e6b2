"""Reminders: at slow pace, nobody has to watch a table to learn of their turn or of its end.

A turn brings one notice, a word if all the others come to wait, and one reminder late in its time.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.chat.i18n import _, deadline, name_list, ngettext, use_language
from bot.chat.incoming import Call, Chat
from bot.chat.message import Message, button
from bot.chat.text import Text, joined, lines, mention, small
from bot.outbox.post import Placing, Post, Priority, QueuedPost
from bot.store import notes
from bot.store.database import Statement
from bot.tables.game import Game
from bot.tables.model import Member, Reminder, Table
from bot.tables.preferences import Preferences, PreferenceStore
from bot.tables.request import Services
from bot.tables.view import TableView
from bot.util.clock import MINUTE
from engines.game import Seat, State, Turn

LAST_PART = 1 / 6
SHORTEST_WINDOW = 30 * MINUTE
"""The least time that is worth a message, and the least between two about one turn."""
WHILE_PLAYING = 5 * MINUTE
"""How long a reminder is put off for somebody who is in the middle of their move."""
GATHER_UNREACHED = 5
"""Seconds to wait for more closed inboxes, so that one message can mention them all."""
OFFER = "offer"
"""The payload of the button that offers quiet hours."""

_SLOT = "notice"
_OFFERED = "quiet hours offered"

ViewOf = Callable[[Chat], TableView[State]]


def _awaited(game: Game[State], table: Table[State]) -> dict[Seat, Turn]:
    return {} if table.over or table.state is None else dict(game.rules.turns(table.state))


def _turns(
    game: Game[State], table: Table[State], awaited: dict[Seat, Turn]
) -> Iterator[tuple[Member, Turn | None]]:
    """Each member, with the turn that is open to them, whether it is awaited or optional."""
    turns = awaited
    if not table.over and table.state is not None:
        turns = {**game.optional_turns(table.state), **turns}
    for member in table.members:
        yield member, turns.get(member.seat) if member.seat is not None and member.present else None


async def plan(
    game: Game[State],
    before: Table[State],
    table: Table[State],
    posts: list[QueuedPost],
    sender: str,
    preferences: PreferenceStore,
    now: float,
) -> Table[State]:
    """The table, with a reminder for each turn that is new and none for a turn that is over."""
    sent = [queued for queued in posts if queued.post.placing is not Placing.REFRESH]
    shown, rung = {q.chat for q in sent}, {q.chat for q in sent if not q.silent}
    awaited = _awaited(game, table)
    last_one = not table.duel and len(awaited) == 1 and len(_awaited(game, before)) > 1
    for member, turn in _turns(game, table, awaited):
        reminder = member.reminder
        if turn is None:
            reminder = None
        elif reminder and _is_resumed(reminder, turn, awaited, now):
            reminder = replace(reminder, turn_id=turn.turn_id)
        elif reminder is None or reminder.turn_id != turn.turn_id:
            chosen = await preferences.of(member.id)
            never_rings = chosen.quiet_around(now) and not _after_quiet_hours(turn, chosen, now)
            told = shown if never_rings else rung
            if member.id == sender or member.inbox in told:
                reminder = _last_reminder(turn, chosen, now)
            else:
                reminder = Reminder(turn.turn_id, now, last=False, until=turn.until)
        elif _has_more_time(reminder, turn):
            reminder = _rescheduled(reminder, turn, await preferences.of(member.id), now)
        elif last_one and member.seat in awaited and member.id != sender:
            reminder = reminder if member.inbox in shown else _others_wait(reminder, now)
        if reminder != member.reminder:
            table = table.with_member(member.id, reminder=reminder)
    return table


def end_or_pause_notices(
    game: Game[State],
    table: Table[State],
    posts: list[QueuedPost],
    sender: str,
    view_of: ViewOf[State],
) -> Iterator[QueuedPost]:
    """A table that has just ended or paused, for each inbox that has not been told so."""
    told = {queued.chat for queued in posts if queued.post.placing is not Placing.REFRESH}
    for member in table.people():
        if member.id != sender and member.inbox not in told:
            with use_language(member.lang):
                post = replace(game.show(view_of(member.inbox)), placing=Placing.NEW, turn_id="")
            yield QueuedPost(member.inbox, post, Priority.NORMAL, table.id, member.lang)


async def silenced(queued: QueuedPost, preferences: PreferenceStore, now: float) -> QueuedPost:
    """The post, without a sound if it is for an inbox that is muted or in its quiet hours."""
    if not queued.chat.private or queued.cause:
        return queued
    chosen = await preferences.of(queued.chat.owner)
    return replace(queued, silent=True) if chosen.muted or chosen.quiet_around(now) else queued


async def offer_quiet_hours(posts: list[QueuedPost], services: Services) -> list[Statement]:
    """Add the offer to each notice that is its reader's first, and return what records that."""
    writes = []
    for index, queued in enumerate(posts):
        person = queued.chat.owner
        if not queued.reminds or (await services.preferences.of(person)).quiet:
            continue
        if not await notes.read(services.db, person, _OFFERED):
            with use_language(queued.lang):
                posts[index] = replace(queued, post=_with_offer(queued.post))
            writes.append(notes.write(person, _OFFERED, "yes"))
    return writes


def _with_offer(post: Post) -> Post:
    message = post.message
    tip = small(_("🌙 No notices at night? Set quiet hours with /reminders."))
    post = post.amended(text=lines(message.text, tip))
    if message.menu or len(message.buttons) >= 4:  # A board's keys leave no room.
        return post
    offer = button(_("🌙 Quiet hours"), Call("reminders", payload=OFFER))
    return post.amended(buttons=(*message.buttons, (offer,)))


async def due(
    game: Game[State],
    table: Table[State],
    view_of: ViewOf[State],
    preferences: PreferenceStore,
    now: float,
) -> tuple[Table[State], list[QueuedPost]]:
    """The reminders that are due, and the table with those noted as sent."""
    posts: list[QueuedPost] = []
    if table.mention_at is not None and table.mention_at <= now:
        posts += _mentions(game, table, view_of)
        members = tuple(replace(member, unreached=False) for member in table.members)
        table = replace(table, members=members, mention_at=None)
    awaited = _awaited(game, table)
    for member, turn in _turns(game, table, awaited):
        reminder = member.reminder
        if not (turn and reminder and reminder.turn_id == turn.turn_id):
            continue
        if reminder.at is None or reminder.at > now or _has_more_time(reminder, turn):
            continue
        chosen = await preferences.of(member.id)
        first = not (reminder.last or reminder.others_wait)
        after = replace(reminder, at=None)
        if member.seat not in awaited:
            if first and not chosen.muted:
                posts.append(_optional_turn_notice(game, view_of(member.inbox), member))
        elif reminder.until and turn.until < reminder.until - MINUTE:
            after = replace(reminder, at=now + WHILE_PLAYING)
        elif quiet_ends := _after_quiet_hours(turn, chosen, now):
            after = replace(reminder, at=quiet_ends)
        elif turn.until > now:
            if not chosen.muted:
                late = _overdue(awaited, now) if table.duel else []
                posts.append(_notice(game, view_of(member.inbox), member, reminder, late))
            after = after if reminder.last else _last_reminder(turn, chosen, now)
        table = table.with_member(member.id, reminder=after)
    return table, posts


def note_unreached(table: Table[State], person: str, now: float) -> Table[State]:
    table = table.with_member(person, unreached=True)
    return replace(table, mention_at=now + GATHER_UNREACHED)


def _after_quiet_hours(turn: Turn, preferences: Preferences, now: float) -> float | None:
    """When the present quiet hours end, if that leaves time for the turn."""
    quiet = preferences.quiet_around(now)
    return quiet[1] if quiet and quiet[1] <= turn.until - SHORTEST_WINDOW else None


def _last_reminder(turn: Turn, preferences: Preferences, now: float, ahead: float = 0) -> Reminder:
    """The reminder late in a turn, which comes at least `ahead` seconds before its end."""
    at = turn.until - max(ahead, (turn.until - now) * LAST_PART)
    quiet = preferences.quiet_around(at)
    if quiet and not _after_quiet_hours(turn, preferences, at):
        at = quiet[0] - SHORTEST_WINDOW
    worthwhile = at > now + SHORTEST_WINDOW
    return Reminder(turn.turn_id, at if worthwhile else None, last=True, until=turn.until)


def _is_resumed(reminder: Reminder, turn: Turn, awaited: dict[Seat, Turn], now: float) -> bool:
    """Whether a new turn is only the old one again, as when a late opponent has moved after all."""
    same = reminder.turn_id != turn.turn_id and reminder.until == turn.until
    return same and not _overdue(awaited, now)


def _overdue(awaited: dict[Seat, Turn], now: float) -> list[Seat]:
    return [seat for seat, turn in awaited.items() if turn.until <= now]


def _has_more_time(reminder: Reminder, turn: Turn) -> bool:
    """Whether an outage or the host has moved the deadline that the reminder was timed for."""
    return reminder.until is not None and turn.until > reminder.until + SHORTEST_WINDOW


def _rescheduled(reminder: Reminder, turn: Turn, preferences: Preferences, now: float) -> Reminder:
    if not reminder.last:
        return replace(reminder, until=turn.until)
    ahead = reminder.until - reminder.at if reminder.until and reminder.at else 0
    last = _last_reminder(turn, preferences, now, ahead)
    return last if last.at else replace(last, at=now)


def _others_wait(reminder: Reminder, now: float) -> Reminder:
    """A word for the last player, unless another message is about to go to them."""
    at = now + SHORTEST_WINDOW
    if reminder.last and reminder.at is not None and reminder.at > at + 2 * SHORTEST_WINDOW:
        return replace(reminder, at=at, last=False, others_wait=True)
    return reminder


def _notice(
    game: Game[State], view: TableView[State], member: Member, reminder: Reminder, late: list[Seat]
) -> QueuedPost:
    table = view.table
    others = [s for s in table.taken_seats() if s != member.seat and table.people_at(s)]
    with use_language(member.lang):
        heading = _("🔔 *It's your turn.*")
        if reminder.last:
            heading = _("⏰ *Your time is running out.*")
        elif late:
            heading = _("⌛ *{player} is out of time.*", player=name_list(view.names(late)))
        elif reminder.others_wait:
            heading = ngettext(
                "👀 *{names} is waiting for you.*",
                "👀 *{names} are waiting for you.*",
                len(others),
                names=name_list(view.names(others), 3),
            )
        post = _table_under(heading, game, view).amended(tone="prompt")
    # With two players one of them is always last, which is no reason to ring at every turn.
    silent = reminder.others_wait and len(others) < 2
    return QueuedPost(
        view.chat, post, Priority.LOW, table.id, member.lang, silent=silent, reminds=True
    )


def _optional_turn_notice(game: Game[State], view: TableView[State], member: Member) -> QueuedPost:
    """A quiet word for somebody who may play, though the table no longer waits for them."""
    with use_language(member.lang):
        heading = _("💤 The game goes on without waiting for you. Play to come back, or /leave.")
        post = _table_under(heading, game, view)
    return QueuedPost(view.chat, post, Priority.LOW, view.table.id, member.lang, silent=True)


def _table_under(heading: Text, game: Game[State], view: TableView[State]) -> Post:
    """The table under a heading. It replaces the last one, so that an inbox has one live copy."""
    shown = game.show(view)
    post = Post(shown.message, shown.slot or _SLOT, Placing.REPLACE)
    return post.amended(text=lines(heading, shown.message.text))


def _mentions(
    game: Game[State], table: Table[State], view_of: ViewOf[State]
) -> Iterator[QueuedPost]:
    """One post for each group, which mentions all there whose inboxes could not be reached."""
    turns = _turns(game, table, _awaited(game, table))
    unreached = [(member, turn) for member, turn in turns if turn and member.unreached]
    for shared in table.shared_chats:
        if here := [(member, turn) for member, turn in unreached if member.home == shared.chat]:
            view = view_of(shared.chat)
            with use_language(shared.lang):
                text = _(
                    "🔔 {player}, it's your turn at {table}. Time is up {when}.",
                    player=joined(
                        ", ", (mention(member.name, member.id) for member, _turn in here)
                    ),
                    table=view.title,
                    when=deadline(min(turn.until for _member, turn in here), view.now),
                )
                show = button(_("Show the table"), view.call("board"))
            post = Post(Message(text, ((show,),), tone="prompt"))
            yield QueuedPost(shared.chat, post, Priority.LOW, table.id, shared.lang)
