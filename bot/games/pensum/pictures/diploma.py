"""The diploma that ends a game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Graduate:
    name: str
    colour: int
    place: int
    grades: tuple[int | None, ...]
    average: str
    computer: bool = False


@dataclass(frozen=True)
class DiplomaScene:
    title: str
    subtitle: str
    average_label: str
    graduates: tuple[Graduate, ...]

    def draw(self) -> bytes:
        raise NotImplementedError

    def as_text(self) -> str:
        raise NotImplementedError
