"""A last look at what was read, whatever the format: are these questions, and those their keys?"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from bot.chat.i18n import _
from bot.chat.text import Text, clip
from bot.games.pensum.deckfiles import keys
from bot.games.pensum.deckfiles.choices import is_truth, lacks_options
from bot.games.pensum.deckfiles.cleaning import cloze, plain, split_media
from bot.games.pensum.deckfiles.columns import ColumnMap
from bot.games.pensum.deckfiles.content import MOSTLY, NUMERAL, OPEN_QUESTION, asks, sample
from bot.games.pensum.deckfiles.entries import Entry
from bot.games.pensum.deckfiles.headers import label_of
from bot.games.pensum.deckfiles.levels import is_difficulty
from bot.games.pensum.deckfiles.reading import Ambiguity, Corrections
from bot.games.pensum.deckfiles.sheet import Sheet

_Test = Callable[[str], object]

_DATA = re.compile(r"""[\[{]\s*[{"'].*[\]}]$""", re.DOTALL).match
# Signs that give a file its structure, where they seldom belong to a question or an answer.
_IN_QUESTIONS = re.compile(r"""^["'>:;,.*+-](?![\d"'])|[,;]$|[{}\[\]|#~\t]|::|\n[@^=]""").findall
_IN_ANSWERS = re.compile(
    r"""^["'>.,+-](?!\d)|^[A-Ha-h]-?\)|["',]$|[{}\[\]|#~\t*=;^\\"]|:(?!\d|//)"""
).findall
_ENDS = re.compile(r"^[^\w\s]|[^\w\s.]$").findall
_DIGIT = re.compile(r"\d").search
_CODE = re.compile(r"[A-Za-z]|[A-Za-z0-9+/]{2,}={1,2}").fullmatch
_ID = re.compile(r"(?:[A-Za-z]{1,8}[ _-]?)?\d+[.):]?|[A-Za-z]|[0-9a-f-]{16,}").fullmatch
_SEPARATORS = re.compile(r"[;|\t]|,(?=[^\W\d])").findall
_PATH = re.compile(r"[\w.-]+/[\w./-]+\.(?:tex|pdf|docx?|pptx?|jpe?g|png|gif|webp|mp[34])").fullmatch
_SECOND_OPTION = re.compile(r"(?<!\w)[Bb2][.):]").search
_SEVERAL = re.compile(r"[^,;:|/~#\t\n]+([,;:|/~#\t\n]++)(?:[^,;:|/~#\t\n]+\1){2}").match
_ENOUGH = 8
"""Rows, before it means anything that their keys are alike."""


def mark_unfit(found: list[Entry], columns: ColumnMap) -> None:
    """Give a flaw to each row that cannot be a question, where the others can."""
    if columns.written_out:
        return
    worded = columns.inferred and _share(found, lambda entry: " " in entry.question) >= MOSTLY
    for entry in found:
        if entry.flaw or entry.media or any(entry.options):
            continue
        if path := _PATH(entry.question[:300]) or _PATH(entry.answers[0][:300]):
            entry.flaw = _("Skipped: “{name}” is a file, where text should be.", name=path[0])
        elif worded and entry.question.isdecimal():
            entry.flaw = _("Skipped: there is no question.")
        elif lacks_options(entry.question):
            entry.flaw = _("Skipped: it needs options, and has none.")


def doubt(found: list[Entry], columns: ColumnMap, told: Corrections) -> Ambiguity | None:
    """What to ask the owner about a sheet's entries, unless they have said where the keys are."""
    rows = [entry for entry in sample(found) if entry.answers[0]]
    if not rows or columns.written_out or "answer" in told.roles.values():
        return None
    if _share(rows, lambda entry: _DATA(entry.answers[0])) >= MOSTLY:
        return Ambiguity(_("The answers are lists of data. Give each option a column of its own."))
    if _one_row_to_an_option(rows):
        reason = _("Each option has a row of its own. Give each question one row.")
        return Ambiguity(reason, (_as_shown(columns),))
    first = next(_reasons(rows, columns), None)
    return Ambiguity(first, (_as_shown(columns),)) if first else None


def too_few_usable(
    found: list[Entry], used: int, sheet: Sheet, columns: ColumnMap
) -> Ambiguity | None:
    """What to ask if few of a file's questions came onto cards, or many have no answer."""
    different = len({(entry.question, entry.answers[0], entry.media) for entry in found})
    lost = [entry.question for entry in found if not entry.answers[0]]
    many = 4 * len(lost) > max(8, len(found))
    # In a text, a question that goes wrong may take the lines of the next one with it.
    torn = sheet.guessed and 7 * sum(text.count(" ") > 5 for text in lost) > max(7, len(found))
    if used and (2 * used < max(different, sheet.asking_lines) or many or torn):
        rows = max(len(found), sheet.asking_lines)
        reason = _("Only {used} of {rows} rows make sense to me.", used=used, rows=rows)
        return Ambiguity(reason, (_as_shown(columns),))
    return None


def _as_shown(columns: ColumnMap) -> Corrections:
    """The choice that confirms a reading."""
    main = [column for column in columns.columns if column.role in ("question", "answer")]
    return Corrections({str(column.number): column.role for column in main})


def _reasons(rows: list[Entry], columns: ColumnMap) -> Iterator[Text]:
    def mostly(test: Callable[[Entry], object]) -> bool:
        return _share(rows, test) >= MOSTLY

    # A header that accounts for every column is believed sooner.
    unsure = columns.inferred or bool(columns.left_over)
    if mostly(lambda entry: _unlike_its_options(entry, NUMERAL.fullmatch, _DIGIT)):
        yield _("The answers are numbers that name no option.")
    if mostly(lambda entry: _unlike_its_options(entry, _CODE, _CODE)):
        yield _("The answers are codes that name no option.")
    if (unsure and _share(rows, _is_no_question) >= 0.5) or _count_up([e.question for e in rows]):
        yield _("I cannot tell which column has the questions.")
    if unsure and (text := _with_shared_sign([e.question for e in rows], _IN_QUESTIONS, 0.9)):
        yield _("“{text}” does not look like a question.", text=clip(text, 40))
    if mostly(_offers_labels):
        yield _("I cannot tell which columns have the options.")
    marks = Counter(mark for entry in rows for mark in _marks_on_key(entry))
    if max(marks.values(), default=0) >= max(3, MOSTLY * len(rows)):
        yield _("The right options have a mark that would give them away.")
    rows = [entry for entry in rows if not _among_options(entry)]
    if not rows:
        return
    if unsure and (key := _with_shared_sign([e.answers[0] for e in rows], _IN_ANSWERS, MOSTLY)):
        yield _("“{key}” does not look like an answer.", key=clip(key, 40))
    first = rows[0]
    unlike = _("“{key}” does not look like an answer.", key=clip(first.answers[0], 40))
    if len(rows) > 3 and mostly(lambda entry: _points(entry) and entry.answers[0].isalpha()):
        yield _("The answers are letters, but I find no options.")
    if columns.left_over and _share(rows, _points) >= 0.9:
        yield unlike
    if (len(rows) > 1 and mostly(_is_flag)) or (unsure and _count_up([e.answers[0] for e in rows])):
        yield unlike
    if unsure and _repeat(rows):
        yield _("The same few answers come again and again.")
    if mostly(lambda entry: _holds_options(entry, columns)) or _equally_many(rows, columns):
        yield _("Each answer looks like several options. Give each option a column of its own.")
    if columns.guessed_answer and columns.left_over and not any(first.options):
        yield _("I cannot tell which column has the answers.")


def _share(rows: list[Entry], test: Callable[[Entry], object]) -> float:
    return sum(map(bool, map(test, rows))) / (len(rows) or 1)


def _one_row_to_an_option(rows: list[Entry]) -> bool:
    """Whether half of the rows only give another answer to the question above them."""
    further = sum(
        not row.media
        and not any(row.options)
        and row.question in ("", above.question)
        and row.answers != above.answers
        for above, row in pairwise(rows)
    )
    return 2 * further >= len(rows) > 2


def _count_up(texts: list[str]) -> bool:
    """Whether they are the rows' numbers."""
    return [text.rstrip(".)") for text in texts[:6]] == list("123456")


def _with_shared_sign(cells: list[str], signs: Callable[[str], list[str]], share: float) -> str:
    """One of the texts, if that share of them has the same sign: a part of the file's layout
    that was taken for text."""
    texts = [plain(split_media(cell)[0]).strip() for cell in cells if not cloze(cell)]
    counts = Counter(sign for text in texts for sign in set(signs(text)))
    shared = {sign for sign, count in counts.items() if count >= max(2, share * len(cells))}
    return next((text for text in texts if shared.intersection(signs(text))), "")


def _is_no_question(entry: Entry) -> bool:
    """An id, a row left whole, or a bare list that holds the key."""
    text, key = entry.question, entry.answers[0]
    listed = ", " in text and f", {key}, " in f", {text}, " and not asks(text)
    whole = len(_SEPARATORS(text)) > 2
    return bool((_ID(text) and not entry.media) or whole or listed)


def _among_options(entry: Entry) -> bool:
    return keys.names_text(entry.answers[0], entry.options)


def _offers_labels(entry: Entry) -> bool:
    """Whether its options are just A, B, C, as the labels of the real ones would be."""
    labels = "".join(entry.options).lower()
    return len(labels) == sum(map(bool, entry.options)) > 2 and "abcdefgh".startswith(labels)


def _marks_on_key(entry: Entry) -> set[str]:
    """The signs at the ends of its key that none of its wrong options has there."""
    wrong = [option for option in entry.options if option and option not in entry.answers]
    if not wrong or not _among_options(entry):
        return set()
    return set(_ENDS(entry.answers[0])).difference(*map(_ENDS, wrong))


def _unlike_its_options(entry: Entry, shape: _Test, alike: _Test) -> bool:
    """Beside wrong answers such as "1905" or "K", a number or a letter is an answer."""
    options = list(filter(None, entry.options))
    return bool(shape(entry.answers[0])) and 2 * sum(map(bool, map(alike, options))) < len(options)


def _points(entry: Entry) -> bool:
    """Its key is such as "B" or "2", and it shows no options that this could name."""
    shown = any(entry.options) or _SECOND_OPTION(entry.question)
    return keys.is_place(entry.answers[0]) and not shown


def _is_flag(entry: Entry) -> bool:
    """A difficulty, or a yes or no to a question that takes neither."""
    key = entry.answers[0]
    is_open = OPEN_QUESTION.match(entry.question) and not entry.question.endswith(".")
    return is_difficulty(key) or (is_truth(key) and bool(is_open))


def _repeat(rows: list[Entry]) -> bool:
    """Whether the same few keys keep coming, as categories, types and points would."""
    written = [e.answers[0] for e in rows if not _SECOND_OPTION(e.question)]
    written = [key for key in written if not is_truth(key)]
    return len(written) >= _ENOUGH and 2 * len(set(written)) <= min(len(written), 2 * _ENOUGH)


def _holds_options(entry: Entry, columns: ColumnMap) -> bool:
    key = entry.answers[0]
    listed = columns.inferred and len(key) < 120 and _SEVERAL(key)
    doubled = any(key.count(2 * sign) > 1 for sign in ";|#@")  # Prose has those only singly.
    return not any(entry.options) and bool(listed or doubled or keys.is_lettered(key))


def _equally_many(rows: list[Entry], columns: ColumnMap) -> bool:
    """Whether nearly all rows have equally many answers, four to six, as options would."""
    # Beside "Correct answer", the "Other answers" may well be the wrong ones.
    plain = all(label_of(column.name) != "correct" for column in columns.columns)
    if len(rows) < 4 or (len(columns.at.get("also", ())) == 1 and plain and not columns.inferred):
        return False
    count, times = Counter(len(set(filter(None, e.answers))) for e in rows).most_common(1)[0]
    return 4 <= count <= 6 and times >= 0.9 * len(rows)
