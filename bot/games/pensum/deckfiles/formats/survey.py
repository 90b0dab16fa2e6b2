"""A look inside an XLSX file before calamine reads it.

Calamine lays a sheet out in full between its corners, and ends the process if memory runs out,
so the limits are checked here. It does not tell a cell's number format either.
"""

import re
from functools import lru_cache
from io import BytesIO
from itertools import chain, pairwise
from pathlib import PurePosixPath
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from bot.games.pensum.deckfiles.formats.table import TOP
from bot.games.pensum.deckfiles.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_NESTING,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED,
    within,
)

Formats = dict[tuple[int, int], str]
"""Number formats by row and column, both counted from 1."""

_BUILT_IN = {"9": "0%", "10": "0.00%", "16": "d-mmm", "17": "mmm-yy"}
_STRING_END = re.compile(rb"</(?:\w+:)?si\s*>|<(?:\w+:)?si\s*/>")
_PARTS = 5_000


def survey(content: bytes) -> dict[str, Formats]:
    """Each sheet's number formats, by its name. Refuses a workbook that is past a limit."""
    parts = _unpacked(content)
    book = _elements(parts["xl/workbook.xml"])
    sheets = [attributes for tag, attributes in book if tag == "sheet"]
    within(MAX_SHEETS, len(sheets))
    scan = _Scan(
        _number_formats(parts.get("xl/styles.xml")), parts.get("xl/sharedstrings.xml", b"")
    )
    formats = {
        _stem(name): scan.sheet(part) for name, part in parts.items() if b"sheetData" in part
    }
    links = _elements(parts["xl/_rels/workbook.xml.rels"])
    stems = {link.get("Id"): _stem(link.get("Target", "")) for _tag, link in links}
    return {sheet["name"]: formats.get(stems[sheet["id"]], {}) for sheet in sheets}


def _unpacked(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as archive:
        members = archive.infolist()
        within(MAX_UNPACKED, sum(member.file_size for member in members))
        names = [member.filename.replace("\\", "/").lower() for member in members]
        if len(names) > _PARTS or len(set(names)) < len(names):
            raise BadZipFile
        # Reading no more than the declared size makes a false one fail its checksum.
        return {
            name: archive.open(member).read(member.file_size + 1)
            for name, member in zip(names, members, strict=True)
        }


def _stem(path: str) -> str:
    return PurePosixPath(path).stem.lower()


def _parser() -> expat.XMLParserType:
    def refuse(*_declaration: object) -> None:
        raise expat.ExpatError

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    return parser


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _elements(part: bytes) -> list[tuple[str, dict[str, str]]]:
    found: list[tuple[str, dict[str, str]]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        found.append((_local(tag), {_local(name): value for name, value in attributes.items()}))
        within(MAX_CELLS, len(found))

    parser = _parser()
    parser.StartElementHandler = start
    parser.Parse(part, True)
    return found


def _number_formats(styles: bytes | None) -> dict[str, str]:
    """The format of each cell style that has one, by the style's number."""
    codes = dict(_BUILT_IN)
    used: list[str] = []
    for tag, attributes in _elements(styles) if styles else ():
        if tag == "numFmt":
            codes.setdefault(attributes["numFmtId"], attributes["formatCode"][:255])
        elif tag == "cellXfs":
            used.clear()
        elif tag == "xf":
            used.append(attributes.get("numFmtId", ""))
    return {str(style): codes[number] for style, number in enumerate(used) if number in codes}


@lru_cache(maxsize=MAX_COLUMNS)
def _column(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


class _Scan:
    """Counts what the sheets would take to read. Cells that only have a style take nothing."""

    def __init__(self, styles: dict[str, str], strings: bytes) -> None:
        self._styles = styles
        ends = (found.end() for found in _STRING_END.finditer(strings))
        self._string_sizes = [end - start for start, end in pairwise(chain([0], ends))]
        self._rows = self._cells = self._characters = 0

    def sheet(self, part: bytes) -> Formats:
        self._formats: Formats = {}
        self._cell: dict[str, str] = {}
        self._depth = self._row = self._column = self._height = self._width = 0
        parser = _parser()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(part, True)
        self._cells += self._height * self._width
        return self._formats

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        within(MAX_NESTING, self._depth)
        tag = _local(tag)
        if tag == "c":
            self._cell = attributes
            self._column += 1
            if reference := attributes.get("r"):
                letters = reference.rstrip("0123456789")
                self._row = int(reference[len(letters) :])
                self._column = _column(letters[:4])
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag in ("v", "is"):
            self._filled()

    def _filled(self) -> None:
        if self._row > self._height or self._column > self._width:
            self._rows += self._row > self._height
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            within(MAX_COLUMNS, self._width)
            within(MAX_CELLS, self._cells + self._height * self._width)
            within(MAX_ROWS, self._rows - TOP)
        if code := self._styles.get(self._cell.get("s", "")):
            self._formats[self._row, self._column] = code

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if _local(tag) == "c":
            self._cell = {}

    def _text(self, text: str) -> None:
        if self._cell.get("t") == "s" and text.strip():
            self._characters += self._string_sizes[int(text)]
            within(MAX_UNPACKED, self._characters)
