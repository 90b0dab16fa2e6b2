"""From verdicts to grades, moves and the end of the game."""

from dataclasses import replace

from engines.game import Result, Seat, Step
from engines.pensum.events import Ended, Graded, Paused
from engines.pensum.match import Halt, Match, Phase, Student
from engines.pensum.topic import Topic
from engines.pensum.track import advance

LOOK_AT_BOARD = 8


def halt(match: Match, why: Halt, now: float) -> Step[Match]:
    return Step(replace(match, halt=why, halted_at=now, pausing=False), (Paused(why),))


def grade_topic(match: Match, now: float) -> Step[Match]:
    topic = replace(match.current, graded=True)
    students = []
    for seat, student in enumerate(match.students):
        pad = topic.pads.get(seat)
        silent = student.silent + (pad is not None and not pad.acted)
        grades = (*student.grades, None)
        students.append(replace(student, came_from=student.field, grades=grades, silent=silent))
    subjects = (*match.subjects, topic.card.subject)
    match = replace(match, topic=topic, previous=None, students=tuple(students), subjects=subjects)
    match = _moved(match, topic).entering(Phase.GRADED, 0 if match.slow else LOOK_AT_BOARD, now)
    step = Step(match, (Graded(),))
    if match.last_topic or _somebody_finished(match):
        return step.then(_crown)
    if not any(student.awaited for student in match.students):
        return step.then(halt, Halt.SILENCE, now)
    return step


def regrade(match: Match, topic: Topic) -> Step[Match]:
    """Make the last move again, from corrected verdicts."""
    step = Step(_moved(match, topic), (Graded(again=True),))
    return step.then(_crown) if _somebody_finished(step.state) else step


def _moved(match: Match, topic: Topic) -> Match:
    for seat, pad in topic.pads.items():
        student = match.students[seat]
        field = advance(match.settings.track, student.came_from, pad.grade)
        match = match.with_student(seat, field=field, grades=(*student.grades[:-1], pad.grade))
    return match


def _somebody_finished(match: Match) -> bool:
    return any(s.present and s.field >= match.settings.track.finish for s in match.students)


def places(match: Match) -> dict[Seat, int]:
    """The furthest pawn is first, then the higher last grade. Those who have left come last."""

    def merit(student: Student) -> tuple[bool, int, float]:
        last = student.last_grade
        return student.present, student.field, float("-inf") if last is None else last

    merits = [merit(student) for student in match.students]
    return {seat: 1 + sum(other > own for other in merits) for seat, own in enumerate(merits)}


def _crown(match: Match) -> Step[Match]:
    winners = tuple(seat for seat, place in places(match).items() if place == 1)
    return end(match, Result(winners, ranked=True))


def end(match: Match, result: Result) -> Step[Match]:
    return Step(replace(match, phase=Phase.OVER, result=result, halt=None), (Ended(),))
