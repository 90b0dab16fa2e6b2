"""What the host may do to a card and its verdicts, always in the open."""

from collections.abc import Iterable
from dataclasses import replace

from engines.game import Event, NotNow, Refusal, Seat, Step
from engines.pensum import disputes, grading
from engines.pensum.actions import Flag, Overrule, Void, Why
from engines.pensum.events import (
    Flagged,
    LastTopicCalled,
    Overruled,
    Progressed,
    Skipped,
    TimeAdded,
    Voided,
)
from engines.pensum.judging import Verdict, normalise
from engines.pensum.match import Halt, Match, Phase
from engines.pensum.topic import Topic

MORE_LIVE = 30
MORE_SLOW = 12 * 60 * 60


def correctable(match: Match) -> list[Topic]:
    """The newest first. Verdicts are final once a later topic has moved the pawns."""
    return [topic for topic in (match.topic, match.previous) if topic]


def topic_dealt(match: Match, deal: int) -> Topic:
    for topic in correctable(match):
        if topic.deal == deal:
            return topic
    raise NotNow(Why.STALE)


def _storing(match: Match, topic: Topic) -> Match:
    if match.topic and match.topic.deal == topic.deal:
        return replace(match, topic=topic)
    return replace(match, previous=topic)


def flag(match: Match, action: Flag) -> Step[Match]:
    topic = topic_dealt(match, action.deal)
    pad = topic.pads.get(action.seat)
    if not 0 <= action.level < max(topic.shown, len(pad.answers) if pad else 0):
        raise NotNow(Why.NOT_SHOWN)
    if action.level in topic.flagged:
        return Step(match)
    topic = replace(topic, flagged=(*topic.flagged, action.level))
    return Step(_storing(match, topic), (Flagged(topic.deal, action.level),))


def overrule(match: Match, action: Overrule, now: float) -> Step[Match]:
    """The ruling holds for everybody who gave the same answer, except the host."""
    topic, level = _open_to(match, action), action.level
    if action.by is not None and (action.seat == action.by or not action.right):
        raise Refusal(Why.ONLY_IN_FAVOUR)
    texts = {seat: normalise(answer.text) for seat, answer in topic.answers_to(level).items()}
    if not texts.get(action.seat):
        raise NotNow(Why.STALE)
    seats = tuple(s for s, text in texts.items() if text == texts[action.seat] and s != action.by)
    topic = _ruled(topic, level, seats, right=action.right)
    return _correct(match, topic, Overruled(level, seats, action.right), now)


def void(match: Match, action: Void, now: float) -> Step[Match]:
    """A bad question counts as right for all who faced it, except a host who plays."""
    topic, level = _open_to(match, action), action.level
    answers = topic.answers_to(level)
    seats = [s for s in answers if s != action.by and answers[s].verdict != Verdict.RIGHT]
    return _correct(match, _ruled(topic, level, seats, right=True), Voided(level), now)


def _open_to(match: Match, action: Overrule | Void) -> Topic:
    topic = topic_dealt(match, action.deal)
    if topic is match.topic and action.by is not None and match.can_answer(action.by):
        raise NotNow(Why.STILL_ANSWERING)
    if not 0 <= action.level < topic.shown:
        raise NotNow(Why.NOT_SHOWN)
    return topic


def _ruled(topic: Topic, level: int, seats: Iterable[Seat], *, right: bool) -> Topic:
    for seat in seats:
        topic = topic.with_answer(seat, level, topic.pads[seat].answers[level].ruled(right))
        if not right:
            topic = topic.with_pad(seat, draft=None)
    return topic


def _correct(match: Match, topic: Topic, event: Event, now: float) -> Step[Match]:
    step = Step(_storing(match, topic), (event,))
    if topic.graded:
        return step.then(grading.regrade, topic)
    return step.then(disputes.recount, now) if match.phase is Phase.VOTING else step


def skip(match: Match, now: float) -> Step[Match]:
    if match.topic is None or match.topic.graded:
        raise NotNow(Why.NO_QUESTION)
    match = replace(match, topic=None).entering(Phase.DEALING, 0, now)
    step = Step(replace(match, halted_at=now), (Skipped(),))
    return step.then(grading.halt, Halt.HOST, now) if match.pausing else step


def add_time(match: Match) -> Step[Match]:
    if match.phase not in (Phase.ASKING, Phase.SITTING, Phase.VOTING):
        raise NotNow(Why.NO_QUESTION)
    seconds = MORE_SLOW if match.slow else MORE_LIVE
    match = replace(match, glass=match.glass.extended(seconds))
    return Step(match, (TimeAdded(seconds), Progressed()))


def call_last_topic(match: Match) -> Step[Match]:
    if match.last_topic:
        raise Refusal(Why.LAST_ALREADY)
    return Step(replace(match, last_topic=True), (LastTopicCalled(),))
