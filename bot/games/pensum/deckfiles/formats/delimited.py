"""Delimited text: CSV, TSV, Markdown tables, and the lists of IRC bots and flashcard programs."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bot.games.pensum.deckfiles.content import MOSTLY
from bot.games.pensum.deckfiles.header_row import named_at
from bot.games.pensum.deckfiles.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, within
from bot.games.pensum.deckfiles.sheet import TOP, Place, Row, Sheet

# The rarest in ordinary text comes first, and wins a tie.
_SEPARATORS = ("\t", "`", ";", ",", "||", "|", "*", "---", "::", "=>", "->", "→", " = ", "~", "#")
_DASHES = (" - ", " – ", " — ", ":")
"""Common in prose, so they separate only where nearly every line has just one."""
_LISTS_OF_ANSWERS = ("`", "*")
_DECLARED = re.compile(r'"?sep=(?:"([^"]{1,20})"|(.))', re.IGNORECASE)
_SEPARATED = re.compile(r'[\t;`]|",|,[^\s\d]|\? *[,|*~#]')
_QUESTION_ALONE = re.compile(r"[^,;\t|`*~#:=]+\? *")
_RULE = re.compile(r"[\s:=-]*")
_TOPIC_FIRST = re.compile(r"([^:?]{2,40}): +(\S+ \S+ .+)")
_SIGNS = re.compile(r"(?<=[^/\\@$%^&+=<>~#;:|*])(?:[/\\@$%^&+=<>~#;:|*]{2,}+|[@^\\§])(?=.)")
_TAG = re.compile(r"</?[a-z]{1,6}(?: [^<>]*)?/?>")
_WRAPPED = re.compile(r'"((?:[^"]|"")*+)"[;,]*')
_SINGLE_QUOTED = r"\s*(?:\d+\s*{0}\s*)?'.*'\s*{0}\s*['\d]"
_QUOTED_SEPARATOR = r"(?:[^{0}]*+{0})*?'[^{0}]*[^{0}']{0}.*'(?:{0}|$)"
_DOUBLE_QUOTED = r'(?:[^{0}]*+{0})*? *"'
_LINES_IN_A_ROW = 50
_SAMPLE_WIDTH = 5_000


def with_header(lines: list[str]) -> Sheet | None:
    """If some separator makes one of the first lines a header."""
    for separator in _declared(lines) or _SEPARATORS:
        top = _top(lines, separator)
        at = named_at(top)
        # A line in a block of text, such as "Question; answer", has no table below it.
        if at is None:
            continue
        split = sum(len(row.cells) > 1 for row in top[at:])
        if 2 * split > len(top[at:]) or (at == 0 and (split > 1 or len(top) < 3)):
            return Sheet(rows(lines, separator), delimited=True)
    return None


def without_header(lines: list[str]) -> Sheet | None:
    """If some separator splits most of the lines."""
    separator = next(iter(_declared(lines)), None) or _likeliest(lines)
    if not separator:
        return None
    found = rows(lines, separator)
    if separator not in _LISTS_OF_ANSWERS and not _ragged(found, separator):
        return Sheet(found, delimited=True)
    topics = [_TOPIC_FIRST.fullmatch(row.cell(0)) for row in found]
    if 2 * sum(map(bool, topics)) > len(found):
        found = [
            Row(place, [*(topic.groups() if topic else ("", cells[0])), *cells[1:]])
            for topic, (place, cells) in zip(topics, found, strict=True)
        ]
    return Sheet(found, topics_hold=False, lists_answers=True)


def rows(lines: list[str], separator: str, skip: int = 0) -> list[Row]:
    """The filled rows after the first `skip` lines, numbered as a spreadsheet would."""
    within(MAX_CELLS, sum(line.count(separator) for line in lines))
    found = list(islice(_filled_rows(lines, separator, skip), MAX_ROWS + TOP + 1))
    within(MAX_ROWS, len(found) - TOP)
    within(MAX_COLUMNS, max((len(row.cells) for row in found), default=0))
    return found


def unwrapped(lines: list[str]) -> list[str]:
    """Undo what a spreadsheet adds to a CSV file that it opened as one column: quotes round each
    line, or semicolons after it."""
    top = list(islice(filter(None, lines), TOP))
    if len(top) < 2:
        return lines
    if all(map(_WRAPPED.fullmatch, top)):
        return [m[1].replace('""', '"') if (m := _WRAPPED.fullmatch(s)) else s for s in lines]
    padded = [line.endswith(";") and ";" not in line.rstrip(";") for line in top]
    if padded[0] and sum(padded) >= MOSTLY * len(top):
        return [line.rstrip(";") for line in lines]
    return lines


def _ragged(found: list[Row], separator: str) -> bool:
    """Whether some rows go on with other answers, as in "Which city?:Rome:Roma"."""
    widths = Counter(len(row.cells) for row in found)
    return separator == ":" and len(widths) > 1 and 3 * widths[2] > len(found)


def _own_separator(top: list[str]) -> tuple[str, ...]:
    """Signs that nearly every line has in its middle. Quizlet lets its users choose any."""
    runs = Counter(run for line in top for run in dict.fromkeys(_SIGNS.findall(line)))
    return tuple(run for run, lines in runs.most_common(1) if lines >= max(2, 0.9 * len(top)))


def _declared(lines: list[str]) -> tuple[str, ...]:
    declared = _DECLARED.match(lines[0])
    return (declared[1] or declared[2],) if declared and declared[2] != '"' else ()


def _likeliest(lines: list[str]) -> str | None:
    top = [line[:_SAMPLE_WIDTH] for line in islice(filter(str.strip, lines), TOP)]
    if 2 * sum("? " in line.strip() and not _SEPARATED.search(line) for line in top) > len(top):
        return None  # As in "Which city? Paris, France".
    if 3 * sum(bool(_QUESTION_ALONE.fullmatch(line)) for line in top) > len(top):
        return None  # The lines between them may list anything.
    own = _own_separator([_TAG.sub("", line) for line in top if "://" not in line])
    first = own if own and len(own[0]) > 1 else ()
    tops = {each: _top(lines, each) for each in ("\t", *first, *_SEPARATORS, *own, *_DASHES)}
    shares, after_questions = {}, Counter[str]()
    for separator, found in tops.items():
        split = [row for row in found if row.filled > 1 and not _in_mid_sentence(row, separator)]
        if separator in _DASHES:
            even = len(split) > 1 and len({len(row.cells) for row in found}) == 1
            split = [row for row in split if even or len(row.cells) == 2 or row.cell(0)[-1:] == "?"]
        shares[separator] = len(split) / (len(found) or 1)
        after_questions[separator] = sum(
            any(cell.rstrip().endswith("?") for cell in row.cells[:-1]) for row in split
        )
    # A stray line without a tab must not hand the file to the commas in its questions.
    enough = max(0.7 * max(shares.values()), 0.55)
    fitting = [separator for separator, share in shares.items() if share >= enough]
    if "," in fitting and all(line.count(",") == line.count(", ") for line in top):
        fitting.append(fitting.pop(fitting.index(",")))  # Those are the commas of prose.
    most = max(map(after_questions.__getitem__, fitting), default=0)
    return next((each for each in fitting if after_questions[each] >= 0.7 * most), None)


def _in_mid_sentence(row: Row, separator: str) -> bool:
    """As the comma in "1. In Greek myth, who flew? Icarus"."""
    if separator in _DASHES:
        numbered = row.cell(0).isdecimal() and separator == ":" and len(row.cells) == 2
        return (
            numbered
            or row.cells[-1].endswith("?")
            or any("? " in cell.strip() for cell in row.cells)
        )
    return separator == "," and "? " in row.cells[-1].strip()


def _top(lines: list[str], separator: str) -> list[Row]:
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filter(None, lines), 10 * TOP)]
    return list(islice(_filled_rows(sample, separator, 0), TOP)) if sample else []


def _filled_rows(lines: list[str], separator: str, skip: int) -> Iterator[Row]:
    if _DECLARED.match(lines[0]):
        skip = 1
    if separator in ",;\t" and _in_single_quotes(lines, separator):
        split: Iterator[list[str]] = (_unquoted(line, separator) for line in lines[skip:])
    elif len(separator) == 1 and separator not in _LISTS_OF_ANSWERS:
        split = _records(lines, separator, skip)
    else:
        split = (line.split(separator) for line in lines[skip:])
    for number, cells in enumerate(split, skip + 1):
        if any(map(str.strip, cells)) and not (
            separator == "|" and all(map(_RULE.fullmatch, cells))
        ):
            yield Row(Place(0, number), cells)


def _in_single_quotes(lines: list[str], separator: str) -> bool:
    top = list(islice(filter(str.strip, lines), TOP))
    always, as_needed, double = (
        sum(bool(re.match(each.format(separator), line[:_SAMPLE_WIDTH])) for line in top)
        for each in (_SINGLE_QUOTED, _QUOTED_SEPARATOR, _DOUBLE_QUOTED)
    )
    return 2 * always >= len(top) or (as_needed > 1 and not double)


def _unquoted(line: str, separator: str) -> list[str]:
    """Only a quote before a separator ends a cell, since the others are apostrophes."""
    ends = f" *(?:{separator}|$)"
    cells = re.findall(
        f"{separator}(?: *'((?:[^']|'(?!{ends}))*+)' *|([^{separator}]*))",
        separator + line[:_SAMPLE_WIDTH],
    )
    return [quoted.replace("''", "'") or bare for quoted, bare in cells]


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
    """Cells that are quoted from end to end lose their quotes; other quotes are text.

    A quotation inside such a cell does not end it, though its quotes should have been doubled.
    """
    between = re.escape(separator)
    inside = r'(?:[^"]|""|(?<=[ (])"\w[^"]*+")*+'
    cells = re.findall(
        rf'{between}(?: *"({inside})" *(?={between}|$)|([^{between}]*))', separator + line
    )
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]
