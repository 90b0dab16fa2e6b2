"""Multiple choice: a row's options, and which of them its key names."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from bot.games.pensum.deckfiles.headers import in_order
from bot.games.pensum.deckfiles.limits import MAX_ANSWER
from bot.games.pensum.deckfiles.reading import KeyStyle
from bot.games.pensum.deckfiles.sheet import Row

_SAID_RIGHT = (
    r"[(\[*](?:correct|right|korrekt|rigtigt?|juist|goed|richtig|corrett[ao])\w*(?: \w+)?[)\]*]"
)
_LEFT_OVER = re.compile(r"(?<=\S) [(\[*]correct[)\]*]$", re.IGNORECASE)
_MARKED = re.compile(
    r"(?:✓ )?\*\*(?P<bold>.+)\*\*|(?:[*✓✔✅☑]\ufe0f?|\[x\]|\+(?=[^\W\d]))\s*(?P<after>[^*].*)"
    rf"|(?P<said>.*[^\s*])\s*{_SAID_RIGHT}|(?P<before>.*[^\s*])\s*[*✓✔✅☑]\ufe0f?",
    re.IGNORECASE | re.DOTALL,
)
_LABELLED = re.compile(
    r"[(\[]?([a-h1-8])(?:[-.]?[)\]]| ?[.:]\s|\s?(?:--?|[–—])\s| ?->|(?<!\d)[.:-](?=\w\w))\s*(.+)",
    re.IGNORECASE | re.DOTALL,
)
_BULLET = re.compile(r"^(?:[-•]\s+(?!\d)|[①-⑧]\s*(?=\S))")
_POINTER = re.compile(
    r"(?:[^\W\d]{3,12}[ _]|(?:option|opt|choice|answer|ans|a(?=\d)))?"
    r"(?:\*\*|[(\[])?([a-h]|\d)(?:\.0)?(?:\*\*|[.)\]])?",
    re.IGNORECASE,
)
_INLINE = re.compile(r"(?:^|(?<=[\s|;>]))\(?([A-Ha-h])(?:\. |\) ?|(?<=[A-H])\.(?![A-Z]\.))")
_TIGHTLY_LABELLED = re.compile(r"([A-H])\.(?![A-Z]\.)\s*(.+)", re.DOTALL)
"""Such as "A.1". That is a label only if the other options have the next ones."""
_AFTER_A_NOTE = re.compile(r"(?:major|minor|sharp|flat|dur|moll?|m[ai][jn]eur)\b", re.I).match
_BETWEEN = [
    re.compile(each) for each in (r"\n", r"([|;:#~@])\1+", r"\|", ";", " / ", "~(?=[^,]*~)")
]
_NAMED = re.compile(r"""(?:^|,)\s*(?:'(\w+)'|"(\w+)"|([A-Ha-h]))\s*:\s*""")
_QUOTED = re.compile(r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|([^\s,'"][^,]*)""")


def options_of(row: Row, columns: Sequence[int]) -> list[str]:
    """With the empty ones, which keep the others in their places, and without A), B), C)."""
    options = [row.cell(at) for at in columns]
    if len(options) == 1:
        options = _split(options[0])
    if all(_BULLET.match(option) for option in options if option):
        options = [_BULLET.sub("", option) for option in options]
    labelled = [_label(option) for option in options]
    labels = "".join(
        m[1].lower() if m else " " * bool(o) for m, o in zip(labelled, options, strict=True)
    )
    if len(labels) > 1 and (ascii_lowercase.startswith(labels) or "12345678".startswith(labels)):
        return [found[2] if found else "" for found in labelled]
    return _without_bare_letters(options)


def _without_bare_letters(options: list[str]) -> list[str]:
    """The options without the letters of "A Oslo", "B Rome", "C Bern". Musical keys keep theirs."""
    texts = [option[2:] for option in options if option]
    if any(map(_AFTER_A_NOTE, texts)):
        return options
    letters = "".join(option[:2] for option in options)
    if len(texts) > 2 and "A B C D E F G H ".startswith(letters) and len(set(texts)) == len(texts):
        return [option[2:] for option in options]
    return options


def _label(option: str) -> re.Match[str] | None:
    return _LABELLED.fullmatch(option) or _TIGHTLY_LABELLED.fullmatch(option)


def without_letter(option: str) -> str:
    return found[2] if (found := _LABELLED.fullmatch(option)) else option


def is_list(cell: str) -> bool:
    return len(_split(cell)) > 2


def is_lettered(cell: str) -> bool:
    """Whether it reads "A. this B. that"."""
    letters = "".join(_INLINE.findall(cell)).lower()
    return len(letters) > 1 and bool(_INLINE.match(cell)) and ascii_lowercase.startswith(letters)


def inline(question: str, key: str) -> list[str]:
    """What a letter or a number names among the options that a question ends with."""
    if key.isdecimal():
        numbered = (_LABELLED.fullmatch(line.strip()) for line in question[:2000].split("\n")[1:])
        by_number = {found[1]: found[2] for found in numbered if found}
        return [by_number[key]] if key in by_number and len(by_number) > 1 else []
    if len(key) > 3 or not "".join(pointers(key)).isalpha():
        return []
    listed = _lettered_end(question)
    return right_options(key, _split(listed), "letter") if listed else []


def without_options(question: str, options: list[str]) -> str:
    """A question may repeat its options, under letters that shuffling would make wrong."""
    listed = _lettered_end(question)
    if listed and all(names_text(option, options) for option in _split(listed)):
        return question.removesuffix(listed).rstrip() or question
    return question


def _lettered_end(question: str) -> str:
    starts = [found.start() for found in _INLINE.finditer(question[:2000]) if found[1] in "Aa"]
    return next((question[at:] for at in starts[:5] if is_lettered(question[at:])), "")


def _split(cell: str) -> list[str]:
    """Options that share one cell."""
    if cell[:1] + cell[-1:] == "{}" and _NAMED.match(cell[1:-1]):
        return _by_name(cell[1:-1])
    if cell[:1] + cell[-1:] in ("[]", "{}"):
        return ["".join(parts).strip() for parts in _QUOTED.findall(cell[1:-1])]
    if is_lettered(cell):
        return [option.rstrip(" ,;|\n") or option.strip() for option in _INLINE.split(cell)[2::2]]
    separator = next((found[0] for each in _BETWEEN if (found := each.search(cell))), ",")
    return [option.strip() for option in cell.split(separator)]


def _by_name(pairs: str) -> list[str]:
    """The options of `'b': 'Rome', 'a': 'Oslo'`, in the order of their letters if they have any."""
    parts = [part for part in _NAMED.split(pairs) if part is not None]
    named = in_order(list(zip(parts[1::2], parts[2::2], strict=True)))
    texts = [text.strip() for _name, text in named]
    return [text[1:-1] if text.startswith(("'", '"')) else text for text in texts]


def unmarked(options: list[str]) -> tuple[list[str], list[str]]:
    """The options without marks such as * or "(correct)", and those that had one."""
    marks = [_MARKED.fullmatch(option) for option in options]
    plain = [m[m.lastgroup or 0] if m else each for m, each in zip(marks, options, strict=True)]
    right = [option for mark, option in zip(marks, plain, strict=True) if mark]
    return (plain, right) if len(right) < sum(map(bool, options)) else (options, [])


def bare(key: str) -> str:
    """Without the mark that it had among options that are gone. "A*" and "Lung (right)" stay."""
    return _LEFT_OVER.sub("", key)


def names_text(key: str, options: list[str]) -> bool:
    return bool(key) and key.casefold() in map(str.casefold, options)


def arranges(key: str, options: list[str]) -> bool:
    """Whether the key is a list of options, as when they are to be ordered, paired or ticked."""
    if names_text(key, options) or len(parts := _split(key[:MAX_ANSWER].casefold())) < 2:
        return False
    offered = [option.casefold() for option in options if option]
    listed = all(any(_mentions(part, option) for option in offered) for part in parts)
    return listed and not pointers(key)  # "2,5" may be a number.


def pointers(key: str) -> list[str]:
    """The letters or digits of a key such as "B", "Option 2" or "1, 3"."""
    if len(key) > 40:
        return []
    if found := _POINTER.fullmatch(key):
        return [found[1].lower()]
    parts = [_POINTER.fullmatch(part) for part in re.split(r"[ ,;.|&]+", key.strip("[]"))]
    return [part[1].lower() for part in parts if part] if all(parts) else []


def is_place(key: str) -> bool:
    """Whether it could name one of five options."""
    return bool(marks := pointers(key)) and set(marks) <= set("abcde012345")


def right_options(key: str, options: list[str], style: KeyStyle) -> list[str]:
    """What the key stands for. That is nothing if it points past the options."""
    if not any(options) or (style == "text" and (len(options) < 2 or names_text(key, options))):
        return [key]
    if (both := _label(key)) and names_text(both[2], options):
        return [both[2]]
    if key[1:2] == " " and key[0] in "ABCDEFGH" and names_text(key[2:], options):
        return [key[2:]]
    remarked = both and style != "text" and not names_text(key, options)  # "B - since it flies"
    marks = pointers(both[1] if both and remarked else key)
    if style == "text" and not (marks and len(key) == 1 and key.isalpha()):
        return [key]
    if style == "text" and any(len(option) <= 2 for option in options if option):
        return [key]  # Beside wrong answers such as "K" and "Na", a "C" is no pointer.
    first = 0 if style == "from-0" else 1
    places = [int(m) - first if m.isdecimal() else ord(m) - ord("a") for m in marks]
    if places and all(0 <= place < len(options) and options[place] for place in places):
        return [options[place] for place in places]
    return [key] if style == "text" or names_text(key, options) else []


def fit(rows: Sequence[Row], key: int, options: Sequence[int]) -> tuple[float, float]:
    """The shares of the rows in which the key is an option's text, and in which it may point."""
    named = pointing = total = 0
    for row in rows:
        text, offered = row.cell(key), options_of(row, options)
        if text and any(offered):
            total += 1
            named += names_text(text, offered) or text in unmarked(offered)[1]
            pointing += any(
                right_options(text, offered, style) not in ([], [text])
                or (bool(pointers(text)) and names_text(text, offered))
                for style in ("from-0", "from-1")
            )
    return named / (total or 1), pointing / (total or 1)


def styles(rows: Sequence[Row], key: int, options: Sequence[int]) -> list[KeyStyle]:
    """The ways of reading the keys that fit the whole sheet, the likeliest first.

    One row cannot settle it: a "2" may be the second option, the third, or a number.
    """
    named, pointing = fit(rows[:1000], key, options)
    if pointing <= max(named - 0.01, 0.5):
        return ["text"]
    pairs = [(row.cell(key), options_of(row, options)) for row in rows]
    if not any(mark.isdecimal() for text, _options in pairs for mark in pointers(text)):
        return ["letter"]
    candidates: list[KeyStyle] = ["text"] if named >= pointing else []
    candidates += ["from-1", "from-0"]
    keys = {style: [right_options(*pair, style) for pair in pairs] for style in candidates}
    misses = {style: sum(not _hits(*each, style) for each in pairs) for style in candidates}
    fitting = [style for style in candidates if misses[style] == min(misses.values())]
    if min(misses.values()) and max(misses.values()) < 4 * min(misses.values()):
        fitting = sorted(candidates, key=misses.__getitem__)  # Neither fits, and neither wins.
    return fitting[:1] + [style for style in fitting[1:] if keys[style] != keys[fitting[0]]]


def borne_out(
    candidates: list[KeyStyle],
    rows: Sequence[Row],
    key: int,
    options: Sequence[int],
    witnesses: Sequence[int],
) -> list[KeyStyle]:
    """The one style that other columns, such as an explanation, agree with; or else all."""
    votes = Counter[KeyStyle]()
    for row in rows:
        said = " ".join(map(row.cell, witnesses)).casefold()
        offered = options_of(row, options)
        named = [each for each in offered if each and _mentions(said, each.casefold())]
        if len(named) == 1:
            votes.update(s for s in candidates if right_options(row.cell(key), offered, s) == named)
    best, second, *_rest = sorted(candidates, key=lambda style: -votes[style])
    return [best] if votes[best] >= 2 + 4 * votes[second] else candidates


def _mentions(text: str, words: str) -> bool:
    letter = r"[^\W\u2e80-\U0010ffff]"  # Chinese and Japanese have no spaces between their words.
    return words in text and bool(re.search(rf"(?<!{letter}){re.escape(words)}(?!{letter})", text))


def _hits(key: str, options: list[str], style: KeyStyle) -> bool:
    """Whether a key that is a number stays within the options, though one may have been lost."""
    numbers = [int(mark) for mark in pointers(key) if mark.isdecimal()]
    if style == "text" or not numbers or not any(options):
        return True
    places = [number - (style == "from-1") for number in numbers]
    return all(place >= 0 and any(options[place:]) for place in places)
