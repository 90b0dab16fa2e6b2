"""Rows of text: what every format is read into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.games.pensum.deckfiles.limits import MAX_CELLS, MAX_COLUMNS, within

TOP = 50
"""A header stands among this many filled rows."""

RIGHT_MARK = "✓ "
"""Put before an option by the formats that flag the right one in their own way."""


class Place(NamedTuple):
    """Where something stands in the file. Places sort in reading order."""

    sheet: int = 0
    row: int = 0
    """0 for a whole sheet or file."""
    sheet_name: str = ""
    """Given only where there are several sheets."""


class Row(NamedTuple):
    place: Place
    cells: list[str]

    def cell(self, at: int) -> str:
        return self.cells[at].strip() if at < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    """The filled ones."""
    header: Sequence[str] | None = None
    """Given where the format names the columns. Otherwise one of the rows may."""
    place: Place = field(default_factory=Place)
    hidden: bool = False
    guessed: bool = False
    """The text has no columns of its own, so they are our reading of its layout."""
    asking_lines: int = 0
    """In such a text, how many different lines end with a question mark."""
    html: bool = True
    """False where the file says that its text has no markup."""
    topics_hold: bool = True
    """A topic holds until the next one is written."""
    delimited: bool = False
    """A separator that was left unquoted shifts the rest of its row."""
    lists_answers: bool = False
    """Whatever follows the answer in a row is another right answer."""
    spellings: Mapping[str, list[str]] = field(default_factory=dict)
    """Other ways to write what stands in date and number cells."""


def from_records(records: Sequence[tuple[Place, Mapping[str, str]]]) -> tuple[list[Row], list[str]]:
    """Rows and their header, with a column for each name that any record has.

    A name that is a number only keeps a place.
    """
    header = list(dict.fromkeys(name for _place, record in records for name in record))
    within(MAX_COLUMNS, len(header))
    within(MAX_CELLS, len(header) * len(records))
    rows = [Row(place, [record.get(name, "") for name in header]) for place, record in records]
    return rows, ["" if name.isdecimal() else name for name in header]
