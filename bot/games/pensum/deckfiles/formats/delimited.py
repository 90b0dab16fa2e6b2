"""CSV and TSV, with whichever separator they were saved."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from bot.games.pensum.deckfiles.entry import Place
from bot.games.pensum.deckfiles.formats import table
from bot.games.pensum.deckfiles.formats.table import TOP, Row, Table
from bot.games.pensum.deckfiles.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, within

# The rarest in ordinary text comes first, and wins a tie.
_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)', re.IGNORECASE)
_LINES_IN_A_ROW = 50
_SAMPLE_WIDTH = 5_000


def headed(lines: list[str]) -> Table | None:
    for separator in _separators(lines):
        if table.headed(_top(lines, separator)):
            return table.headed(rows(lines, separator))
    return None


def headless(lines: list[str]) -> Table | None:
    def split_rows(separator: str) -> int:
        found = table.headless(_top(lines, separator))
        return sum(len(cells) > 1 for _place, cells in found.rows) if found else 0

    fits = {separator: split_rows(separator) for separator in _separators(lines)}
    # A stray line without a tab must not hand the file to the commas in its questions.
    best = next(separator for separator, fit in fits.items() if fit >= 0.7 * max(fits.values()))
    return table.headless(rows(lines, best)) if fits[best] else None


def rows(lines: list[str], separator: str, skip: int = 0) -> list[Row]:
    """The filled rows after the first `skip` lines, numbered as a spreadsheet would."""
    within(MAX_CELLS, sum(line.count(separator) for line in lines))
    found = list(islice(_filled_rows(lines, separator, skip), MAX_ROWS + TOP + 1))
    within(MAX_ROWS, len(found) - TOP)
    within(MAX_COLUMNS, max((len(cells) for _place, cells in found), default=0))
    return found


def _separators(lines: list[str]) -> str:
    declared = _DECLARED.match(lines[0])
    return declared[1] if declared and declared[1] != '"' else _SEPARATORS


def _top(lines: list[str], separator: str) -> list[Row]:
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filter(None, lines), 10 * TOP)]
    return list(islice(_filled_rows(sample, separator, 0), TOP))


def _filled_rows(lines: list[str], separator: str, skip: int) -> Iterator[Row]:
    if _DECLARED.match(lines[0]):
        skip = 1
    for number, cells in enumerate(_records(lines, separator, skip), skip + 1):
        if any(map(str.strip, cells)):
            yield Place(0, number), cells


def _records(lines: list[str], separator: str, start: int) -> Iterator[list[str]]:
    """A line whose quotes do not pair up is taken as written, so that it swallows no other."""

    def feed(at: int) -> Iterator[str]:
        while at < min(len(lines), start + _LINES_IN_A_ROW):
            yield lines[at] + "\n"
            at += 1

    while start < len(lines):
        first = start
        reader = csv.reader(feed(first), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                start = first + reader.line_num
                yield cells
        except csv.Error:
            yield _loosely(lines[start], separator)
            start += 1


def _loosely(line: str, separator: str) -> list[str]:
    """Cells that are quoted from end to end lose their quotes; other quotes are text."""
    between = re.escape(separator)
    cells = re.findall(
        rf'{between}(?: *"((?:[^"]|"")*+)" *(?={between}|$)|([^{between}]*))', separator + line
    )
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]
