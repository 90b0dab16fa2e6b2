"""The rules by which typed words may stand for words of the key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA, LCSseq

from engines.pensum.judging.lexicon.dictionary import (
    is_common_word,
    is_inflection,
    is_modifier,
    is_proper_name,
    lemma,
)
from engines.pensum.judging.lexicon.meanings import meaning
from engines.pensum.judging.lexicon.units import DEGREES
from engines.pensum.judging.parsing.phrase import read_phrase
from engines.pensum.judging.parsing.question import Question
from engines.pensum.judging.parsing.word import Phrase, Word, run_together
from engines.pensum.judging.rules import spelling
from engines.pensum.judging.text import fold
from engines.pensum.judging.verdict import Verdict, best

_COMPOUND_LINKS = ("", "s", "e", "n", "en")
"""What may join the parts of a compound."""
_DROPPED_ENDINGS = ("", "n", "r", "en", "et", "ne")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@dataclass(frozen=True, slots=True)
class Rule:
    """One way in which a run of typed words may stand for a run of the key's."""

    compare: Callable[[Phrase, Phrase, Question], Verdict]
    lengths: Sequence[tuple[int, int]] = ((1, 1),)
    """How many typed words it takes against how many of the key's, in the order to try."""
    is_exact: bool = False
    by_initials: bool = False
    by_spelling: bool = False


def _verdict(right: bool) -> Verdict:
    return Verdict.RIGHT if right else Verdict.WRONG


def _same_number(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match a typed number.

    This comes before `_same`, so that the I of "I think" is not taken for that of "Charles I".
    """
    return _same(typed, key, question) if typed[0].is_number else Verdict.WRONG


def _same(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match an equal word, amount or month."""
    (said,), (wanted,) = typed, key
    if said.values and wanted.values and (said.is_number or wanted.is_number):
        if said.is_decade and wanted.is_year and question.wants_date:
            return Verdict.WRONG
        return _verdict(_same_amount(said, wanted, question) and _unit_fits(said, wanted, question))
    return _verdict(said.text == wanted.text or 0 < said.month == wanted.month)


def _same_amount(typed: Word, key: Word, question: Question) -> bool:
    """Whether two numbers are equal, given their units. A unit may be left out."""
    typed_unit, key_unit, value = typed.unit, key.unit, key.values[0]
    if typed_unit is None or key_unit is None or typed_unit == key_unit:
        return value in typed.values
    if typed_unit.size and key_unit.size and typed_unit.dimension == key_unit.dimension:
        return value * key_unit.size / typed_unit.size in typed.values
    degrees = DEGREES in (typed_unit, key_unit) and typed_unit.dimension == key_unit.dimension
    pounds = {typed_unit.code, key_unit.code} == {"mass-pound", "money-pound"}
    # "How far in a second?" takes a length or a speed.
    timed = any(
        typed_unit.per(time) == key_unit or key_unit.per(time) == typed_unit
        for time in question.units
    )
    return (degrees or pounds or timed) and value in typed.values


def _unit_fits(typed: Word, key: Word, question: Question) -> bool:
    """Whether the typed unit suits a key without one, which is in the unit of the question."""
    if key.unit or typed.unit is None:
        return True
    named = {unit for unit in question.units if unit.dimension == typed.unit.dimension}
    specific = {unit for unit in named if unit.code != unit.dimension}
    return not specific or typed.unit in named or typed.unit.code == typed.unit.dimension


def _more_decimals(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match a number that rounds to the key: 3.1416 for 3.14.

    A key with one significant digit is too coarse for that: 0.58 is not 0.6.
    """
    (said,), (wanted,) = typed, key
    if not (said.values and wanted.values and wanted.values[0].denominator > 1):
        return Verdict.WRONG
    if len(wanted.text.lstrip("-0.,")) < 2:
        return Verdict.WRONG
    decimals = wanted.text.replace(",", ".").rpartition(".")[2]
    if not decimals.isdigit() or said.unit not in (None, wanted.unit):
        return Verdict.WRONG
    return _verdict(any(round(value, len(decimals)) == wanted.values[0] for value in said.values))


def _compound(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match words that differ only in their spaces: spider man for Spiderman."""
    if typed[0].text[0] != key[0].text[0]:
        return Verdict.WRONG
    said, wanted = run_together(typed), run_together(key)
    return _verdict(said == wanted and not any(map(str.isdigit, said)))


def _number_in_compound(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match a number that one side spells out in a compound: 80-jarige for Tachtigjarige."""
    (whole,), (number, rest) = sorted((typed, key), key=len)
    if not (number.is_number and len(rest.text) > 2 and whole.text.endswith(rest.text)):
        return Verdict.WRONG
    start = read_phrase(whole.text.removesuffix(rest.text), question.lang)
    return _same(start, (number,), question) if len(start) == 1 else Verdict.WRONG


def _without_umlaut_or_apostrophe(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match a word typed without its umlaut or apostrophe: Kaese for Käse, leau for eau."""
    said, wanted = (fold(word.raw.lower().translate(_UMLAUTS)) for word in typed + key)
    if said == wanted:
        return _verdict(not key[0].is_number)
    is_elided = said[0] in question.vocabulary.elisions & {"l", "d"} and said[1:] == wanted
    may_elide = len(wanted) > 2 and wanted[0] in "aeiouh"
    return _verdict(is_elided and may_elide and not is_common_word(said, question.lang))


def _misspelling(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match a misspelt word. Short words, acronyms and Roman numerals allow no slip."""
    (said,), (wanted,) = typed, key
    if question.wants_spelling or (said.is_number and wanted.is_number):
        return Verdict.WRONG
    if (said.is_number and said.is_roman) or (wanted.is_number and wanted.is_roman):
        return Verdict.WRONG
    if said.is_roman and wanted.is_roman and wanted.raw.isupper():
        return Verdict.WRONG
    is_acronym = wanted.raw.isupper() and not is_common_word(wanted.text, question.lang)
    is_code = len(wanted.text) <= (4 if is_acronym else 3 if wanted.raw.isupper() else 2)
    if is_code or (
        said.text in question.vocabulary.qualifiers
        and wanted.text in question.vocabulary.qualifiers
    ):
        return _verdict(is_inflection(said.text, wanted.text, question.lang))
    verdict = spelling.compare(said.text, wanted.text, question.lang)
    if verdict is Verdict.UNSURE and spelling.is_derived(said.text, wanted.text, question.lang):
        return Verdict.WRONG  # No slip, and so left to the rule for derivations.
    return verdict


def _derivation(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Doubt another part of speech from the same stem: synonymous for synonym."""
    said, wanted, lang = typed[0].text, key[0].text, question.lang
    if question.wants_spelling or not spelling.is_derived(said, wanted, lang):
        return Verdict.WRONG
    # A name is meant as it stands, and so is a noun that the key is built on: success, succession.
    is_name = is_proper_name(said, lang) and not said.endswith("an")
    is_root = wanted.startswith(said) and meaning(said, lang).senses and not is_modifier(said, lang)
    return Verdict.WRONG if is_name or is_root else Verdict.UNSURE


def _misspelt_compound(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match words that differ in their spaces, and by very little in their spelling."""
    if question.wants_spelling or typed[0].text[0] != key[0].text[0]:
        return Verdict.WRONG
    if any(word.is_letter or word.is_number for word in typed + key):
        return Verdict.WRONG
    said, wanted = run_together(typed), run_together(key)
    if OSA.distance(said, wanted) > 1 + len(wanted) // 12:
        return _verdict(is_inflection(said, wanted, question.lang))
    if len(typed) == 1 and said != wanted and meaning(said, question.lang).kinds:
        return Verdict.WRONG  # Luxor is a city, and no slip for Luxo Jr.
    return spelling.compare(said, wanted, question.lang)


def _part_of_compound(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match a compound's start, if the question has the rest: Eiffel for Eiffeltårnet."""
    short, long = sorted((typed[0].text, key[0].text), key=len)
    if len(short) < 3 or not long.startswith(short) or short in question.vocabulary.contrasts:
        return Verdict.WRONG
    typed_meaning, key_meaning = (meaning(word.text, question.lang) for word in typed + key)
    if long == typed[0].text and typed_meaning.is_akin(key_meaning):
        return Verdict.WRONG  # A grapefruit is no grape, even where a fruit is asked for.
    rest = long.removeprefix(short)
    rests = map(rest.removeprefix, _COMPOUND_LINKS)
    return _verdict(
        any(
            len(r) > 2
            and r not in question.vocabulary.articles | question.vocabulary.prepositions
            and question.supplies(r)
            for r in rests
        )
    )


def _longer_compound(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Judge a compound that holds the key, in languages that form them: computermus for Mus."""
    said, wanted, vocab = typed[0].text, key[0].text, question.vocabulary
    if not vocab.compounds or len(wanted) < 3 or key[0].is_number:
        return Verdict.WRONG
    if not said.endswith(wanted):
        return best(_judge_tail(said, wanted, tail, question) for tail in _tails(said, wanted))
    start = said.removesuffix(wanted)
    if len(start) < 4 or start in vocab.contrasts:
        return Verdict.WRONG
    if question.starts_word(start):
        return Verdict.RIGHT
    whole, part = meaning(said, question.lang), meaning(wanted, question.lang)
    if whole.is_rival(part) or meaning(start, question.lang).is_rival(part):
        return Verdict.WRONG
    # A compound in the dictionary is a thing of its own: Windpocken are no Pocken.
    is_shade = is_modifier(wanted, question.lang) and bool(part.kinds)  # Hellblau.
    is_same = start in vocab.kinds or whole.overlaps(part) or is_shade
    return Verdict.UNSURE if is_same or not is_common_word(said, question.lang) else Verdict.WRONG


def _tails(compound: str, key: str) -> set[str]:
    """Return what may follow the key in a compound, which drops its ending: Nilen, Nilfloden."""
    stems = {key.removesuffix(ending) for ending in _DROPPED_ENDINGS}
    rests = (compound[len(s) :] for s in stems if len(s) > 2 and compound.startswith(s))
    return {
        tail
        for rest in rests
        for link in _COMPOUND_LINKS
        if len(tail := rest.removeprefix(link)) > 2
    }


def _judge_tail(compound: str, key: str, tail: str, question: Question) -> Verdict:
    """Judge a compound that starts with the key, and may go on to say what it is: heliumgas."""
    lang, vocab = question.lang, question.vocabulary
    whole, part, kind = (meaning(text, lang) for text in (compound, key, tail))
    if tail in vocab.contrasts or not is_common_word(tail, lang):
        return Verdict.WRONG
    if question.supplies(tail) or question.starts_word(tail):
        return Verdict.RIGHT
    if kind.is_rival(part) or (whole.senses and part.senses and not whole.is_related(part)):
        return Verdict.WRONG
    is_asked = any(word.endswith((tail, lemma(tail, lang))) for word in question.asked)
    is_kind = is_asked or tail in vocab.kinds or part.is_sort_of(kind) or whole.overlaps(part)
    is_made_up = not is_common_word(compound, lang) and len(tail) > 3
    return Verdict.UNSURE if is_kind or is_made_up else Verdict.WRONG


def _short_year(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match a year's last two digits: '89 for 1989. Before 1900, the century is in doubt."""
    (said,), (wanted,) = typed, key
    if not (wanted.is_year and len(said.text) > 1 and int(wanted.text[2:]) in said.values):
        return Verdict.WRONG
    if said.is_decade:
        return Verdict.WRONG
    is_date = question.wants_date or not question.asked
    return Verdict.RIGHT if is_date and wanted.text >= "1900" else Verdict.UNSURE


def _initials(typed: Phrase, key: Phrase, question: Question) -> Verdict:
    """Match initials or a clipped word: J for John, Leo for Leonardo, WWII for World War II."""
    if typed[0].text[0] != key[0].text[0]:
        return Verdict.WRONG
    short, long = (
        (typed, key) if len(run_together(typed)) < len(run_together(key)) else (key, typed)
    )
    if len(short) > 1 or short[0].is_number:
        return Verdict.WRONG
    if long[0].is_function_word or long[-1].is_function_word or long[0].is_number:
        return Verdict.WRONG
    if len(long) == 1 and short[0].is_stopword and not short[0].is_capitalised:
        return Verdict.WRONG
    if len(long) == 1:
        return _verdict(_abbreviates(short[0].text, long[0].text))
    if short is key and key[0].raw.istitle():
        return Verdict.WRONG  # Rom is no abbreviation, of "Roma o Milano" or anything else.
    letters = [(word.text if word.is_number else word.text[0], word) for word in long]
    all_initials = "".join(letter for letter, _ in letters)
    main_initials = "".join(letter for letter, word in letters if not word.is_function_word)
    return _verdict(short[0].text in (all_initials, main_initials))


def _abbreviates(short: str, long: str) -> bool:
    """Whether `short` is the start of `long`, or its consonants: Leo, kgs for Kongens."""
    if set(short).isdisjoint("aeiouy") and short.isascii() and short[-1] == long[-1]:
        return LCSseq.similarity(short, long) == len(short)
    stem = short.removesuffix("s") if len(short) > 4 else short
    return long.startswith(stem) and len(short) != 2


def _one_to_many(most: int) -> list[tuple[int, int]]:
    """Return the lengths of one word against 2 to `most`, either way round, longest first."""
    return [shape for n in range(most, 1, -1) for shape in ((1, n), (n, 1))]


RULES = (
    Rule(_same_number, is_exact=True),
    Rule(_same, is_exact=True),
    Rule(_without_umlaut_or_apostrophe),
    Rule(_compound, [*_one_to_many(4), (2, 2)]),
    Rule(_number_in_compound, _one_to_many(2)),
    Rule(_misspelling, by_spelling=True),
    Rule(_misspelt_compound, [*_one_to_many(2), (1, 3), (1, 4)]),
    Rule(_more_decimals),
    Rule(_part_of_compound),
    Rule(_longer_compound),
    Rule(_derivation),
    Rule(_short_year),
    Rule(_initials, [*_one_to_many(5), (1, 1)], by_initials=True),
)
"""The strictest first."""
