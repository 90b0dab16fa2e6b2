"""Which words exist, and which are forms of one another.

The dictionaries are tries in `data/lexicon`, which `scripts/build_lexicon.py` writes.
"""

import re
from dataclasses import dataclass
from enum import IntFlag, auto
from functools import cache, lru_cache
from typing import Self

from marisa_trie import BytesTrie  # type: ignore[import-not-found]
from rapidfuzz.distance import Prefix

from engines.pensum.judging.lexicon.vocabulary import FOLDER, vocabulary


class Use(IntFlag):
    """What a term is used as."""

    WORD = auto()
    """An ordinary word, as opposed to a name."""
    MODIFIER = auto()
    """Mostly an adjective, an adverb or a verb."""
    NAME = auto()
    FIRST_NAME = auto()
    SURNAME = auto()
    IN_PRINT = auto()
    """In no word list, but often written. Most such terms are names."""


@dataclass(frozen=True, slots=True)
class Entry:
    """What a dictionary knows of a term: a word, or a few words run together."""

    use: Use = Use(0)  # noqa: RUF009
    lemma: str = ""
    """The dictionary form, if the term is an inflection."""
    senses: tuple[int, ...] = ()
    """Its meanings as a noun, the commonest first. All languages share the numbers."""
    kinds: frozenset[str] = frozenset()
    """What it is an example of, such as "person" or "cheese"."""

    def packed(self, term: str) -> bytes:
        """Return the stored form. A lemma is kept as a change of ending, which many terms share."""
        stem = Prefix.similarity(term, self.lemma)
        ending = f"{len(term) - stem} {self.lemma[stem:]}" if self.lemma else ""
        senses, kinds = " ".join(map(str, self.senses)), " ".join(sorted(self.kinds))
        return f"{senses}|{kinds}|{ending}|{self.use.value}".encode()

    @classmethod
    def unpacked(cls, term: str, record: bytes) -> Self:
        senses, kinds, ending, use = record.decode().split("|")
        cut, _, tail = ending.partition(" ")
        lemma = term[: len(term) - int(cut)] + tail if ending else ""
        return cls(Use(int(use)), lemma, tuple(map(int, senses.split())), frozenset(kinds.split()))


@cache
def trie(name: str) -> BytesTrie:
    """Load one of the lexicon's tries. A language without a dictionary gets an empty one."""
    file = FOLDER / f"{name}.marisa"
    return BytesTrie().load(str(file)) if file.is_file() else BytesTrie()


@lru_cache(maxsize=2048)
def look_up(term: str, lang: str) -> Entry:
    records = trie(lang).get(term) if term.isalnum() else None
    return Entry.unpacked(term, records[0]) if records else Entry()


def is_common_word(word: str, lang: str) -> bool:
    return Use.WORD in look_up(word, lang).use


def is_proper_name(word: str, lang: str) -> bool:
    return Use.NAME in look_up(word, lang).use


def is_modifier(word: str, lang: str) -> bool:
    return Use.MODIFIER in look_up(word, lang).use


def is_first_name(word: str) -> bool:
    return Use.FIRST_NAME in look_up(word, "en").use


def is_surname(word: str, lang: str) -> bool:
    return Use.SURNAME in look_up(word, "en").use | look_up(word, lang).use


def is_unknown(word: str, lang: str) -> bool:
    """Whether it is neither a word nor a name, and so likely to be a misspelling."""
    return {look_up(word, lang), look_up(word, "en")} <= {Entry(), Entry(Use.IN_PRINT)}


def is_in_print(word: str, lang: str) -> bool:
    """Whether it is often written, though no word list has it."""
    return Use.IN_PRINT in look_up(word, lang).use


def lemma(word: str, lang: str) -> str:
    return look_up(word, lang).lemma or word


def is_listed_form(one: str, other: str, lang: str) -> bool:
    """Whether the dictionary has the two as forms of one word: mice and mouse."""
    return lemma(one, lang) == lemma(other, lang)


def is_inflection(one: str, other: str, lang: str) -> bool:
    """Whether the two are forms of one word, by the dictionary or by their endings."""
    if one[:1] != other[:1]:
        return False
    return is_listed_form(one, other, lang) or not _stems(one, lang).isdisjoint(_stems(other, lang))


@lru_cache(maxsize=1024)
def _stems(word: str, lang: str) -> frozenset[tuple[int, str]]:
    """Return what is left of a word without an ending, for each set of endings."""
    return frozenset(
        (group, stem)
        for group, endings in enumerate(vocabulary(lang).endings)
        if word.endswith(tuple(endings))
        for stem in _strip_endings(word, endings, lang)
    )


def _strip_endings(word: str, endings: frozenset[str], lang: str) -> set[str]:
    stems = {word.removesuffix(ending) for ending in endings if word.endswith(ending)}
    if lang == "en" and "" in endings and re.search("[^sxzho]es$", word):
        stems.discard(word[:-2])  # James is no plural of jam.
    # An ending may double the consonant before it, and in Dutch shortens a double vowel.
    if lang not in ("fr", "it"):
        stems |= {stem[:-1] for stem in stems if stem != word and stem[-1:] == stem[-2:-1]}
    if lang == "nl":
        bare = (stem for stem in stems if stem != word)
        stems |= {re.sub("([aeou])(.)$", r"\1\1\2", stem) for stem in bare}
        stems |= {re.sub("v$", "f", re.sub("z$", "s", stem)) for stem in stems}
    return {stem for stem in stems if len(stem) >= (2 if lang == "da" else 3)}
