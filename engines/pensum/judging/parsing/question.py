"""Read a question: which words it gives away, and what sort of answer it wants."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from engines.pensum.judging.lexicon.dictionary import is_inflection, is_modifier
from engines.pensum.judging.lexicon.meanings import meaning
from engines.pensum.judging.lexicon.units import Unit, unit_names
from engines.pensum.judging.lexicon.vocabulary import Vocabulary, vocabulary
from engines.pensum.judging.parsing.phrase import read_phrase
from engines.pensum.judging.parsing.word import Phrase, Word
from engines.pensum.judging.text import normalise, tokens

# What lies past these limits is not read.
_LONGEST = 1000
_LONGEST_STEM = 500
_MOST_TOKENS = 120
_LABEL = r"[A-Za-z]|\d\d?"
_OPTION = re.compile(rf"(?<!\S)({_LABEL})\) (.+?)(?= (?:{_LABEL})\) |$)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Question:
    """What a question tells the judge."""

    lang: str
    vocabulary: Vocabulary
    wording: str
    """Its plain words in order, each between spaces."""
    asked: frozenset[str]
    """Its words, without those of its options."""
    by_start: dict[str, list[str]]
    """The same words by their first two letters."""
    sought: Phrase
    """What follows "which": the Irish band of "Which Irish band is…"."""
    listed: frozenset[str]
    """The words that stand beside a comma or an "or", as the items of a choice do."""
    options: dict[str, str]
    """The options "A) Paris" that it shows, as plain texts by their plain labels."""
    abbreviations: frozenset[str]
    """Its words that are written in capitals."""
    units: frozenset[Unit]
    """The units that it names."""
    has_gap: bool
    """Whether it trails off, for the answer to finish."""
    is_riddle: bool
    """Whether it asks "Who am I?", which a person or a thing may."""
    wants_person: bool
    wants_thing: bool
    """Whether it asks for a place or a kind of thing, and so for no person."""
    wants_spelling: bool

    def supplies(self, text: str) -> bool:
        """Whether the question has this word, in some form."""
        if text in self.asked:
            return True
        alike = self.by_start.get(text[:2], ()) if len(text) > 2 else ()
        return any(is_inflection(text, word, self.lang) for word in alike)

    def starts_word(self, text: str) -> bool:
        """Whether a word of the question starts with this one, as a compound may."""
        return len(text) > 3 and any(w.startswith(text) for w in self.by_start.get(text[:2], ()))

    @property
    def wants_date(self) -> bool:
        """Whether it asks when, or for a year."""
        return self.mentions(self.vocabulary.year_cues | self.vocabulary.when_cues)

    def mentions(self, words: frozenset[str]) -> bool:
        """Whether the question has any of these words."""
        return not self.asked.isdisjoint(words)


@lru_cache(maxsize=32)
def read_question(text: str, lang: str) -> Question:
    vocab = vocabulary(lang)
    text = unicodedata.normalize("NFKC", text[:_LONGEST])[:_LONGEST]
    options = _OPTION.findall(text)
    options = options if len(options) > 1 else []
    stem = vocab.riddles.sub("", (_OPTION.sub("", text) if options else text)[:_LONGEST_STEM])
    unread = tokens(stem)[_MOST_TOKENS:]
    words = read_phrase(stem[: unread[0].start()] if unread else stem, lang)
    asked = frozenset(word.text for word in words)
    by_start: dict[str, list[str]] = {}
    for word in sorted({word.text for word in words if not word.is_stopword}):
        by_start.setdefault(word[:2], []).append(word)
    after = next(
        (words[at + 1 :] for at, w in enumerate(words) if w.text in vocab.interrogatives), ()
    )
    opening = {word.text for word in words[:1]}
    sought = tuple(takewhile(lambda word: not word.is_stopword, after[:4]))
    nouns = [meaning(w.text, lang).main for w in sought if not is_modifier(w.text, lang)]
    # "Which Florentine advised…" asks for a person, and "Which Florentine bridge…" does not.
    seeks_person = bool(nouns) and all(
        noun.is_sort_of(meaning("person", "en").main) for noun in nouns
    )
    wants_thing = not opening.isdisjoint(vocab.place_cues) or (
        any(word.text in vocab.kinds for word in after[:2])
        and vocab.person_cues.isdisjoint(word.text for word in sought)
    )
    mentions_person = bool(asked & vocab.person_cues or opening & vocab.person_openers)
    # "Which hit is about a girl who…" mentions a person, but asks for none.
    if nouns and nouns[-1].senses and not any(meaning(w.text, lang).person_senses for w in sought):
        mentions_person &= not vocab.person_cues.isdisjoint(word.text for word in sought)
    names = unit_names(lang)
    return Question(
        lang,
        vocab,
        f" {' '.join(word.text for word in words)} ",
        asked,
        by_start,
        sought=sought,
        listed=_listed(words, vocab),
        options={normalise(label): normalise(option) for label, option in options},
        abbreviations=frozenset(word.text for word in words if word.raw.isupper()),
        units=frozenset(names[word] for word in asked if len(word) > 1 and word in names),
        has_gap="..." in stem,
        is_riddle=vocab.riddles.search(text) is not None,
        wants_person=not wants_thing and (seeks_person or mentions_person),
        wants_thing=wants_thing,
        wants_spelling=vocab.spelling_cues.search(stem) is not None,
    )


def _listed(words: Phrase, vocab: Vocabulary) -> frozenset[str]:
    """Return the words that stand beside a comma or an "or"."""

    def separates(one: Word, other: Word) -> bool:
        return "," in other.before or not vocab.ors.isdisjoint((one.text, other.text))

    items = (word for word in words if word.text not in vocab.articles or word.opens_clause)
    return frozenset(word.text for pair in pairwise(items) if separates(*pair) for word in pair)
