"""Pair the typed words with the key's, in any order, and see what is left over."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engines.pensum.judging import spelling
from engines.pensum.judging.context import Context
from engines.pensum.judging.units import same_amount
from engines.pensum.judging.verdict import Verdict
from engines.pensum.judging.vocabulary import QUALIFIERS, WHEN_CUES, YEAR_CUES
from engines.pensum.judging.word import Phrase, Word, spelled

Rule = Callable[[Phrase, Phrase, Context], Verdict]
"""Judges a run of typed words against a run of the key's."""


@dataclass(frozen=True, slots=True)
class Pair:
    typed: range
    key: range
    verdict: Verdict
    by_initials: bool


def align(typed: Phrase, key: Phrase, context: Context) -> list[Pair]:
    """Apply the rules from the surest to the boldest, each to the words still unpaired."""
    pairs = []
    typed_used: set[int] = set()
    key_used: set[int] = set()
    for rule, shapes in _RULES:
        for typed_length, key_length in shapes:
            for theirs in _free_runs(len(key), key_length, key_used):
                for ours in _free_runs(len(typed), typed_length, typed_used):
                    said, wanted = typed[ours.start : ours.stop], key[theirs.start : theirs.stop]
                    if (verdict := rule(said, wanted, context)) is not Verdict.WRONG:
                        pairs.append(Pair(ours, theirs, verdict, rule is _initials))
                        typed_used.update(ours)
                        key_used.update(theirs)
                        break
    return pairs


def _free_runs(count: int, length: int, used: set[int]) -> Iterator[range]:
    for start in range(count - length + 1):
        if used.isdisjoint(run := range(start, start + length)):
            yield run


def _verdict(right: bool) -> Verdict:
    return Verdict.RIGHT if right else Verdict.WRONG


def _same(typed: Phrase, key: Phrase, context: Context) -> Verdict:
    (ours,), (theirs,) = typed, key
    if ours.values and theirs.values and (ours.is_number or theirs.is_number):
        return _verdict(same_amount(ours, theirs) and _unit_fits(ours, theirs, context))
    return _verdict(ours.text == theirs.text or 0 < ours.month == theirs.month)


def _unit_fits(typed: Word, key: Word, context: Context) -> bool:
    """A key without a unit is in the unit that the question names."""
    if key.unit or typed.unit is None:
        return True
    named = {unit for unit in context.units if unit.dimension == typed.unit.dimension}
    specific = {unit for unit in named if unit.code != unit.dimension}
    return not specific or typed.unit in named or typed.unit.code == typed.unit.dimension


def _compound(typed: Phrase, key: Phrase, context: Context) -> Verdict:
    """Spider man for Spiderman, and the other way round."""
    ours, theirs = spelled(typed), spelled(key)
    return _verdict(ours == theirs and not any(map(str.isdigit, ours)))


def _misspelling(typed: Phrase, key: Phrase, context: Context) -> Verdict:
    if len(typed) + len(key) > 2 and any(len(w.text) < 3 or w.is_number for w in typed + key):
        return Verdict.WRONG
    if context.wants_spelling or (typed[0].is_number and key[0].is_number):
        return Verdict.WRONG
    if any(word.is_number and word.is_roman for word in typed + key):
        return Verdict.WRONG
    ours, theirs = spelled(typed), spelled(key)
    if ours in QUALIFIERS and theirs in QUALIFIERS:
        return _verdict(spelling.is_inflection(ours, theirs, context.lang))
    if len(typed) + len(key) > 2 and abs(len(ours) - len(theirs)) > 2:
        return Verdict.WRONG
    return spelling.compare(ours, theirs, context.lang)


def _part_of_compound(typed: Phrase, key: Phrase, context: Context) -> Verdict:
    """Eiffel for Eiffeltårnet, when the question asks for a "tårn"."""
    short, long = sorted((typed[0].text, key[0].text), key=len)
    if len(short) < 3 or not long.startswith(short):
        return Verdict.WRONG
    rest = long.removeprefix(short)
    rests = (rest, rest.removeprefix("s"), rest.removeprefix("e"))
    return _verdict(
        any(len(r) > 2 and r not in context.vocabulary.glue and context.supplies(r) for r in rests)
    )


def _short_year(typed: Phrase, key: Phrase, context: Context) -> Verdict:
    """'89 for 1989. Further back, the century is part of what is asked."""
    (ours,), (theirs,) = typed, key
    if not (theirs.is_year and len(ours.text) > 1 and int(theirs.text[2:]) in ours.values):
        return Verdict.WRONG
    is_date = context.mentions(YEAR_CUES | WHEN_CUES) or not context.asked
    return Verdict.RIGHT if is_date and theirs.text >= "1900" else Verdict.UNSURE


def _initials(typed: Phrase, key: Phrase, context: Context) -> Verdict:
    """J for John, HC for Hans Christian, WWII for World War II."""
    short, long = (typed, key) if len(spelled(typed)) < len(spelled(key)) else (key, typed)
    if len(short) > 1 or short[0].is_number or short[0].text[0] != long[0].text[0]:
        return Verdict.WRONG
    if context.is_glue(long[0]) or context.is_glue(long[-1]) or long[0].is_number:
        return Verdict.WRONG
    if len(long) == 1 and context.is_small_talk(short[0]) and not short[0].is_capitalised:
        return Verdict.WRONG
    letters = [(word.text if word.is_number else word.text[0], word) for word in long]
    with_glue = "".join(letter for letter, _ in letters)
    without = "".join(letter for letter, word in letters if not context.is_glue(word))
    return _verdict(short[0].text in (with_glue, without))


def _one_to_many(most: int) -> list[tuple[int, int]]:
    return [shape for n in range(most, 1, -1) for shape in ((1, n), (n, 1))]


_RULES: tuple[tuple[Rule, list[tuple[int, int]]], ...] = (
    (_same, [(1, 1)]),
    (_compound, [*_one_to_many(4), (2, 2)]),
    (_misspelling, [(1, 1), *_one_to_many(2)]),
    (_part_of_compound, [(1, 1)]),
    (_short_year, [(1, 1)]),
    (_initials, [*_one_to_many(5), (1, 1)]),
)
