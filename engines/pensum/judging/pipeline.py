"""The steps from a typed answer to a verdict."""

import re
from collections.abc import Sequence

from engines.pensum.judging import cldr, conflicts, geography
from engines.pensum.judging.additions import judge_additions
from engines.pensum.judging.claims import read_claim
from engines.pensum.judging.context import Context, read_question
from engines.pensum.judging.keys import Key, read_keys
from engines.pensum.judging.leftovers import Leftovers, leftovers
from engines.pensum.judging.lookalikes import judge_lookalike
from engines.pensum.judging.omissions import judge_initials, judge_omissions
from engines.pensum.judging.reading import read
from engines.pensum.judging.text import normalise, symbols
from engines.pensum.judging.verdict import Verdict, best, worst
from engines.pensum.judging.word import Phrase, Word

_LONGEST_ANSWER = 200
_LONGEST_QUESTION = 600
_MOST_WORDS_ADDED = 12


def judge(typed: str, answers: Sequence[str], *, question: str = "", lang: str = "en") -> Verdict:
    """Judge `typed` against a card's key and its aliases.

    >>> judge("koebenhavn", ["København"], lang="da")
    <Verdict.RIGHT: 'right'>
    """
    plain = normalise(typed)
    if plain and plain in map(normalise, answers):
        return Verdict.RIGHT
    if len(typed) > _LONGEST_ANSWER:
        return Verdict.WRONG
    answers = [answer for answer in answers if len(answer) <= _LONGEST_ANSWER]
    context = read_question(question[:_LONGEST_QUESTION], cldr.language(lang))
    if any(_is_same_symbol(typed, answer, context) for answer in answers):
        return Verdict.RIGHT
    keys = [key for answer in answers for key in read_keys(answer, context)]
    said = read_claim(typed, answers, keys, context)
    if not said or _rambles(said, keys) or _parrots(said, keys, context):
        return Verdict.WRONG
    verdict = _judge_words(said, keys + geography.translations(said, keys, context), context)
    if verdict is Verdict.WRONG or geography.is_another_place(said, keys, context):
        return Verdict.WRONG
    return verdict


def _is_same_symbol(typed: str, answer: str, context: Context) -> bool:
    """An answer of symbols alone must be typed as it is, though small talk may surround it."""
    if any(map(str.isalnum, answer)) or not symbols(answer):
        return False
    same = symbols(re.sub(r"\b['’]\b", "", typed)) == symbols(answer)
    return same and all(map(context.is_small_talk, read(typed, context.lang)))


def _rambles(said: Phrase, keys: list[Key]) -> bool:
    return all(len(said) > len(key.words) + _MOST_WORDS_ADDED for key in keys)


def _parrots(said: Phrase, keys: list[Key], context: Context) -> bool:
    """Whether all of it was read off a question that does not hold the answer."""

    def is_given(word: Word) -> bool:
        # "Four" may chance to stand in the question as 4, but XIV is there to be converted.
        in_words = word.is_number and word.text.isalpha() and not word.is_roman
        return in_words or context.supplies(word.text)

    needed = {key.words[at].text for key in keys for at in key.needed}
    words = {word.text for word in said if word.text in needed or not context.is_small_talk(word)}
    if not words or not words <= context.asked:
        return False
    return not any(all(is_given(key.words[at]) for at in key.needed) for key in keys)


def _judge_words(said: Phrase, keys: list[Key], context: Context) -> Verdict:
    every_word = frozenset(word.text for key in keys for word in key.words)
    results = [leftovers(said, key, every_word, context) for key in keys]
    results = [left for left in results if left.found]
    return best(_judge_leftovers(left) for left in results if not _is_overruled(left, results))


def _is_overruled(left: Leftovers, results: list[Leftovers]) -> bool:
    """Emily Brontë only adds a word to the alias "Brontë", but contradicts the full name."""
    return bool(left.extra) and any(
        left.paired.keys() <= fuller.paired.keys() and conflicts.replaces(fuller)
        for fuller in results
        if len(fuller.key.words) >= len(left.key.words)
    )


def _judge_leftovers(left: Leftovers) -> Verdict:
    faults = conflicts.replaces, conflicts.names_another, conflicts.hedges, conflicts.is_misordered
    if any(has_fault(left) for has_fault in faults):
        return Verdict.WRONG
    spelling = worst(pair.verdict for pair in left.pairs)
    if spelling is Verdict.UNSURE and geography.is_a_place(left.typed, left.context):
        return Verdict.WRONG
    steps = (judge_lookalike, judge_initials, judge_omissions, judge_additions)
    verdicts = [spelling, *(step(left) for step in steps)]
    # One doubt is worth a vote, and two are not.
    return Verdict.WRONG if verdicts.count(Verdict.UNSURE) > 1 else worst(verdicts)
