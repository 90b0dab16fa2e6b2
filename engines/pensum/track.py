"""The track and its exam fields."""

from dataclasses import dataclass

START = 0


@dataclass(frozen=True, slots=True)
class Exam:
    field: int
    grade: int


@dataclass(frozen=True, slots=True)
class Track:
    finish: int
    exams: tuple[Exam, ...]


TRACKS = {
    "short": Track(24, (Exam(9, 4), Exam(17, 4))),
    "standard": Track(40, (Exam(10, 4), Exam(20, 4), Exam(32, 7))),
    "long": Track(64, (Exam(10, 4), Exam(22, 4), Exam(36, 7), Exam(52, 7))),
}


def advance(track: Track, field: int, grade: int) -> int:
    """Where a pawn on `field` ends up after earning `grade`."""
    exam = failed_exam(track, field, grade)
    return exam.field if exam else max(START, field + grade)


def failed_exam(track: Track, field: int, grade: int) -> Exam | None:
    """The exam that holds the pawn. Landing exactly on one is not sitting it."""
    for exam in track.exams:
        sits_it = exam.field == field or field < exam.field < field + grade
        if sits_it and grade < exam.grade:
            return exam
    return None


def next_exam(track: Track, field: int) -> Exam | None:
    """The exam that the pawn stands on, or could be stopped by in one move."""
    for exam in track.exams:
        if field <= exam.field < field + exam.grade:
            return exam
    return None
