"""Monospace lines and tables, for the text that stands in for a picture."""

import unicodedata
from collections.abc import Sequence
from itertools import zip_longest


def one_line(text: str) -> str:
    """Return `text` on one line, without the escapes and direction marks that steer a terminal."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def table(rows: Sequence[Sequence[str]], left: int) -> list[str]:
    """Return `rows` in columns. The one numbered `left` is flush left, the others flush right."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip_longest(*cells, fillvalue="")]

    def pad(column: int, cell: str) -> str:
        padding = " " * (widths[column] - _width(cell))
        return cell + padding if column == left else padding + cell

    return ["  ".join(pad(*cell) for cell in enumerate(row)).rstrip() for row in cells]


def _width(text: str) -> int:
    """Return how many columns of a terminal `text` takes."""
    spacing = (character for character in text if unicodedata.category(character) != "Mn")
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)
