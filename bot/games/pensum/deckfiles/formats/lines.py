"""The lines of a text, without Markdown and with one way to write a label."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.games.pensum.deckfiles.headers import Label, label_of

_HASH_LABEL = re.compile(r"#([^\W\d]{3,20})(?: +|$)")
_LABELLED = re.compile(r"(?:[->*] )?[✅✓✔]? ?([^\W\d][\w ()]{0,25}?) ?(?:[:=]|\s[-–]\s)\s*(.*)")
_ANSWER_IS = re.compile(r"^(?:the )?(?:correct |right )?ans(?:wer)?(?:\.| is:?) +", re.IGNORECASE)
_ANSWER_FOLD = re.compile(r"<summary[^<>]*>[^?]{0,30}\banswer\b[^?]{0,30}</summary>", re.IGNORECASE)
_FOLD = re.compile(r"<summary[^<>]*>[^?]{0,30}</summary>|</?(?:details|summary)\b[^<>]*>")
_ASIDE = re.compile(r"(?:[-*] )?[*_(\[]{1,2}([^*_()\[\]]+)[*_)\]]{1,2}")
_BOLD_OPTION = re.compile(r"(?:[-*] )?(?:\*\*\(?[A-Ha-h][.)] |\(?[A-Ha-h][.)] \*\*)")
_BOLD = re.compile(r"\*\*(\S(?:.*?\S)?)\*\*")
_POINTS = re.compile(r"(?<=\S) *[(\[]\d{1,3} ?(?:points?|marks?|pts?)[)\]]$", re.IGNORECASE)
_KEY = re.compile(r"(\d{1,3}) ?+[-.):=]? ?([A-Ha-h])\b")
_KEYS = re.compile(rf"(?:[^\W\d][\w ]{{0,25}}: *)?(?:{_KEY.pattern}[,;| ]*+){{3,}}+\.?")
_LONGEST = 2_000


def cleaned(lines: list[str]) -> Iterator[tuple[int, str, int]]:
    """Each line with its number and its indent. Keys such as "1-D, 2-C" get a line each."""
    for number, line in enumerate(lines, 1):
        # A heading stands alone, where the lines of a comment stand together.
        around = lines[max(0, number - 2) : number + 1]
        if _is_comment(line) and sum(map(_is_comment, around)) > 1:
            continue
        text = bare(line)
        keys = _KEY.findall(text) if _KEYS.fullmatch(text) else []
        if keys and all(int(b[0]) == int(a[0]) + 1 for a, b in pairwise(keys)):
            for place, letter in keys:
                yield number, "", 0
                yield number, f"{place}. {letter}", 0
        else:
            yield number, text, len(line) - len(line.lstrip())


def bare(line: str) -> str:
    """Without folds, quotes and emphasis. Bold round a whole option marks it as right."""
    line = line[:_LONGEST]
    if "<" in line:
        line = _FOLD.sub("", _ANSWER_FOLD.sub("Answer: ", line))
    line = line.strip().removeprefix("> ")
    if "**" in line and _BOLD_OPTION.match(line):
        return line.replace("**", "") + " ✓"
    line = _BOLD.sub(r"\1", line) if "**" in line else line
    if (aside := _ASIDE.fullmatch(line)) and split_label(aside[1])[0]:
        line = aside[1]
    if "?" in line or line[:1].isdecimal():
        line = _POINTS.sub("", line)
    return _ANSWER_IS.sub("Answer: ", line)


def split_label(line: str) -> tuple[Label | None, str]:
    """What a line says that it is, and the rest of it."""
    if (hashed := _HASH_LABEL.match(line)) and label_of(hashed[1]):
        return label_of(hashed[1]), line[hashed.end() :]
    found = _LABELLED.fullmatch(line)
    return (label_of(found[1]), found[2]) if found else (None, line)


def _is_comment(line: str) -> bool:
    return line[:2].rstrip() == "#"
