"""Reads a sheet's rows by what their columns are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.chat.i18n import _, name_list
from bot.chat.text import Text, clip
from bot.games.pensum.deckfiles import keys
from bot.games.pensum.deckfiles.columns import ColumnMap
from bot.games.pensum.deckfiles.content import RESPONSE
from bot.games.pensum.deckfiles.headers import label_of
from bot.games.pensum.deckfiles.reading import Problems, Role
from bot.games.pensum.deckfiles.sheet import Place, Row, Sheet

_BETWEEN_ANSWERS = re.compile(r"\||(?<=\w)//(?=\w\w)")
_BRACKETED_BAR = re.compile(r"[(\[{][^()\[\]{}|]*\|[^()\[\]{}]*[)\]}]")
_RUNS_ON = re.compile(r"\?[^?/=]*\w$")
_FOOTER = re.compile(r"(?:total(?: \w+)?|score|quizmaster):?", re.IGNORECASE)
_BAR = re.compile(r"(?<!\\)\|")


@dataclass(slots=True)
class Entry:
    """One question as the file has it."""

    place: Place
    question: str
    answers: list[str]
    options: list[str]
    """What a multiple-choice question offers, with or without the right one."""
    topic: str
    level: str
    media: str
    note: str
    html: bool
    flaw: Text | None
    """Why it cannot be played, where only its row can tell."""


def entries(sheet: Sheet, columns: ColumnMap, topic: str, problems: Problems) -> Iterator[Entry]:
    """`topic` is that of the rows before the first that has one."""

    def cell(row: Row, role: Role) -> str:
        text = next(filter(None, map(row.cell, columns.at.get(role, ()))), "")
        prefix = columns.prefixes[role].match(text) if role in columns.prefixes else None
        return text[prefix.end() :] if prefix else text

    header = sheet.header or ()
    unused = [column for column in columns.columns if column.role == "unused"]
    # A text has no columns that its author would know.
    stray = [c for c in unused if sheet.guessed and not label_of(c.name)]
    if names := [c.name or str(c.number) for c in unused if c not in stray]:
        problems.add(sheet.place, _("Columns not used: {names}.", names=name_list(names)))
    heading = "".join(header[at] for at in columns.at.get("topic", ()) if at < len(header))
    for row in sheet.rows:
        if row.cells == header:
            continue
        if lines := " ".join(filter(None, (row.cell(column.number - 1) for column in stray))):
            problems.add(row.place, _("Not used: “{text}”.", text=clip(lines, 60)))
        written = cell(row, "topic")
        if written.isdecimal() and heading.casefold() != "topic":
            written = f"{heading} {written}".strip()
        topic = written or (topic if sheet.topics_hold else "")
        question, key, media = cell(row, "question"), cell(row, "answer"), cell(row, "media")
        if not question and not key:
            if row.cell(0) and columns.at.get("topic") != [0] and not row.cell(0).isdecimal():
                problems.add(row.place, _("Skipped: there is no question."))
            continue
        if columns.sentences and not media and not written and _is_heading(question):
            topic = key or question
            continue
        if columns.sentences and _FOOTER.fullmatch(question):
            problems.add(row.place, _("Skipped: there is no question."))
            continue
        options = keys.options_of(row, columns.at["option"]) if "option" in columns.at else []
        options, answers, flaw = _keyed(key, options, sheet, columns)
        if options:
            question = keys.without_options(question, options)
        elif not columns.written_out and (named := keys.inline(question, key)):
            answers, flaw = [*named, key], None
        for at in columns.at.get("also", ()):
            answers += [alias.replace("\\|", "|") for alias in _BAR.split(row.cell(at))]
        if not key and not any(options):
            answers = list(filter(None, answers)) or [""]
        if len(row.cells) > columns.width and _shifted(row, sheet, columns):
            flaw = _("Skipped: too many cells. Put quotes round text with a separator.")
        elif len(row.cells) < columns.width and key and _lacks_a_cell(row, sheet, columns):
            flaw = _("Skipped: too few cells. A separator or a cell is missing.")
        level, note = cell(row, "level"), cell(row, "note")
        yield Entry(
            row.place, question, answers, options, topic, level, media, note, sheet.html, flaw
        )


def _is_heading(question: str) -> bool:
    """Whether it reads as "Round 2" does."""
    name, _space, number = question.removesuffix(":").partition(" ")
    return number.isdecimal() and label_of(name) in ("round", "topic", "subject")


def _keyed(
    key: str, options: list[str], sheet: Sheet, columns: ColumnMap
) -> tuple[list[str], list[str], Text | None]:
    """The options, the right answers, and what is wrong with the key."""
    if columns.true_or_false and not any(options) and key in ("T", "F"):
        return ["True", "False"], ["True" if key == "T" else "False"], None
    if columns.responses and (response := RESPONSE.fullmatch(key)):
        return options, [response[1]], None
    if not any(options):
        key = key if columns.written_out else keys.bare(key)
        parts = [key] if _BRACKETED_BAR.search(key) else _BETWEEN_ANSWERS.split(key)
        if len(parts) > 1 and all(parts) and "also" not in columns.at:
            return [], parts, None
        if columns.keys != "text" and keys.pointers(key):
            return [], [key], _("Skipped: the answer “{key}” is none of the options.", key=key)
        return [], [key, *sheet.spellings.get(key, ())], None
    unmarked, marked = keys.unmarked(options)
    if not key or (marked and keys.right_options(key, unmarked, columns.keys) == marked):
        return unmarked, marked or [""], None
    right = keys.right_options(key, options, columns.keys)
    if right and not (right == [key] and keys.arranges(key, options)):
        return options, right, None
    return options, [key], _("Skipped: the answer “{key}” is none of the options.", key=key)


def _lacks_a_cell(row: Row, sheet: Sheet, columns: ColumnMap) -> bool:
    """Whether a short row's question runs on into its answer, or stands a column too early."""
    if not sheet.delimited or columns.written_out or "question" not in columns.at:
        return False
    *before, question = map(row.cell, range(columns.at["question"][0] + 1))
    early = any(cell.endswith("?") and len(cell) > len(question) for cell in before)
    return (early and "?" not in question) or bool(_RUNS_ON.search(question[:2000]))


def _shifted(row: Row, sheet: Sheet, columns: ColumnMap) -> bool:
    """Whether a row is longer than most because of a separator in its text."""
    if sheet.lists_answers or not sheet.delimited:
        return False
    used = max(at for role, each in columns.at.items() if role != "unused" for at in each) + 1
    if any(map(str.strip, row.cells[max(len(sheet.header or ()), columns.width, used) :])):
        return True
    return any(
        row.cell(at).endswith("?")
        or bool(re.fullmatch(r"\D?\d{1,3},\d{3}\b.*", f"{row.cell(at)},{row.cell(at + 1)}"))
        for at in columns.at.get("answer", ())
    )
