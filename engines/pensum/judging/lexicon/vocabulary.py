"""Each language's word lists, such as articles and titles. They are in `data/lexicon/*.toml`."""

import re
import tomllib
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any

from engines.pensum.judging.text import fold, normalise

FOLDER = files("data") / "lexicon"

Words = frozenset[str]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The word lists of one language, without case or accents."""

    articles: Words
    foreign_articles: Words
    """Those that may open a borrowed name in any language: le cochonnet."""
    prepositions: Words
    elisions: Words
    """Words that an apostrophe joins to the next: the l of l'eau."""
    fillers: Words
    """What a player says round an answer."""
    also_answers: Words
    """Fillers that can be a name or a guess: Will, Go."""
    negations: Words
    ors: Words
    ands: Words
    buts: Words
    yeses: Words
    noes: Words
    maybes: Words
    titles: Words
    name_particles: Words
    kinds: Words
    """Words that say what kind of thing an answer is, and not which."""
    habitats: Words
    """Kinds that make another thing of the word after them: a sea lion is no lion."""
    contrasts: Words
    """Words that may be neither added nor left out: Virginia is not West Virginia."""
    qualifiers: Words
    """Words that may not be left out, the contrasts included: a whale need not be blue."""
    multiples: Words
    """Words that change a count: 23 pairs are not 23."""

    # Words by which a question shows what it asks for.
    interrogatives: Words
    person_cues: Words
    person_openers: Words
    """Words that ask for a person only at the start of a question."""
    nickname_cues: Words
    wording_cues: Words
    """Signs that one particular word is wanted, so that a synonym will not do."""
    order_cues: Words
    when_cues: Words
    place_cues: Words
    town_cues: Words
    pair_cues: Words
    year_cues: Words
    series_cues: Words
    """Signs that a series is wanted, so that a numbered part of it may do."""

    spelling_cues: re.Pattern[str]
    riddles: re.Pattern[str]
    """Phrases such as "Who am I?", which may ask for a person or a thing."""
    musings: re.Pattern[str]
    """Doubts and reasons, which claim nothing: "not sure, but", "because it is no fish"."""
    exceptions: re.Pattern[str]
    """Negations of several words: "anything but"."""
    rivals: tuple[Words, ...]
    """Short lists of things of one kind. Two words from one list are two guesses."""
    confusables: tuple[Words, ...]
    """Different things with names so alike that no rule tells them apart: Trajan and Trojan."""
    homophones: tuple[tuple[re.Pattern[str], str], ...]
    """Replacements, in order, that make words of one sound equal: gail and gale."""
    endings: tuple[Words, ...]
    """Sets of endings that one word may take."""
    suffixes: Words
    """Endings that make another word of the same stem: the -ic and -ia of myopic and myopia."""
    numbers: dict[str, Fraction]
    """Number words beyond the cardinals and ordinals."""
    denominators: dict[str, int]
    """Those that are not plain ordinals."""
    respellings: dict[str, str]
    """The accented letters of number words, by how they are typed without accents."""
    compounds: bool
    """Whether the language writes "computer mouse" as one word."""


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))


def _words(text: str) -> Words:
    return frozenset(fold(text).split())


def _groups(text: str) -> tuple[Words, ...]:
    return tuple(frozenset(map(normalise, group.split(","))) for group in text.split(";"))


@cache
def vocabulary(lang: str) -> Vocabulary:
    """Return the words of `lang`, with the English ones that slip into every language."""
    common = _read("common")
    own = _read(lang if (FOLDER / f"{lang}.toml").is_file() else "other")
    false_friends = _words(own.get("false_friends", ""))
    lists = {
        field.name: (_words(common.get(field.name, "")) - false_friends)
        | _words(own.get(field.name, ""))
        for field in fields(Vocabulary)
        if field.type == Words
    }
    lists["qualifiers"] |= lists["contrasts"]

    def pattern(name: str, tail: str = "") -> re.Pattern[str]:
        phrases = "|".join([*own.get(name, ()), *common.get(name, ())]) or "(?!)"
        return re.compile(rf"\b(?:{phrases})\b{tail}", re.IGNORECASE)

    numbers = common["numbers"] | own.get("numbers", {})
    return Vocabulary(
        **lists,
        spelling_cues=pattern("spelling_cues"),
        riddles=pattern("riddles"),
        musings=pattern("musings", rf"(,? ({'|'.join(lists['buts'])})\b)?"),
        exceptions=pattern("exceptions"),
        rivals=tuple(map(_words, own.get("rivals", ()))),
        confusables=_groups(f"{common['confusables']};{own.get('confusables', '')}"),
        homophones=tuple(
            (re.compile(spelling), sound)
            for spelling, sound in (*own.get("homophones", ()), *common["homophones"])
        ),
        # A dash is the bare stem.
        endings=tuple(frozenset(e.strip("-") for e in group.split()) for group in own["endings"]),
        numbers={fold(word): Fraction(value) for word, value in numbers.items()},
        denominators={fold(word): value for word, value in own.get("denominators", {}).items()},
        respellings=own.get("respellings", {}),
        compounds=own.get("compounds", False),
    )
