"""Judge a person's name that is fuller than the key."""

from engines.pensum.judging.lexicon.dictionary import (
    is_common_word,
    is_first_name,
    is_surname,
    is_unknown,
)
from engines.pensum.judging.parsing.word import Word
from engines.pensum.judging.rules.alignment import Alignment
from engines.pensum.judging.verdict import Verdict


def judge_fuller_name(match: Alignment, added: dict[int, Word]) -> Verdict | None:
    """Judge middle names, or first names before a surname. Return None if the words are neither."""
    names = [word.text for word in added.values() if not word.is_letter]
    if len(added) > 2 or any(word.opens_clause for word in match.typed[min(added) + 1 :]):
        return None
    if min(match.paired) < min(added) and max(added) < max(match.paired):
        return _judge_middle_names(match, names)
    if len(match.key.words) == 1 and max(added) < min(match.paired) and len(names) <= 1:
        return _judge_first_name(match, names)
    return None


def _judge_middle_names(match: Alignment, names: list[str]) -> Verdict | None:
    """Judge added middle names, which may make another person: John Quincy Adams."""
    if not (match.key.is_name and len(match.found) == 2):
        return None
    are_unknown = all(is_unknown(name, match.question.lang) for name in names)
    is_right = not names or (are_unknown and match.question.wants_person)
    return Verdict.RIGHT if is_right else Verdict.UNSURE


def _judge_first_name(match: Alignment, names: list[str]) -> Verdict | None:
    """Judge an added first name.

    It goes with a surname, but not with a name that stands alone: Elsa Gromit.
    """
    (key,), lang = match.key.words, match.question.lang
    is_person = match.question.wants_person or "person" in match.found_meaning.kinds
    if not (key.is_capitalised and is_person and all(map(is_first_name, names))):
        return None
    if not names:
        return Verdict.RIGHT
    if is_first_name(key.text):
        return Verdict.UNSURE if is_surname(key.text, lang) else None
    # Where somebody is known by the surname, an unknown first name may be a relative's.
    is_plain = is_surname(key.text, lang) and not (
        match.key.is_alias or match.found_meaning.person_senses
    )
    return Verdict.RIGHT if is_plain else Verdict.UNSURE


def ends_name(match: Alignment, word: Word) -> bool:
    """Whether a last word is the rest of a name: Gandalf the Grey, Polly Sherman."""
    if not match.question.wants_person:
        return False
    (first, *rest), lang = match.found.values(), match.question.lang
    between = match.typed[max(match.paired) + 1 : -1]
    if len(between) == 1 and between[0].text in match.vocabulary.articles:
        return is_common_word(word.text, lang)
    if rest or match.missing or not is_first_name(first.text) or is_surname(first.text, lang):
        return False
    return not is_first_name(word.text) and (
        is_surname(word.text, lang) or is_unknown(word.text, lang)
    )
