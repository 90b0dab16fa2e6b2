"""The track, with everyone's pawn and last move."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pawn:
    name: str
    colour: int
    field: int
    came_from: int
    grade: int | None = None
    computer: bool = False


@dataclass(frozen=True)
class TrackScene:
    finish: int
    exams: tuple[tuple[int, int], ...]
    pawns: tuple[Pawn, ...]
    title: str
    start_label: str
    finish_label: str
    exam_label: str

    def draw(self) -> bytes:
        raise NotImplementedError

    def as_text(self) -> str:
        raise NotImplementedError
