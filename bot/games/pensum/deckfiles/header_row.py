"""Finds a sheet's header among its first rows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from babel import Locale

from bot.chat.i18n import LANGUAGES, _
from bot.games.pensum.deckfiles.content import Content, asks, sample
from bot.games.pensum.deckfiles.headers import label_of
from bot.games.pensum.deckfiles.reading import Problems
from bot.games.pensum.deckfiles.sheet import TOP, Row, Sheet

# What heads a word list, where nothing else tells the first row from the others.
_WORD_LIST = re.compile("words?|meaning|translation|country|capital|name", re.IGNORECASE)
_ID = re.compile(r"(?:q|question) ?\d+", re.IGNORECASE)


def named_at(rows: Sequence[Row]) -> int | None:
    """The place of the first row that names a question and some kind of answer."""
    for at, row in enumerate(rows[:TOP]):
        labels = {label_of(cell) for cell in row.cells}
        if any(cell.endswith("?") for cell in row.cells) and any(map(_ID.fullmatch, row.cells)):
            continue  # Beside a question, "Q1" and its key "A" name nothing.
        if labels & {"question", "clue"} and labels & {"answer", "correct", "option", "wrong"}:
            return at
    return None


def split_header(
    sheet: Sheet, told: bool | None, problems: Problems
) -> tuple[Sheet, Sequence[Row]]:
    """The sheet with its header, which may be empty, apart from its rows; and the rows above."""
    if sheet.header is not None:
        return sheet, ()
    rows = sheet.rows
    at = None if told is False else named_at(rows)
    if at is None:
        titles = (n for n, row in enumerate(rows) if row.filled > 1 or asks(row.cell(0)))
        at = next(titles, len(rows))
        if at == len(rows) or not (_stands_out(rows[at], rows[at + 1 :]) if told is None else told):
            return replace(sheet, rows=rows[at:], header=()), ()
        if told is None and not any(map(label_of, rows[at].cells)):
            problems.add(rows[at].place, _("Skipped: it looks like a header."))
    header, below = rows[at].cells, rows[at + 1 :]
    if all(row.filled == len(header) + 1 for row in below) and Content(sample(below), 0).numbering:
        header = ["", *header]  # The rows' numbers have no name, as R writes them.
    return replace(sheet, rows=below, header=header), rows[:at]


def _stands_out(first: Row, rest: Sequence[Row]) -> bool:
    """Whether a row reads as names for the columns below it."""
    cells = [cell.strip() for cell in first.cells]
    if any(asks(cell) or len(cell) > 50 or cell.isdecimal() for cell in cells):
        return False
    known = [c for c in cells if (len(c) > 1 and label_of(c)) or _heads_words(c)]
    labels = set(map(label_of, known))
    if len(known) >= 2 or "question" in labels or ("answer" in labels and len(cells) > 2):
        return True
    below = [(cell, Content(sample(rest), at)) for at, cell in enumerate(cells) if cell]
    words = len(rest) > 4 and all(cell.isalpha() for cell, _column in below)
    return len(rest) > 1 and any(
        (column.asking > 0.7 and cell.count(" ") < 2)
        or (column.share(str.isdecimal) == 1 and cell.isalpha())
        or (column.letters and len(cell) > 2)
        or (len(rest) > 4 and _heads_words(cell) and not column.share(_heads_words))
        or (words and _unlike_a_word(cell, column))
        for cell, column in below
    )


def _unlike_a_word(word: str, column: Content) -> bool:
    """Whether the cells below a word are phrases, or in another script."""
    phrases = column.share(lambda cell: " " in cell or len(cell) > 3 * len(word)) >= 0.9
    return column.filled > 0.5 and (phrases or (word.isascii() and not column.share(_has_ascii)))


def _heads_words(cell: str) -> bool:
    return bool(_WORD_LIST.fullmatch(cell)) or cell.casefold() in _language_names()


@cache
def _language_names() -> set[str]:
    """Of the larger languages, which have codes of two letters."""
    names = (Locale(lang).languages for lang in LANGUAGES)
    return {name.casefold() for each in names for code, name in each.items() if len(code) == 2}


def _has_ascii(cell: str) -> bool:
    return any(character.isascii() for character in cell if character.isalnum())
