"""Line a typed answer up with a key, and see which words are left over on each side."""

from collections.abc import Iterable
from dataclasses import dataclass

from engines.pensum.judging.lexicon.dictionary import (
    is_first_name,
    is_modifier,
    is_surname,
    is_unknown,
)
from engines.pensum.judging.lexicon.meanings import Meaning, meaning
from engines.pensum.judging.lexicon.vocabulary import Vocabulary
from engines.pensum.judging.parsing.keys import Key
from engines.pensum.judging.parsing.question import Question
from engines.pensum.judging.parsing.word import Phrase, Word, run_together, trimmed
from engines.pensum.judging.rules.pairing import Pair, pair_words


@dataclass(frozen=True, slots=True)
class Alignment:
    """How a typed answer lines up with one key. Each dictionary holds words by position."""

    typed: Phrase
    key: Key
    question: Question
    pairs: list[Pair]
    """In the order of the key."""
    found: dict[int, Word]
    """The needed words of the key that were typed."""
    missing: dict[int, Word]
    """Those that were not."""
    paired: dict[int, Word]
    """The typed words that stand for a word of the key."""
    extra: dict[int, Word]
    """Those that do not, stopwords aside."""

    @property
    def vocabulary(self) -> Vocabulary:
        return self.question.vocabulary

    @property
    def found_meaning(self) -> Meaning:
        """What the part of the key that was typed means."""
        return self.meaning(self.found.values())

    @property
    def typed_meaning(self) -> Meaning:
        """What the typed words mean as one term."""
        return self.meaning(trimmed(self.typed))

    @property
    def key_meaning(self) -> Meaning:
        """What the whole key means as one term."""
        return self.meaning(self.key.words)

    @property
    def is_count(self) -> bool:
        """Whether the key is a number that was typed, with at most what it counts: 8 legs."""
        first, *rest = self.key.words
        if 0 not in self.found or not first.is_number or first.unit or len(rest) > 1:
            return False
        return not any(
            word.is_capitalised or word.is_letter or word.is_number or word.attached or word.month
            for word in rest
        ) and self.vocabulary.contrasts.isdisjoint(word.text for word in rest)

    @property
    def is_person(self) -> bool:
        """Whether the key is a person's name, by the question or by its first name."""
        first, last, question = self.key.words[0].text, self.key.words[-1].text, self.question
        if not self.key.is_name or question.wants_thing:
            return False
        looks_like_one = is_surname(last, question.lang) or is_unknown(first, question.lang)
        return (
            question.wants_person or is_first_name(first) or (question.is_riddle and looks_like_one)
        )

    def meaning(self, words: Iterable[Word]) -> Meaning:
        """Look the words up as one term, in the card's language."""
        return meaning(run_together(words), self.question.lang)

    def is_implied(self, word: Word) -> bool:
        """Whether a word of the key only names its kind. An adjective alone implies none."""
        if not word.is_generic:
            return False
        needs_noun = word is self.key.words[-1] and all(
            is_modifier(w.text, self.question.lang) for w in self.found.values()
        )
        return not needs_noun or self.found_meaning.overlaps(self.key_meaning)

    def is_supplied(self, word: Word) -> bool:
        """Whether the question has the word, in some form."""
        return self.question.supplies(word.text)


def align(
    typed: Phrase, key: Key, other_key_words: frozenset[str], question: Question
) -> Alignment:
    """Pair `typed` with `key`. The words of the card's other keys may be added freely."""
    pairs = pair_words(typed, key, question)
    covered = {at for pair in pairs for at in pair.key}
    paired = {at: typed[at] for pair in pairs for at in pair.typed}
    vocab = question.vocabulary
    may_add = (other_key_words - {word.text for word in key.words} - vocab.multiples) | vocab.ors
    if any(pair.by_initials for pair in pairs):
        may_add = vocab.ors  # Or the T of "T. rex" would stand for any guess that begins with one.
    if key.is_alias and not covered.issuperset(key.needed):
        may_add = vocab.ors  # Halves of two aliases are no answer.
    if key.is_name and (covered.issuperset(key.needed) or len(key.needed) < len(key.words)):
        may_add |= vocab.name_particles
    is_numbered = any(word.values or word.is_letter for word in key.words)
    is_numbered |= bool(question.options) or is_first_name(key.words[-1].text)

    def adds_something(at: int, word: Word) -> bool:
        if at in paired or (word.text in may_add and not word.attached):
            return False
        if word.text in ("1", "one") and not (word.attached or word.unit or is_numbered):
            return False  # "The Sistine one", "1 knot", "Home Alone 1".
        is_ignorable = word.is_stopword and not (word.is_number or word.attached)
        return not is_ignorable or is_option(at) or may_be_guess(at, word)

    def may_be_guess(at: int, word: Word) -> bool:
        """Whether a stopword may be meant as a guess: Will Smith, or the A of "a c"."""
        if word.text in vocab.also_answers:
            return at + 1 in paired and (key.is_name or len(typed) == len(paired) + 1)
        if word.text in question.options:
            return at in (0, len(typed) - 1) or any(
                paired[near].is_letter for near in (at - 1, at + 1) if near in paired
            )
        return len(typed) == 2 and all(each.is_letter for each in typed)

    def is_option(at: int) -> bool:
        """Whether a first or last word is one of two options: the A of "A or B" or "A/B"."""
        if len(typed) < 2 or 0 < at < len(typed) - 1:
            return False
        inner = 1 if at == 0 else at - 1
        is_or = inner not in paired and typed[inner].text in vocab.ors
        return is_or or "/" in typed[max(at, inner)].before

    return Alignment(
        typed,
        key,
        question,
        pairs,
        found={at: key.words[at] for at in key.needed if at in covered},
        missing={at: key.words[at] for at in key.needed if at not in covered},
        paired=paired,
        extra={at: w for at, w in enumerate(typed) if adds_something(at, w)},
    )
