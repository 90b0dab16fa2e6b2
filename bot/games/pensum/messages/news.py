"""Which chat is sent what, for each event and for a table as it stands."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from bot.chat.i18n import _, deadline, duration, name_list
from bot.chat.message import Button, Message, Rows, button
from bot.chat.text import Text, lines, small
from bot.games.pensum.messages import board, ending, live, pieces, quizmaster, reveal, sitting, vote
from bot.games.pensum.messages.pieces import PensumView
from bot.outbox.post import Placing, Post
from engines.game import Event, Seat
from engines.pensum import disputes, events, outcome, rules
from engines.pensum.attendance import anyone_resumes_at
from engines.pensum.cards import LEVELS
from engines.pensum.match import Halt, Phase

_PAUSE_SLOT = "pause"


def tell(event: Event, view: PensumView) -> Iterator[Post]:
    match event:
        case _ if view.member and view.seat is None:
            yield from _to_quizmaster(event, view) if view.for_quizmaster else ()
        case events.SittingChanged(interrupted=interrupted):
            yield sitting.sitting(view, interrupted=interrupted)
        case events.Ended():
            yield ending.ending(view)
        case events.TimeIsShort():
            yield from live.time_is_short(view)
        case events.Recorded():
            pass
        case events.Withdrawn():
            yield from _withdrawn(event, view)
        case _ if view.seat is None:
            yield from _to_group(event, view)
        case _ if _concerns(event, view, view.seat):
            yield from _to_anyone(event, view)


def _to_quizmaster(event: Event, view: PensumView) -> Iterator[Post]:
    """The quizmaster's sheet, and the table's news if they have no group to read it in."""
    if isinstance(event, events.Ended):
        yield ending.ending(view)
        return
    on_the_sheet = (events.TopicOpened, events.Asked, events.QuestionClosed, events.RulingAsked)
    if view.is_home and not isinstance(event, (*on_the_sheet, events.VoteOpened)):
        yield from (replace(post, turn_id="") for post in _to_anyone(event, view))
    yield from quizmaster.tell(event, view)


def _withdrawn(event: events.Withdrawn, view: PensumView) -> Iterator[Post]:
    """Take the clock and the buttons off whatever was open."""
    if view.seat is None:
        slot = pieces.slot(event.phase, event.deal, event.level)
    elif event.phase is Phase.ASKING or event.audience is not None:
        slot = pieces.QUESTION_SLOT
    else:
        return
    closed = (
        _("⚖️ The vote is over.") if event.phase is Phase.VOTING else _("This topic has closed.")
    )
    yield Post(Message(closed), slot, Placing.REFRESH)


def _to_group(event: Event, view: PensumView) -> Iterator[Post]:
    """The posts for a shared chat, where earlier messages are also kept up to date."""
    waiting = view.state.phase in (Phase.ASKING, Phase.SITTING, Phase.VOTING)
    running = view.state.glass.until is not None  # Or a late edit would show too much time.
    match event:
        case events.Progressed() if waiting and running and not view.state.closing_at:
            if view.state.phase is not Phase.ASKING or pieces.played_here(view):
                yield replace(_phase(view), placing=Placing.REFRESH, turn_id="")
        case events.QuestionClosed(level=level):
            if not reveal.in_place(view, level):
                yield live.closed(view, level)
            if view.state.previous and not view.state.still_in():
                yield from reveal.remove_objections(view, view.state.previous)
        case events.Asked() if view.state.current.shown == 0:
            yield live.turned(view)
        case events.CardShown():
            yield sitting.closed(view)
        case events.VoteClosed():
            yield vote.closed(view)
        case events.Resumed():
            yield Post(Message(_("⏸️ The pause is over.")), _PAUSE_SLOT, Placing.REFRESH)
    yield from _to_anyone(event, view)


def _concerns(event: Event, view: PensumView, seat: Seat) -> bool:
    """Whether an inbox hears of it. Unless it is the player's home, it gets only their part."""
    if isinstance(event, events.Progressed):
        return False
    if isinstance(event, events.TimeAdded) and (
        view.state.can_answer(seat) or seat in rules.turns(view.state)
    ):
        return True
    if view.setup.slow:
        # A turn's notice brings these two, and keeps to the player's quiet hours.
        turn = isinstance(event, events.TopicOpened | events.VoteOpened)
        turn |= isinstance(event, events.ResultWaits) and seat in rules.turns(view.state)
        return not turn and (view.is_home or view.here)
    if view.is_home:
        return True
    match = view.state
    match event:
        case events.TopicOpened():
            return bool(match.subjects) or seat == match.current.reader
        case events.Asked():
            return match.can_answer(seat) or match.answers_along(seat)
        case events.QuestionClosed():
            return True
        case events.VoteOpened():
            return seat in disputes.yet_to_vote(match)
        case events.ResultWaits():
            return seat in outcome.appellants(match)
        case events.Graded(again=again):  # A first grade comes with the next card.
            return again and match.students[seat].last_grade is not None
    return view.here or isinstance(event, events.Paused | events.Skipped)


def _to_anyone(event: Event, view: PensumView) -> Iterator[Post]:
    match event:
        case events.RulingAsked() | events.VoteOpened() | events.ResultWaits():
            yield _phase(view)
        case events.TopicOpened(starts_repeating=repeats, last_card=last):
            post = _phase(view)
            warning = _("The deck is starting to repeat: some of you have seen this card before.")
            ends = _("🔔 This is the deck's last card, and so the last topic.")
            if not last and len(view.state.subjects) + 1 == view.state.settings.topics:
                last, ends = True, _("🔔 This is the last topic.")
            repeating = small(warning) if repeats else None
            # A slow topic's call says so itself, as its notices and edits must too.
            text = lines(
                post.message.text, repeating, ends if last and not view.state.slow else None
            )
            yield post.amended(text=text)
        case events.Asked(again=again):
            yield live.asked(view, again=again)
        case events.QuestionClosed(level=level) if view.is_home:
            yield reveal.for_the_table(view, level)
        case events.QuestionClosed(level=level):
            yield from reveal.for_a_player(view, level)
        case events.CardShown():
            yield sitting.card(view)
        case events.Graded(again=True):
            yield board.grades(view, _("The grades are corrected."))
        case events.VoteClosed(late=True) if settled := vote.outcome(view):
            yield Post(Message(view.headed(settled)))
        case events.Graded():
            yield board.grades(view, vote.outcome(view))
        case events.Paused(halt=halt):
            text, buttons = _paused(view, halt)
            yield Post(Message(view.headed(text), buttons), _PAUSE_SLOT)
        case _ if notice := _notice(event, view):
            yield Post(replace(notice, text=view.headed(notice.text)))


def _notice(event: Event, view: PensumView) -> Message | None:
    match event:
        case events.Resumed():
            return Message(_("▶️ The game goes on."))
        case events.Skipped():
            return Message(_("⏭️ The host has skipped this card. Nobody is graded on it."))
        case events.TimeAdded(seconds=seconds):
            added = _("⏳ The host has added {time}.", time=duration(seconds))
            glass = view.state.glass
            return Message(lines(added, pieces.time_left(glass, view.now) if glass.until else None))
        case events.LastTopicCalled():
            return Message(
                _("🔔 The next grades are the last. Then the pawn that is furthest ahead wins.")
            )
        case events.Voided(level=level):
            return Message(
                _(
                    "The host has voided question {level}. "
                    "It counts as right for the others who faced it.",
                    level=pieces.letter(level),
                )
            )
        case events.Overruled(level=level, seats=seats, right=right):
            values = {"level": pieces.letter(level), "names": name_list(view.names(seats))}
            if right:
                return Message(
                    _("✅ The host accepts the answer to {level} from {names}.", **values)
                )
            return Message(_("❌ The host refuses the answer to {level} from {names}.", **values))
        case events.Flagged() if view.state.result:
            return None  # It is too late to void it.
        case events.Flagged(deal=deal, level=level) if level < view.state.topic_dealt(deal).shown:
            void = button(_("Void it (host)"), view.call("void", LEVELS[level], str(deal)))
            return Message(
                _("🚩 Question {level} has been flagged.", level=pieces.letter(level)), ((void,),)
            )
    return None


def _paused(view: PensumView, halt: Halt) -> tuple[Text, Rows]:
    if halt is Halt.NO_CARDS:
        other = button(_("Choose another deck"), view.call("switch"), primary=True)
        return _("⏸️ No card of this deck is free just now."), ((other, _resume(view)),)
    reasons = {
        Halt.HOST: _("⏸️ The host has paused the game."),
        Halt.SILENCE: _("⏸️ Nobody is answering, so I have paused the game."),
        Halt.UNDELIVERED: _("⏸️ My messages were not getting through, so I have paused the game."),
    }
    text, free_at = reasons[halt], anyone_resumes_at(view.state)
    if halt is Halt.HOST and view.now < free_at < inf and len(view.table.people()) > 1:
        when = deadline(free_at, view.now)
        text = lines(text, small(_("Any player can resume it {when}.", when=when)))
    return text, ((_resume(view),),)


def _resume(view: PensumView) -> Button:
    return button(_("Resume"), view.call("resume"), primary=True)


def show(view: PensumView) -> Post:
    match = view.state
    if match.phase is Phase.OVER:
        return ending.ending(view)
    if match.halt:
        return Post(board.track(view, *_paused(view, match.halt)))
    if view.for_quizmaster:
        return quizmaster.sheet(view)
    if match.phase in (Phase.DEALING, Phase.GRADED):
        return Post(board.track(view, _("The next card is on its way.")))
    post = _phase(view)
    if post.message.media or post.message.picture:
        return Post(post.message)
    picture = board.track(view, post.message.text)
    # Progress is edited into a slot's message, and an edit would take the picture away again.
    return Post(replace(post.message, picture=picture.picture, alt=picture.alt))


def _phase(view: PensumView) -> Post:
    match view.state.phase:
        case Phase.READING:
            return live.reading(view)
        case Phase.ASKING:
            return live.asking(view)
        case Phase.SITTING:
            return sitting.sitting(view)
        case Phase.VOTING if view.state.ruling:
            return quizmaster.is_ruling(view)
        case Phase.VOTING:
            return vote.ballot(view)
        case Phase.CONCLUDING:
            return board.time_to_appeal(view)
    return reveal.for_the_table(view, view.state.current.shown - 1)
