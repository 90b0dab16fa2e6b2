"""The roles of a sheet's columns while they are being decided, and the evidence for them."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from bot.chat.command import UserError
from bot.chat.i18n import _
from bot.chat.text import Text, clip
from bot.games.pensum.deckfiles.content import MOSTLY, Content, sample
from bot.games.pensum.deckfiles.headers import Label, label_of, place_of
from bot.games.pensum.deckfiles.reading import Ambiguity, Corrections, Role
from bot.games.pensum.deckfiles.sheet import Sheet

MAX_CHOICES = 6


class Roles:
    """The roles that a sheet's columns have so far, beside their headers and content.

    Columns are counted from 0. Those that the owner has named start with their roles.
    """

    def __init__(self, sheet: Sheet, told: Corrections) -> None:
        self.sheet, self.told = sheet, told
        self.width = _usual_width(sheet)
        self.header = [name.strip() for name in sheet.header or ()]
        self.regular = sheet.rows
        """The rows that no stray separator has made wider than the header."""
        if sheet.delimited and self.width == len(self.header):
            fitting = [row for row in sheet.rows if not any(row.cells[self.width :])]
            self.regular = fitting or sheet.rows
        self.rows = sample(self.regular)
        count = max([len(self.header), *(len(row.cells) for row in sheet.rows)])
        self.content = [Content(self.rows, at) for at in range(count)]
        self.header += [""] * (count - len(self.header))
        self.labels = [label_of(name) for name in self.header]
        self.given = {self._column(name): role for name, role in told.roles.items()}
        self.inferred = sheet.guessed
        self.guessed_answer = False
        self.ambiguity: Ambiguity | None = None

    def of(self, role: Role) -> list[int]:
        """The columns with a role: from left to right, unless their headers number them."""
        columns = sorted(at for at, given in self.given.items() if given == role)
        places = {at: place_of(self.header[at]) or 0 for at in columns}
        distinct = len(set(places.values())) == len(columns)
        return sorted(columns, key=places.__getitem__) if distinct else columns

    def free(self, *labels: Label | None) -> list[int]:
        """The columns without a role that have one of these labels, in the labels' order."""
        return [
            at
            for label in labels
            for at, found in enumerate(self.labels)
            if found == label and at not in self.given and (label or self.content[at].values)
        ]

    def give(self, role: Role, columns: Iterable[int], *, inferred: bool = False) -> None:
        """Give the columns a role, unless it is taken."""
        if not self.of(role):
            for at in columns:
                self.given[at] = role
                self.inferred |= inferred

    def ask(self, reason: Text, *choices: dict[int, Role]) -> None:
        """Leave a choice to the owner. Only the first doubt is put to them."""
        each = (
            Corrections({str(at + 1): role for at, role in choice.items()})
            for choice in choices[:MAX_CHOICES]
        )
        self.ambiguity = self.ambiguity or Ambiguity(reason, tuple(each))

    @property
    def written_out(self) -> bool:
        """Whether the levels are letters, as in an export, so that the rows mean what they say."""
        return any(self.content[at].letters for at in self.of("level"))

    def with_overflow(self, columns: list[int]) -> list[int]:
        """A list's columns, and the nameless ones that it runs on into, as under a merged cell."""
        if not columns or self.width <= columns[-1] + 1:
            return columns
        after = range(columns[-1] + 1, len(self.header))
        nameless = set(takewhile(lambda at: not self.header[at], after))
        return columns + [at for at in self.free(None) if at in nameless]

    def _column(self, name: str) -> int:
        if name.isdecimal() and len(name) < 4 and 0 < int(name) <= len(self.header):
            return int(name) - 1
        for at, header in enumerate(self.header):
            if header.casefold() == name.casefold():
                return at
        raise UserError(_("The file has no column “{name}”.", name=clip(name, 30)))


def _usual_width(sheet: Sheet) -> int:
    """The usual number of cells in a row: the header's, if the rows vary and it ends in no list."""
    widths = Counter(len(row.cells) for row in sheet.rows)
    width = max(widths, key=lambda width: (widths[width], -width), default=0)
    header = sheet.header or ()
    if len(header) in widths and widths[width] < MOSTLY * len(sheet.rows) and width > len(header):
        return width if label_of(header[-1]) in ("option", "wrong", "also") else len(header)
    return width
