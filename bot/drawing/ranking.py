"""A leaderboard."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RankingScene:
    """Up to ten rows, best first: a name, then two or three short figures.

    `columns` heads every cell of a row, the name included. The picture numbers the rows.
    """

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def draw(self) -> bytes:
        raise NotImplementedError

    def as_text(self) -> str:
        raise NotImplementedError
