"""The board as one viewer may see it."""

from dataclasses import dataclass

from engines.blackbox import Outcome


@dataclass(frozen=True)
class BoardScene:
    board: str
    title: str
    rays: tuple[tuple[int, Outcome], ...] = ()
    atom_marks: tuple[str, ...] = ()
    empty_marks: tuple[str, ...] = ()
    atoms: tuple[str, ...] = ()
    guess: tuple[str, ...] = ()
    paths: bool = False
    heat: tuple[tuple[str, float], ...] = ()
    suggested: int | None = None
    newest: bool = True

    def draw(self) -> bytes:
        raise NotImplementedError

    def as_text(self) -> str:
        raise NotImplementedError
