"""Apply all the rules, and weigh their verdicts."""

from engines.pensum.judging.lexicon.dictionary import is_common_word
from engines.pensum.judging.lexicon.meanings import meaning
from engines.pensum.judging.parsing.word import run_together, trimmed
from engines.pensum.judging.rules import conflicts, geography
from engines.pensum.judging.rules.additions import judge_additions
from engines.pensum.judging.rules.alignment import Alignment
from engines.pensum.judging.rules.lookalikes import judge_lookalike, judge_spelling
from engines.pensum.judging.rules.omissions import judge_initials, judge_omissions
from engines.pensum.judging.rules.overruling import overrules
from engines.pensum.judging.verdict import Verdict, best, worst


def decide(matches: list[Alignment], plain_answers: frozenset[str]) -> Verdict:
    """Return the best verdict that an answer earns against any of a card's keys."""
    return best(
        verdict
        for match in matches
        if not conflicts.picks_wrong_option(match, plain_answers)
        and (verdict := _judge_alignment(match)) is not Verdict.WRONG
        and not any(overrules(other, match, verdict) for other in matches if other is not match)
    )


def _judge_alignment(match: Alignment) -> Verdict:
    """Judge the answer against one key. A synonym of it is worth a vote."""
    verdict = _judge_words(match) if match.found else Verdict.WRONG
    return Verdict.UNSURE if verdict is Verdict.WRONG and _is_synonym(match) else verdict


def _judge_words(match: Alignment) -> Verdict:
    faults = (
        conflicts.replaces_word,
        conflicts.swaps_title_for_surname,
        conflicts.offers_alternative,
        conflicts.is_misordered,
    )
    if any(has_fault(match) for has_fault in faults):
        return Verdict.WRONG
    spelling = judge_spelling(match)
    if spelling is Verdict.UNSURE and (
        _is_another_known_term(match) or _replaces_word_in_compound(match)
    ):
        return Verdict.WRONG
    steps = (judge_lookalike, judge_initials, judge_omissions, judge_additions)
    verdicts = [spelling, *(step(match) for step in steps)]
    # One doubt is worth a vote, and two are not.
    return Verdict.WRONG if verdicts.count(Verdict.UNSURE) > 1 else worst(verdicts)


def _is_another_known_term(match: Alignment) -> bool:
    """Whether the words name something else as they stand, and so are no slip: Peter Pan."""
    is_term = len(match.paired) > 1 and bool(match.typed_meaning.senses)
    is_another = is_term and not match.typed_meaning.overlaps(match.key_meaning)
    return is_another or geography.is_a_place(match.typed, match.question)


def _replaces_word_in_compound(match: Alignment) -> bool:
    """Whether a compound has something else where the key has a word: masterball, Poké Ball."""
    said, found = run_together(match.paired.values()), run_together(match.found.values())
    is_lost = any(not (w.is_generic or match.is_supplied(w)) for w in match.missing.values())
    return is_lost and said.endswith(found) and len(said) > len(found) + 3


def _is_synonym(match: Alignment) -> bool:
    """Whether the answer is another name for the key, and the question leaves room for one."""
    said, question = trimmed(match.typed), match.question
    if (
        question.options
        or question.wants_spelling
        or question.has_gap
        or question.mentions(match.vocabulary.wording_cues)
    ):
        return False
    if any(word.is_number or word.opens_clause for word in (*said, *match.key.words)):
        return False
    if min(len(run_together(said)), len(match.key.term)) < 3 or all(map(match.is_supplied, said)):
        return False
    if geography.is_same_nation(said, match.key, question):
        return True
    if match.found and not match.extra:
        return False  # A part of the key is judged as a part.
    typed, key = match.typed_meaning, meaning(match.key.term, question.lang)
    if not is_common_word(run_together(said), question.lang) and question.lang != "en":
        return meaning(run_together(said), "en").main.overlaps(key)  # The English word for it.
    # The word nets file toad under frog, and only the English one ranks a word's senses.
    is_reliable = question.lang == "en" or len(typed.senses) == len(key.senses) == 1
    return is_reliable and "animal" not in key.kinds and typed.main.overlaps(key.main)
