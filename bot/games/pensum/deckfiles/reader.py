"""From a file's bytes to cards."""

import re
from importlib.resources import files
from itertools import islice
from pathlib import PurePath

from bot.chat.command import UserError
from bot.chat.i18n import DEFAULT, _, supported
from bot.chat.text import clip
from bot.games.pensum.deckfiles import sanity
from bot.games.pensum.deckfiles.columns import ColumnMap, decide
from bot.games.pensum.deckfiles.entries import Entry, entries
from bot.games.pensum.deckfiles.formats.detection import no_questions, opened
from bot.games.pensum.deckfiles.grouping import grouped
from bot.games.pensum.deckfiles.header_row import split_header
from bot.games.pensum.deckfiles.language import is_foreign, language_of
from bot.games.pensum.deckfiles.limits import MAX_FILE, MAX_ROWS, within
from bot.games.pensum.deckfiles.media import DeckMedia
from bot.games.pensum.deckfiles.questions import QuestionMaker
from bot.games.pensum.deckfiles.reading import Ambiguity, Corrections, Problems, Reading
from bot.games.pensum.deckfiles.sheet import Sheet

BUNDLED_PICTURES = files("data") / "pictures"

# What UTF-8's accented letters and quotes look like in Windows-1252.
_GARBLED = re.compile(r"\S*(?:Ã[\xa0-\xbf˜…†‰]|â€)\S*")


def read_deck(
    name: str,
    content: bytes | str,
    *,
    subject: str = "",
    lang: str = "en",
    corrections: Corrections | None = None,
    topic: str = "",
) -> Reading:
    """Read any deck file, or raise a `UserError`. It blocks, for seconds if the file is large.

    Only the decks in the box have a `subject`. Their pictures are those in `BUNDLED_PICTURES`.
    `topic` is for the questions that have none, in place of the file's name.
    """
    within(MAX_FILE, len(content))
    told, problems = corrections or Corrections(), Problems()
    file = opened(name, content, supported(lang) or DEFAULT, told.encoding, problems)
    sheets = _with_questions(file.sheets, told, problems)
    found: list[Entry] = []
    ambiguity = None
    for sheet, columns in sheets:
        rows = entries(sheet, columns, sheet.place.sheet_name if len(sheets) > 1 else "", problems)
        own = list(islice(rows, MAX_ROWS + 1))
        found += own
        within(MAX_ROWS, len(found))
        ambiguity = ambiguity or columns.ambiguity or sanity.doubt(own, columns, told)
        sanity.mark_unfit(own, columns)
    maps = [columns for _sheet, columns in sheets]
    if not found and not ambiguity:
        raise UserError(_("The file has no questions."))
    lang = language_of((entry.question for entry in found), otherwise=lang)
    # In a language that we do not know, we cannot tell which questions need their options.
    foreign = is_foreign(entry.question for entry in found)
    media = DeckMedia(_bundled, as_they_are=True) if subject else DeckMedia(file.find)
    title = topic or PurePath(name).stem.replace("_", " ")
    maker = QuestionMaker(title, lang, media, problems, told.show_options or foreign)
    cards = grouped(maker.playable(found), subject, lang)
    shown = {question.media for card in cards for question in card.questions}
    if file.encoding and not told.encoding:
        ambiguity = _garbled(found) or ambiguity
    inferred = any(columns.inferred for columns in maps)
    if not told.roles and (inferred or any("option" in m.at or m.left_over for m in maps)):
        used = sum(len(card.questions) for card in cards)
        ambiguity = ambiguity or sanity.too_few_usable(found, used, sheets[0][0], maps[0])
    return Reading(
        questions=sum(bool(entry.question or entry.media) for entry in found),
        cards=tuple(cards),
        problems=problems.in_order(),
        columns=maps[0].columns,
        keys=maps[0].keys,
        inferred=inferred or bool(ambiguity),
        ambiguity=ambiguity,
        encoding=file.encoding,
        media={key: content for key, content in media.files.items() if key in shown},
    )


def _with_questions(
    sheets: list[Sheet], told: Corrections, problems: Problems
) -> list[tuple[Sheet, ColumnMap]]:
    """The sheets to read, each with its columns. The others are reported."""
    tables, refusal = [], no_questions()
    for whole in sheets:
        sheet, above = split_header(whole, told.header, problems)
        if sheet.header and not sheet.rows:
            refusal = UserError(_("The file has no questions."))
        try:
            columns = None if sheet.hidden else decide(sheet, told)
        except UserError as error:
            columns, refusal = None, error
            if len(sheets) > 1:
                problems.add(sheet.place, error.reason)
        if columns and (len(columns.columns) > 1 or columns.named):
            tables.append((sheet, columns, above))
    # Beside a sheet with a header, one without is more likely notes than questions.
    tables = [table for table in tables if table[1].named] or tables
    if not tables:
        raise refusal
    for place in {sheet.place for sheet in sheets} - {table[0].place for table in tables}:
        problems.add(place, _("Skipped: it is hidden, or has no header."))
    for row in (row for *_table, above in tables for row in above if row.filled > 1):
        problems.add(row.place, _("Skipped: it stands above the header."))
    return [(sheet, columns) for sheet, columns, _above in tables]


def _garbled(found: list[Entry]) -> Ambiguity | None:
    for entry in found:
        text = " ".join([entry.question, *entry.answers])[:1000]
        if ("Ã" in text or "â" in text) and (word := _GARBLED.search(text)):
            reason = _(
                "The file mixes two encodings, so row {row} reads “{word}”. "
                "As UTF-8, only the rows that do not fit are skipped.",
                row=entry.place.row,
                word=clip(word[0], 40),
            )
            choices = (Corrections(encoding="utf-8"), Corrections(encoding="windows-1252"))
            return Ambiguity(reason, choices)
    return None


def _bundled(name: str) -> bytes | None:
    file = BUNDLED_PICTURES / name
    return file.read_bytes() if file.is_file() else None
