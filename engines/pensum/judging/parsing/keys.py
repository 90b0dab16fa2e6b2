"""Read a card's answer: which words it needs, and what sort of answer it is."""

import re
from dataclasses import dataclass, replace

from engines.pensum.judging.parsing.dates import is_full_date, spell_dates
from engines.pensum.judging.parsing.phrase import read_phrase
from engines.pensum.judging.parsing.question import Question
from engines.pensum.judging.parsing.word import Phrase, run_together


@dataclass(frozen=True, slots=True)
class Key:
    """One right answer, parsed."""

    words: Phrase
    needed: list[int]
    """The positions of the words that are neither function words nor asides."""
    is_list: bool
    is_name: bool
    """Whether it looks like a person's name."""
    is_alias: bool
    """Whether it comes after the card's main answer. An alias must be typed whole."""

    @property
    def term(self) -> str:
        """The key as the dictionaries spell it."""
        return run_together(self.words[self.needed[0] : self.needed[-1] + 1])


def read_keys(answer: str, question: Question, *, is_alias: bool) -> list[Key]:
    """Read an answer, and any alternatives that its author packed into it."""
    if is_full_date(answer):
        answer = spell_dates(answer, question.lang)
    readings = (
        read_phrase(text, question.lang) for text in (answer, *_alternatives(answer, question))
    )
    return [_key(words, question, is_alias) for words in readings if words]


def _alternatives(answer: str, question: Question) -> list[str]:
    """Return the further answers packed into one with brackets, a slash or an "or"."""
    # An abbreviation and its long form are both answers, whereas "(planet)" is only a hint.
    if aside := re.fullmatch(r"(.+) \((\D+)\)", answer):
        return [aside[2]] if aside[1].isupper() or aside[2].isupper() else []
    if " / " in answer:
        return answer.split(" / ")
    # Not "Trick or treat", and not "To be or not to be".
    sides = re.split(" (?:or|eller|oder|ou|oppure) ", answer)
    negated = not question.vocabulary.negations.isdisjoint(answer.lower().split())
    return sides if len(sides) > 1 and all(" " in side for side in sides) and not negated else []


def _key(words: Phrase, question: Question, is_alias: bool) -> Key:
    commas = sum("," in word.before or ";" in word.before for word in words)
    is_list = commas > 1 or (commas == 1 and question.mentions(question.vocabulary.pair_cues))
    is_list |= any(word.text in question.vocabulary.ands for word in words[1:-1])
    if not is_list:
        start = _start_of_location(words, question)
        words = words[:start] + tuple(replace(word, aside=True) for word in words[start:])
    needed = [
        at
        for at, w in enumerate(words)
        if not w.aside and not _is_optional_link(words, at, question)
    ]
    return Key(
        words, needed or list(range(len(words))), is_list, _is_name(words, question), is_alias
    )


def _start_of_location(words: Phrase, question: Question) -> int:
    """Find the tail that only places the answer: Madison, Wisconsin; Henry V of England."""
    for at in range(1, len(words)):
        word, previous = words[at], words[at - 1]
        region = "," in word.before and word.is_capitalised and not question.wants_person
        realm = at > 1 and previous.is_number and previous.is_roman and word.is_function_word
        if (region or realm) and not any(rest.is_number for rest in words[at:]):
            return at
    return len(words)


def _is_optional_link(words: Phrase, at: int, question: Question) -> bool:
    """Whether a word may be left out: a function word, or the van of "Vincent van Gogh"."""
    if (
        words[at].text in question.vocabulary.name_particles
        and words[at].raw.islower()
        and 0 < at < len(words) - 1
    ):
        return True
    # Not the A of "vitamin A" or "A-levels", and not part of a formula such as In2O3.
    if at + 1 == len(words) or not words[at].is_function_word:
        return False
    word, following = words[at : at + 2]
    return not (following.attached or (word.raw.isupper() and following.before == "-"))


def _is_name(words: Phrase, question: Question) -> bool:
    """Whether the words look like a person's name, by their number and their capitals."""
    parts = [
        word
        for word in words
        if word.text not in question.vocabulary.name_particles and not word.aside
    ]
    if not parts or not 1 < len(words) <= 5 or not words[0].is_capitalised:
        return False
    if any(w.is_number or w.attached or (w.is_function_word and not w.is_letter) for w in parts):
        return False
    return question.wants_person or all(word.is_capitalised for word in parts)
