"""Finding the round that a move is for, and refusing buttons that were made for another."""

from collections.abc import Callable

from bot.chat.command import NotHere
from bot.chat.i18n import _
from bot.games.blackbox import open_puzzles
from bot.games.blackbox.messages import controls, posts, refusals
from bot.games.blackbox.messages.controls import Payload
from bot.tables.session import TableSession
from engines.blackbox.match import rounds
from engines.blackbox.match.actions import Conceal
from engines.blackbox.match.state import Match, Mode, Round
from engines.game import NotNow, Seat


def as_maker(session: TableSession[Match]) -> Round:
    """The round in which the sender is to hide. A stale button is refused."""
    require_fresh(session)
    return _own(session, rounds.to_hide)


async def as_scientist(session: TableSession[Match]) -> Round:
    """The round in which the sender is seeking. A stale or borrowed button is refused."""
    match, request = session.state, session.request
    if request.call.payload:
        payload = Payload.read(request.call.payload)
        meant = next((r for r in match.awaited() if payload and r.index == payload.round), None)
        if meant is None:
            raise _stale()
        if meant.scientist != session.seat:
            player = session.table.seats[meant.scientist].name
            raise NotHere(_("That button is for {player}.", player=player))
    round = _own(session, rounds.to_seek)
    # The review and the result follow the scientist to where they are playing.
    session.note_by_dm(request.chat.private)
    await conceal_if_shared(session)
    return round


async def conceal_if_shared(session: TableSession[Match]) -> None:
    """Conceal a puzzle that somebody else has open: no platform lists who may read a group."""
    table, terms, db = session.table, session.state.terms, session.services.db
    if terms.mode is not Mode.PUZZLE or session.state.concealed or not table.shared_chats:
        return
    if await open_puzzles.is_open_to_others(db, terms, table.host):
        session.act(Conceal())


def move(session: TableSession[Match], action: object) -> None:
    """Make a move. If it was overdue, the buttons that claim the win are spent."""
    overdue = any(round.late for round in session.state.current)
    session.act(action)
    if overdue:
        session.post(posts.after_late_move)


def require_fresh(session: TableSession[Match]) -> None:
    if session.request.call.payload not in ("", controls.table_payload(session.state)):
        raise _stale()


def _own(session: TableSession[Match], find: Callable[[Match, Seat], Round]) -> Round:
    try:
        return find(session.state, session.seat)
    except NotNow as refusal:
        raise NotHere(refusals.explain(refusal)) from None


def _stale() -> NotHere:
    return NotHere(_("That button is from an earlier round. /board shows the game as it stands."))
