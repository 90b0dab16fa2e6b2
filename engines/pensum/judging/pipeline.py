"""The steps from a typed answer to a verdict."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import dropwhile, zip_longest

from rapidfuzz import fuzz

from engines.pensum.judging.lexicon import cldr
from engines.pensum.judging.lexicon.dictionary import trie
from engines.pensum.judging.lexicon.places import atlas
from engines.pensum.judging.lexicon.units import unit_names
from engines.pensum.judging.lexicon.vocabulary import vocabulary
from engines.pensum.judging.parsing.answer import read_answer
from engines.pensum.judging.parsing.dates import month_names
from engines.pensum.judging.parsing.keys import Key, read_keys
from engines.pensum.judging.parsing.phrase import read_phrase
from engines.pensum.judging.parsing.question import Question, read_question
from engines.pensum.judging.parsing.word import Phrase, Word, run_together, trimmed
from engines.pensum.judging.rules import geography
from engines.pensum.judging.rules.alignment import Alignment, align
from engines.pensum.judging.rules.decision import decide
from engines.pensum.judging.text import is_wordlike, normalise, symbols, tidy, tokens
from engines.pensum.judging.verdict import Verdict

_LONGEST_ANSWER = 200
_LONGEST_NORMALISED = 220
_MOST_WORDS = 40
"""A text with more must be typed as it stands."""
_MOST_WORDS_ADDED = 12
_WORK_LIMIT = 120
"""Further keys are tried until about this many pairs of words have been compared."""
_WORK_PER_KEY = 4


def judge(
    typed: str,
    answers: Sequence[str],
    *,
    question: str = "",
    lang: str = "en",
    player_lang: str | None = None,
) -> Verdict:
    """Judge `typed` against a card's key and its aliases.

    `lang` is the card's language. Numbers may also be spelled out in `player_lang`.

    >>> judge("koebenhavn", ["København"], lang="da")
    <Verdict.RIGHT: 'right'>
    """
    if typed.strip() and typed.strip() in map(str.strip, answers):
        return Verdict.RIGHT
    if _is_too_long(typed):
        return Verdict.WRONG
    answers = ["" if _is_too_long(answer) else answer for answer in answers]
    plain_answers = frozenset(map(normalise, answers))
    if normalise(typed) in plain_answers - {""}:
        return Verdict.RIGHT
    asked = read_question(question, cldr.language(lang))
    if _is_same_symbol(typed, answers, asked):
        return Verdict.RIGHT
    keys = _keys_worth_trying(typed, answers, asked)
    if _is_listed_confusable(typed, keys, asked):
        return Verdict.WRONG
    matches = _align_all(typed, keys, asked, cldr.language(player_lang or lang))
    return decide(matches, plain_answers)


def warm_up(lang: str = "en") -> None:
    """Load a language's data, which the first answer in it would otherwise wait for.

    It may be called from any thread, and costs nothing the second time.
    """
    lang = cldr.language(lang)
    for each in (lang, "en"):
        for load in (vocabulary, month_names, unit_names, cldr.decimal_mark, atlas, trie):
            load(each)
    trie("broader")


def _is_too_long(text: str) -> bool:
    # Normalising can make eighteen characters of one, as it does of the ligature U+FDFA.
    return (
        len(text) > _LONGEST_ANSWER
        or len(unicodedata.normalize("NFKC", text)) > _LONGEST_NORMALISED
    )


def _is_same_symbol(typed: str, answers: list[str], question: Question) -> bool:
    """Whether a key of symbols alone was typed exactly, with at most stopwords round it."""
    wanted = {normalise(answer) for answer in answers if not any(map(str.isalnum, answer))}
    same = symbols(re.sub(r"\b['’]\b", "", typed)) in wanted - {""}
    return same and all(
        word.is_stopword or question.supplies(word.text)
        for word in read_phrase(typed, question.lang)
    )


def _keys_worth_trying(typed: str, answers: list[str], question: Question) -> list[Key]:
    """Read the main key, and as many aliases as the limit on work allows, the likeliest first."""
    size = _count_words(typed)
    if size > _MOST_WORDS:
        return []
    likeliest = sorted(answers[1:], key=lambda alias: -fuzz.ratio(typed.lower(), alias.lower()))
    keys: list[Key] = []
    work = 0
    for at, answer in enumerate([*answers[:1], *likeliest]):
        if work > _WORK_LIMIT:
            break
        work += len(answer) // 10
        if _count_words(answer) > _MOST_WORDS:
            continue
        for key in read_keys(answer, question, is_alias=at > 0):
            if work <= _WORK_LIMIT:
                keys.append(key)
            work += size * len(key.words) + _WORK_PER_KEY
    return keys


def _count_words(text: str) -> int:
    return sum(is_wordlike(token[0]) for token in tokens(tidy(text)))


def _is_listed_confusable(typed: str, keys: list[Key], question: Question) -> bool:
    """Whether the word lists name the answer as easily confused with the main key: Kir royal."""
    main = {key.term for key in keys if not key.is_alias}
    groups = (group for group in question.vocabulary.confusables if group & main)
    # The term of "zero kelvin" is only its number.
    own = {key.term for key in keys if not key.words[-1].unit}
    said = trimmed(read_phrase(typed, question.lang))
    names = {normalise(typed), run_together(said)}
    if own.isdisjoint(names):
        names.add(run_together(dropwhile(lambda word: word.is_generic, said)))
    return any(names & group - own for group in groups)


def _align_all(
    typed: str, keys: list[Key], question: Question, player_lang: str
) -> list[Alignment]:
    """Line the answer up with each key that it may be an attempt at."""
    others = _mixable_words(keys, read_phrase(typed, question.lang))
    matches = []
    for key in keys:
        said = read_answer(typed, key, question, player_lang)
        if not 0 < len(said) <= len(key.words) + _MOST_WORDS_ADDED:
            continue
        if _only_repeats_question(said, key, question) or geography.is_another_place(
            said, key, question
        ):
            continue
        names = [key, *geography.translations(said, key, question)]
        matches += [align(said, name, others, question) for name in names]
    return matches


def _mixable_words(keys: list[Key], typed: Phrase) -> frozenset[str]:
    """Return the keys' words, which an answer may mix.

    A number needs the rest of its key, and so does a prefix such as the non- of "non-player".
    """
    said = {word.text for word in typed}
    return frozenset(
        word.text
        for key in keys
        for word, following in zip_longest(key.words, key.words[1:])
        if not (word.is_number or (following and following.before == "-"))
        or said.issuperset(each.text for each in key.words)
    )


def _only_repeats_question(said: Phrase, key: Key, question: Question) -> bool:
    """Whether every typed word is from the question, though the key is not."""

    def is_given(word: Word) -> bool:
        # "Four" may chance to stand in the question as 4, but XIV is there to be converted.
        is_in_words = word.is_number and word.text.isalpha() and not word.is_roman
        return is_in_words or question.supplies(word.text)

    needed = {key.words[at].text for at in key.needed}
    words = {word.text for word in said if word.text in needed or not word.is_stopword}
    if not words or not words <= question.asked:
        return False
    return not all(is_given(key.words[at]) for at in key.needed)
