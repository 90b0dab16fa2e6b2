"""Tells a file's format from its content, since names are often wrong."""

import re
from dataclasses import dataclass

from bot.chat.command import UserError
from bot.chat.i18n import N_, _
from bot.games.pensum.deckfiles.formats import (
    anki,
    blocks,
    delimited,
    ods,
    records,
    stanzas,
    trees,
    workbook,
)
from bot.games.pensum.deckfiles.formats.archive import Archive, unreadable
from bot.games.pensum.deckfiles.limits import MAX_CELLS, within
from bot.games.pensum.deckfiles.media import Finder
from bot.games.pensum.deckfiles.reading import Problems
from bot.games.pensum.deckfiles.sheet import Sheet

# Given every encoding to choose from, the detector misreads short Danish files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_FRONT_MATTER = re.compile(r"---\n(?=(?:.*\n){0,20}?title:)(?:.*\n){1,40}?---\n(?=\s*[#\d])")
# What stands before JSON in a program or a chat: comments, a fence, `const questions =`.
_BEFORE_JSON = re.compile(r"(?:\s*+(?:#|//|```).*+\n)*+(?:\s*+[\w. ]{1,60}=)?")
_ZIP = b"PK\x03\x04"

_AS_SHEET = N_("I cannot read {format} files. Put the questions in a spreadsheet, or paste them.")
_FOREIGN_BYTES = {
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"SQLite format": "SQLite",
    b"Rar!": "RAR",
    b"7z\xbc\xaf": "7z",
}
_FOREIGN_TEXT = {
    r"^(?:::[^\n]*::)?[^\n{]*\s*\{\s*(?:[=~][^}]*|T|F|TRUE|FALSE)\}\s*$": "GIFT",
    r"\A\s*<(?:!doctype html|html)": "HTML",
    r"\A\s*<(?:\?xml|quiz|questions)": "XML",
    r"^(?:INSERT INTO|CREATE TABLE) ": "SQL",
}


@dataclass(frozen=True)
class DeckFile:
    sheets: list[Sheet]
    encoding: str
    """Empty for Unicode."""
    find: Finder
    """The files that came with it."""


def opened(
    name: str, content: bytes | str, lang: str, encoding: str | None, problems: Problems
) -> DeckFile:
    find: Finder = dict[str, bytes]().get
    if isinstance(content, bytes) and content.startswith(_ZIP):
        archive = Archive(content)
        if not workbook.recognises(archive) and not ods.recognises(archive):
            name, content = archive.sheet()
            find = archive.find
            archive = Archive(content) if content.startswith(_ZIP) else archive
        if content.startswith(_ZIP) and ods.recognises(archive):
            return DeckFile(ods.sheets(archive), "", find)
        if content.startswith(_ZIP):
            return DeckFile(workbook.sheets(archive, lang, problems), "", find)
    text, encoding = (content, "") if isinstance(content, str) else _decoded(content, encoding)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\xa0", " ")  # JSON that was copied from a web page is indented with it.
    if not text.strip():
        raise UserError(_("The file has no questions."))
    return DeckFile([_sheet(name, text)], encoding, find)


def no_questions() -> UserError:
    return UserError(
        _(
            "I found no questions. Use the header `topic,level,question,answer,also`, "
            "or just two columns: question and answer."
        )
    )


def _decoded(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and its encoding unless that is Unicode."""
    from charset_normalizer import from_bytes

    for start, kind in _FOREIGN_BYTES.items():
        if content.startswith(start):
            raise UserError(_(_AS_SHEET, format=kind))
    if encoding:
        return content.decode(encoding, "replace"), "" if "utf" in encoding.lower() else encoding
    readings = from_bytes(
        content,
        cp_isolation=_ENCODINGS,
        threshold=100,  # Sums and riddles are full of signs, which look like a failed decoding.
        language_threshold=1,
        preemptive_behaviour=False,  # A question may mention a charset.
    )
    # Windows-1252 and UTF-16 fit nearly any bytes, and may be ranked above valid UTF-8.
    decoded = min(
        (each for each in readings if "\0" not in str(each)),
        key=lambda each: (each.encoding != "utf_8", each.encoding != "cp1252"),
        default=None,
    )
    if decoded is None:
        raise unreadable()
    text = str(decoded)
    return text, "Windows-1252" if decoded.encoding == "cp1252" and not text.isascii() else ""


def _sheet(name: str, text: str) -> Sheet:
    bare = _BEFORE_JSON.sub(lambda before: "\n" * before[0].count("\n"), text, count=1)
    if trees.is_json(bare):
        return records.sheet(trees.from_json(bare.rstrip("`; \n")))
    within(MAX_CELLS, text.count("\n"))
    if not name.lower().endswith((".yaml", ".yml")) and (front := _FRONT_MATTER.match(text)):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = text.split("\n")
    if anki.recognises(lines):
        return anki.sheet(lines)
    lines = delimited.unwrapped(lines)
    if sheet := delimited.with_header(lines):
        return sheet
    top = "\n".join(line[:300] for line in lines[:60])
    for pattern, kind in _FOREIGN_TEXT.items():
        if re.search(pattern, top, re.MULTILINE | re.IGNORECASE):
            raise UserError(_(_AS_SHEET, format=kind))
    if trees.is_yaml(name, lines):
        return records.sheet(trees.from_yaml(text))
    # Text without a name was typed, and its commas and semicolons are then only punctuation.
    if blocks.recognises(lines) or (not name and blocks.are_one_liners(lines)):
        return blocks.sheet(lines)
    table = delimited.without_header(lines)
    # The questions of a table may come at even steps by chance, as those of stanzas do.
    if table and sum(row.filled > 1 for row in table.rows) >= 0.9 * len(table.rows):
        return table
    return stanzas.sheet(lines) or table or blocks.sheet(lines)
