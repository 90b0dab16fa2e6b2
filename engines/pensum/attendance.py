"""People come and go, tables pause, and the bot itself may be away."""

from dataclasses import replace

from engines.game import Enter, NotNow, Result, Seat, Step
from engines.pensum import disputes, grading, live, slow
from engines.pensum.actions import Why
from engines.pensum.events import Progressed, Resumed
from engines.pensum.match import Halt, Match, Phase, Student

LONG_OUTAGE = 120
"""After so many seconds, the players of a live game may well have gone."""
UNRANKED = Result((), ranked=False)


def enter(match: Match, action: Enter) -> Step[Match]:
    """A latecomer starts on the start, and one who comes back where they left."""
    if action.seat < len(match.students):
        return Step(match.with_student(action.seat, present=True, silent=0))
    newcomer = Student(action.computer, grades=(None,) * len(match.subjects))
    return Step(replace(match, students=(*match.students, newcomer)))


def leave(match: Match, seat: Seat, now: float) -> Step[Match]:
    match = match.with_student(seat, present=False)
    staying = [student for student in match.students if student.present]
    if len(staying) < 2 or not any(student.person for student in staying):
        return grading.end(match, UNRANKED)
    if match.phase is Phase.ASKING and not match.halt:
        return live.close_soon(match, now)
    if match.phase is Phase.SITTING and seat in match.current.pads:
        return Step(slow.walk_out(match, seat), (Progressed(),))
    return disputes.recount(match, now) if match.phase is Phase.VOTING else Step(match)


def pause(match: Match, now: float) -> Step[Match]:
    if match.halt:
        raise NotNow(Why.PAUSED)
    if match.phase is Phase.ASKING:
        return Step(replace(match, pausing=True))
    return grading.halt(match, Halt.HOST, now)


def resume(match: Match, now: float) -> Step[Match]:
    if not (match.halt or match.pausing):
        raise NotNow(Why.NOT_PAUSED)
    halt, paused_for = match.halt, now - match.halted_at
    match = replace(match, halt=None, pausing=False, interrupted=False)
    if halt is Halt.SILENCE:
        match = replace(match, students=tuple(replace(s, silent=0) for s in match.students))
    if halt is None:
        return Step(match, (Resumed(),))
    if match.phase is Phase.ASKING:
        return Step(match, (Resumed(),)).then(live.ask_again, now)
    glass = match.glass
    glass = glass.turned(now) if glass.until is None else glass.extended(paused_for)
    return Step(replace(match, glass=glass), (Resumed(),))


def excuse_outage(match: Match, seconds: float, now: float) -> Step[Match]:
    glass = match.glass
    if match.phase is Phase.SITTING:
        return slow.excuse_outage(match, seconds)
    if match.halt:
        return Step(match)
    match = replace(match, interrupted=match.interrupted or seconds > LONG_OUTAGE)
    if match.closing_at:
        return Step(match)
    if match.phase is Phase.ASKING and glass.until is not None:
        return live.ask_again(match, now)
    glass = glass.extended(seconds) if glass.until else replace(glass, waits_from=now)
    return Step(replace(match, glass=glass))
