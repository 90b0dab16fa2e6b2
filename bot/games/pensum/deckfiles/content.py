"""What a column's cells look like."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import TypeVar

from bot.games.pensum.deckfiles.headers import label_of
from bot.games.pensum.deckfiles.levels import is_difficulty
from bot.games.pensum.deckfiles.sheet import Row

SAMPLE = 300
MOSTLY = 0.7

Item = TypeVar("Item")

NUMBER = re.compile(r"(?:Q|Question |\()?\d{1,5} ?[.):] +(?=\S)")
OPEN_QUESTION = re.compile(
    r"^(?:what|which|who|where|when|why|how|name the|in wh|hvad|hvilke[nt]?|hvem|hvor|wat|welke?"
    r"|wie|hoe|welche[rsnm]?|wer|quel(?:le)?s?|combien|quale?|chi) \S+ \S",
    re.IGNORECASE,
)
_ASKS = re.compile(
    r"[?？؟][\s\"'”’)*]*(?:https?://\S+)?$|___|\{\{c\d|" + OPEN_QUESTION.pattern, re.IGNORECASE
)
_MEDIA = re.compile(
    r"\S\.(?:jpe?g|png|gif|webp|mp3|ogg|m4a|wav|flac|opus|heic)(?:\?\S*)?$", re.IGNORECASE
)
NUMERAL = re.compile(r"\d+(?:[.,]\d+)?(?:E[+-]\d+)?")
RESPONSE = re.compile(r"(?:what|who|where)(?: is| are| was| were|'s) (.+)\?", re.IGNORECASE)
"""An answer as Jeopardy words it."""
_FIRST_WORD = re.compile(r"(\w+) ?[:.]? +(?=\S)")
_UUID = re.compile(r"[0-9a-f-]{24,}").fullmatch
_TRUTHS = {"true", "false", "yes", "no", "t", "f", "y", "n"}


def asks(text: str) -> bool:
    return bool(_ASKS.search(text[:2000]))


def names_media(text: str) -> bool:
    return bool(_MEDIA.search(text))


class Content:
    """One column, judged by rows from all over the sheet."""

    def __init__(self, rows: Sequence[Row], at: int) -> None:
        self.cells = [row.cell(at) for row in rows]
        self.values = list(filter(None, self.cells))

    def share(self, test: Callable[[str], object]) -> float:
        """Of the filled cells."""
        return sum(map(bool, map(test, self.values))) / (len(self.values) or 1)

    @property
    def filled(self) -> float:
        return len(self.values) / (len(self.cells) or 1)

    @cached_property
    def asking(self) -> float:
        return self.share(asks) * self.filled

    @cached_property
    def length(self) -> float:
        return sum(map(len, self.values)) / (len(self.values) or 1)

    @property
    def varies(self) -> bool:
        return len(set(self.values)) > 1

    @property
    def repeats(self) -> bool:
        return len(set(self.values)) * 2 <= len(self.values)

    @cached_property
    def numbering(self) -> bool:
        """It counts the rows: 1, 2, 3, or Q1, Q2, Q3, perhaps anew in each round."""
        found = [re.fullmatch(r"(?:\w{1,4}[_-]|[Qq#] ?)?(\d{1,9})[.):]?", v) for v in self.values]
        numbers = [int(number[1]) for number in found if number]
        steps = [later > first for first, later in pairwise(numbers)]
        by_one = sum(later == first + 1 for first, later in pairwise(numbers))
        counts = by_one >= 0.75 * len(steps) or (all(steps) and len(steps) > 30 and by_one > 5)
        return len(numbers) >= max(2, 0.9 * len(self.values)) and counts

    @property
    def in_runs(self) -> bool:
        """Its values repeat, and like ones stand together, as topics do."""
        return self.repeats and len(list(groupby(self.values))) <= 1.2 * len(set(self.values))

    @property
    def numbered(self) -> bool:
        """Its texts start with their numbers."""
        return len(self.values) > 1 and self.share(NUMBER.match) >= 0.8

    def label(self, role: str) -> str:
        """The word that all its texts start with, if that names their role: "Answer"."""
        found = _FIRST_WORD.match(self.values[0]) if len(self.values) > 1 else None
        if not found or ("answer" if found[0].startswith("A:") else label_of(found[1])) != role:
            return ""
        word = found[0]
        runs_on = ":" not in word and self.share(lambda v: v[len(word) :][:1].islower()) > 0.5
        return word if self.share(lambda v: v.startswith(word)) == 1 and not runs_on else ""

    @property
    def numeric(self) -> bool:
        return self.share(NUMERAL.fullmatch) >= 0.75

    @property
    def truths(self) -> bool:
        return self.share(lambda value: value.casefold() in _TRUTHS) >= 0.9

    @property
    def letters(self) -> bool:
        return self.share(lambda value: re.fullmatch("[A-Ea-e]", value)) >= 0.8

    @property
    def difficulties(self) -> bool:
        return self.share(is_difficulty) >= 0.9

    @property
    def worded(self) -> bool:
        """Whether most rows have a text of their own in it."""
        special = self.numbering or self.numeric or self.truths or self.media or self.share(_UUID)
        return self.filled >= 0.5 and not self.repeats and not special

    @property
    def like_answers(self) -> bool:
        return self.length < 60 and self.worded

    def explains(self, other: "Content") -> bool:
        """Whether it has sentences where the other has a few words."""
        return self.length > 2 * other.length and self.share(lambda v: v.count(" ") > 2) >= MOSTLY

    def resembles(self, other: "Content") -> bool:
        """Whether their cells are about equally long, as the options of one question are."""
        return self.length < 2 * other.length + 3 and other.length < 2 * self.length + 3

    @property
    def media(self) -> bool:
        return self.share(names_media) >= 0.8


def sample(rows: Sequence[Item]) -> list[Item]:
    """Runs of ten rows, evenly spread, so that numbering still shows."""
    step = max(10, len(rows) * 10 // SAMPLE)
    return [row for start in range(0, len(rows), step) for row in rows[start : start + 10]]
