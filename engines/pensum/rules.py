"""Pensum's `Rules`: which action leads where."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from engines.game import (
    QUIZMASTER,
    Delivered,
    End,
    Enter,
    Leave,
    NotNow,
    Outage,
    Pause,
    Result,
    Resume,
    Seat,
    Step,
    Strength,
    Tick,
    Turn,
    Undelivered,
)
from engines.pensum import actions, attendance, disputes, grading, hosting, live, outcome, slow
from engines.pensum.actions import Why
from engines.pensum.events import Began, SittingChanged, TopicOpened
from engines.pensum.hourglass import Hourglass
from engines.pensum.match import Halt, Match, Phase, Settings, Student
from engines.pensum.secrecy import view
from engines.pensum.topic import Pad, Topic

__all__ = [
    "alarm",
    "apply",
    "optional_turns",
    "result",
    "seconds_left",
    "start",
    "turns",
    "view",
    "wants_card",
]


def start(
    settings: Settings, seats: Sequence[Strength | None], seed: int, now: float
) -> Step[Match]:
    """Begin a game. `seats` holds each computer's strength, and `None` for each person."""
    match = Match(settings, tuple(map(Student, seats)), seed, Hourglass("", 0, now, until=now))
    return Step(match, (Began(),))


def wants_card(match: Match) -> bool:
    """Whether the alarm is to be answered with a `Deal`, not a `Tick`."""
    return match.phase in (Phase.DEALING, Phase.GRADED) and match.glass.until is not None


def apply(match: Match, action: object, now: float) -> Step[Match]:
    if match.phase is Phase.OVER and not isinstance(action, actions.Flag):
        raise NotNow(Why.STALE)
    match action:
        case actions.Write() if match.slow:
            return slow.write(match, action, now)
        case actions.Write():
            return live.write(match, action, now)
        case actions.TakeBack():
            return live.take_back(match, action, now)
        case actions.Keep():
            return live.keep(match, action, now)
        case actions.AnswerAlong():
            return live.answer_along(match, action)
        case actions.Guess():
            return live.guess(match, action)
        case actions.Advance():
            return hosting.advance(match, action, now)
        case actions.StepByHand(on):
            return hosting.step_by_hand(match, on, now)
        case actions.Next():
            return slow.open_question(match, action, now)
        case actions.TurnCard():
            return live.turn_card(match, action, now)
        case actions.Deal():
            return _deal(match, action, now)
        case actions.Appeal() if match.phase is Phase.SITTING and action.deal == match.deals:
            appealed = disputes.appeal(match, action, now).state
            return Step(appealed, (SittingChanged(audience=action.seat),))
        case actions.Appeal():
            return disputes.appeal(match, action, now)
        case actions.Vote():
            return disputes.vote(match, action, now)
        case actions.Flag():
            return hosting.flag(match, action)
        case actions.Overrule():
            return hosting.overrule(match, action, now)
        case actions.Void():
            return hosting.void(match, action, now)
        case actions.Skip(by):
            return hosting.skip(match, by, now)
        case actions.AddTime(by):
            return hosting.add_time(match, by)
        case actions.CallLastTopic(by):
            return hosting.call_last_topic(match, by)
        case Tick():
            return _tick(match, now)
        case Delivered() | Undelivered():
            return Step(_note_delivery(match, action, now))
        case Outage(seconds):
            return attendance.make_up_for_outage(match, seconds, now)
        case Enter(seat) | Leave(seat) if seat == QUIZMASTER:
            return hosting.set_quizmaster(match, isinstance(action, Enter), now)
        case Enter():
            return attendance.enter(match, action)
        case Leave():
            return attendance.leave(match, action, now)
        case Pause(seat):
            return attendance.pause(match, seat, now)
        case Resume():
            return attendance.resume(match, now)
        case End(seat):
            return attendance.end(match, seat, now)
    raise TypeError(f"{type(action).__name__} is not an action in Pensum")


def _deal(match: Match, action: actions.Deal, now: float) -> Step[Match]:
    if not wants_card(match) or match.halt:
        raise NotNow(Why.STALE)
    if action.card is None and match.last_topic and match.subjects and match.settings.quizmaster:
        return grading.declare_result(match)  # They have skipped their last card.
    if action.card is None:
        return grading.halt(match, Halt.NO_CARDS, now)
    seats = [seat for seat, student in enumerate(match.students) if student.present]
    people = [seat for seat in seats if match.students[seat].person]
    readers = [seat for seat in people if match.students[seat].awaited] or people
    reader = QUIZMASTER if match.settings.quizmaster else readers[match.deals % len(readers)]
    pads = dict.fromkeys(seats, Pad(questions=len(action.card.questions)))
    topic = Topic(match.deals + 1, action.card, reader, pads)
    for seat in action.known_to:
        match = match.with_student(seat, knew_a_card=True)
    opened = TopicOpened(
        starts_repeating=action.repeat and not match.repeating, last_card=action.last
    )
    match = replace(
        match,
        topic=topic,
        previous=match.topic or match.previous,
        deals=topic.deal,
        dealt=(*match.dealt, action.card.id),
        last_topic=match.last_topic
        or action.last
        or len(match.subjects) + 1 == match.settings.topics,
        repeating=match.repeating or action.repeat,
    )
    if window := match.settings.window:
        return Step(slow.sit_computers(match.entering(Phase.SITTING, window, now)), (opened,))
    return Step(match.entering(Phase.READING, live.READ_TOPIC, now), (opened,))


def _note_delivery(match: Match, report: Delivered | Undelivered, now: float) -> Match:
    arrived = isinstance(report, Delivered)
    if match.phase is Phase.SITTING and arrived:
        for seat, glass in slow.open_glasses(match).items():
            if glass.cue == report.turn_id:
                return match.with_pad(seat, glass=glass.turned(now))
    if match.glass.cue != report.turn_id or match.halt:
        return match
    if arrived:
        glass = match.glass
        match = replace(
            match, glass=glass.delivered(now) if _is_timed(glass.cue) else glass.turned(now)
        )
    match = match.not_awaiting(report.seats)
    return live.delivery_reported(match, now) if match.phase is Phase.ASKING else match


def _is_timed(turn_id: str) -> bool:
    """Whether the messages of a turn at live pace show a deadline."""
    return any(phase in turn_id for phase in (Phase.ASKING, Phase.VOTING, Phase.CONCLUDING))


def seconds_left(match: Match, turn_id: str, now: float) -> float:
    """The most time that a message about this turn may show, if it is sent now."""
    if not (match.slow or _is_timed(turn_id)):
        return inf
    if match.phase is Phase.OVER or (match.halt and match.phase is Phase.ASKING):
        return 0
    own = slow.open_glasses(match).values() if match.topic else ()
    return next((g.most_left(now) for g in (match.glass, *own) if g.cue == turn_id), 0)


def _tick(match: Match, now: float) -> Step[Match]:
    due = alarm(match)
    if due is None or now < due or wants_card(match):
        return Step(match)
    if match.phase is Phase.SITTING:
        return slow.tick(match, now)
    if match.glass.until is None and not match.closing_at:
        return grading.halt(match, Halt.UNDELIVERED, now)
    if match.phase is Phase.ASKING:
        return live.tick(match, now)
    if match.phase is Phase.VOTING:
        return disputes.time_is_up(match, now)
    if match.phase is Phase.CONCLUDING:
        return disputes.end_appeals(match, now)
    return live.ask(match, now)


def alarm(match: Match) -> float | None:
    if match.phase is Phase.SITTING:
        return slow.alarm(match)
    if match.halt or match.phase is Phase.OVER:
        return None
    return live.alarm(match) if match.phase is Phase.ASKING else match.glass.alarm()


def turns(match: Match) -> dict[Seat, Turn]:
    turn = Turn(match.glass.cue, match.glass.ends_at)
    if match.phase is Phase.SITTING:
        sitting = {
            s: Turn(turn.turn_id, glass.ends_at) for s, glass in slow.open_glasses(match).items()
        }
        return sitting if match.halt else dict.fromkeys(slow.awaited(match), turn) | sitting
    if match.halt:
        return {}
    if match.phase is Phase.CONCLUDING:
        return dict.fromkeys(outcome.appellants(match), turn)
    if match.phase is Phase.ASKING:
        return dict.fromkeys(live.awaited(match), turn)
    return dict.fromkeys(disputes.yet_to_vote(match), turn) if match.phase is Phase.VOTING else {}


def optional_turns(match: Match) -> dict[Seat, Turn]:
    """Those who may sit a slow topic, though they have been silent for too long to be awaited."""
    if match.phase is not Phase.SITTING or match.halt:
        return {}
    turn = Turn(match.glass.cue, match.glass.ends_at)
    silent = (seat for seat, student in enumerate(match.students) if not student.awaited)
    return dict.fromkeys(filter(match.can_answer, silent), turn)


def result(match: Match) -> Result | None:
    return match.result
