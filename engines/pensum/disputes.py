"""Appeals, and the vote on them and on unsure answers before the pawns move."""

from collections import defaultdict
from dataclasses import replace

from engines.game import NotNow, Refusal, Seat, Step
from engines.pensum.actions import Appeal, Vote, Why
from engines.pensum.events import Progressed, VoteClosed, VoteOpened
from engines.pensum.grading import grade_topic
from engines.pensum.judging import normalise
from engines.pensum.match import Match, Phase
from engines.pensum.topic import Case, Topic

LIVE_VOTE = 30
SLOW_VOTE = 12 * 60 * 60


def appeal(match: Match, action: Appeal, now: float) -> Step[Match]:
    topic = match.topic
    if topic is None or topic.deal != action.deal or topic.graded:
        raise NotNow(Why.STALE)
    pad = topic.pads.get(action.seat)
    if pad and pad.has_appealed:
        raise Refusal(Why.APPEALED_ALREADY)
    if not (pad and pad.fell_at and pad.may_appeal):
        raise NotNow(Why.NOTHING_TO_APPEAL)
    topic = topic.with_answer(action.seat, pad.right, replace(pad.fell_at, appealed=True))
    topic = topic.with_pad(action.seat, has_appealed=True)
    match = replace(match, topic=topic).heard_from(action.seat)
    return recount(match, now) if match.phase is Phase.VOTING else Step(match)


def end_topic(match: Match, now: float) -> Step[Match]:
    """Nobody can answer any more. A topic with no dispute is graded at once."""
    topic = match.current
    cases = (*topic.cases, *_new_cases(topic))
    if not cases:
        return grade_topic(match, now)
    seconds = SLOW_VOTE if match.slow else LIVE_VOTE
    match = match.with_topic(cases=cases).entering(Phase.VOTING, seconds, now)
    return Step(match, (VoteOpened(),)) if yet_to_vote(match) else close_vote(match, now)


def _new_cases(topic: Topic) -> list[Case]:
    heard = {(case.level, seat) for case in topic.cases for seat in case.seats}
    alike: dict[tuple[int, str, bool], list[Seat]] = defaultdict(list)
    for seat, pad in topic.pads.items():
        for level, answer in enumerate(pad.answers[: pad.right]):
            if answer.disputed and (level, seat) not in heard:
                alike[level, normalise(answer.text), answer.appealed].append(seat)
    return [
        Case(level, topic.pads[seats[0]].answers[level].text, tuple(seats), appealed)
        for (level, _, appealed), seats in sorted(alike.items())
    ]


def is_open(topic: Topic, case: Case) -> bool:
    """The host may have ruled on it meanwhile."""
    return any(topic.pads[seat].answers[case.level].disputed for seat in case.seats)


def yet_to_vote(match: Match) -> list[Seat]:
    cases = [case for case in match.current.cases if is_open(match.current, case)]
    return [
        seat
        for seat, student in enumerate(match.students)
        if student.awaited and any(seat not in (*case.seats, *case.votes) for case in cases)
    ]


def vote(match: Match, action: Vote, now: float) -> Step[Match]:
    if match.phase is not Phase.VOTING or match.current.deal != action.deal:
        raise NotNow(Why.STALE)
    cases = list(match.current.cases)
    if not 0 <= action.case < len(cases) or not is_open(match.current, cases[action.case]):
        raise NotNow(Why.STALE)
    case = cases[action.case]
    if action.seat in case.seats:
        raise Refusal(Why.OWN_CASE)
    cases[action.case] = replace(case, votes={**case.votes, action.seat: action.accept})
    return recount(match.with_topic(cases=tuple(cases)).heard_from(action.seat), now)


def recount(match: Match, now: float) -> Step[Match]:
    if _new_cases(match.current):  # From a late appeal, or behind a verdict that was corrected.
        return end_topic(match, now)
    if yet_to_vote(match) or match.halt:
        return Step(match, (Progressed(),))
    return close_vote(match, now)


def close_vote(match: Match, now: float) -> Step[Match]:
    topic = match.current
    cases = tuple(case for case in topic.cases if is_open(topic, case))
    for case in cases:
        for seat in case.seats:
            if (answer := topic.pads[seat].answers[case.level]).disputed:
                topic = topic.with_answer(seat, case.level, answer.ruled(case.accepted))
    match = replace(match, topic=replace(topic, cases=cases))
    return Step(match, (VoteClosed(),)).then(grade_topic, now)
