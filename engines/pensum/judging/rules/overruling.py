"""Use one key of a card to refuse an answer that a shorter key would let through."""

from engines.pensum.judging.lexicon.dictionary import (
    is_common_word,
    is_first_name,
    is_modifier,
    is_surname,
)
from engines.pensum.judging.lexicon.meanings import meaning
from engines.pensum.judging.parsing.word import run_together, trimmed
from engines.pensum.judging.rules import conflicts
from engines.pensum.judging.rules.alignment import Alignment
from engines.pensum.judging.verdict import Verdict


def overrules(fuller: Alignment, match: Alignment, verdict: Verdict) -> bool:
    """Whether a fuller key of the card cancels the `verdict` that `match` earned.

    Emily Brontë only adds a word to the alias "Brontë", but contradicts "Charlotte Brontë".
    """
    if verdict is Verdict.RIGHT and (fuller.key.is_alias or not match.key.is_alias):
        return False  # An alias never turns a right answer wrong.
    is_longer = len(trimmed(match.typed)) > len(match.paired)
    if is_longer and match.typed_meaning.overlaps(fuller.key_meaning):
        return False  # The American eagle is the bald eagle.
    if verdict is Verdict.UNSURE and (_is_another_sort(fuller, match) or _contradicts(fuller)):
        return True
    if not (
        match.extra
        and match.paired
        and match.paired.keys() <= fuller.paired.keys()
        and len(fuller.key.words) >= len(match.key.words)
    ):
        return False
    extra, lang = match.extra.values(), match.question.lang
    has_first_name = any(is_first_name(word.text) for word in extra)
    are_plain = all(is_common_word(word.text, lang) for word in extra) and not has_first_name
    before_surname = fuller.is_person and max(match.extra) < min(match.paired)
    if match.key.is_alias and not fuller.key.is_alias:
        if are_plain and min(match.extra) > max(match.paired) and _lacks_only_kind(fuller):
            return False
        return conflicts.swaps_title_for_surname(fuller) or (
            conflicts.replaces_word(fuller) and not (before_surname and are_plain)
        )
    return before_surname and has_first_name and conflicts.replaces_word(fuller)


def _lacks_only_kind(match: Alignment) -> bool:
    """Whether a name was typed without the key's noun after it: Komodo lizard, Komodo dragon."""
    name, *rest = match.key.words
    if len(name.text) < 4 or is_common_word(name.text, match.question.lang) or _contradicts(match):
        return False
    return list(match.missing.values()) == rest and all(word.raw.islower() for word in rest)


def _contradicts(match: Alignment) -> bool:
    """Whether one word of the key gave way to another name or a rival: blue for white anemone."""
    if not (match.found and len(match.missing) == len(match.extra) == 1):
        return False
    ((lost_at, lost),), ((new_at, new),) = match.missing.items(), match.extra.items()
    is_same_side = (lost_at < min(match.found)) == (new_at < min(match.paired))
    if not is_same_side or match.is_supplied(new) or new.is_generic:
        return False
    if any(word.is_function_word for word in trimmed(match.typed)) != any(
        w.is_function_word for w in match.key.words
    ):
        return False  # The House of Fabergé is no relative of Carl's.
    link = match.key.words[lost_at - 1].text
    if lost_at and new_at and link == match.typed[new_at - 1].text in match.vocabulary.prepositions:
        return True  # Zeno of Citium is not Zeno of Elea.
    is_name = is_first_name(new.text) or is_surname(new.text, match.question.lang)
    return (match.key.is_name and is_name) or match.meaning([new]).is_rival(match.meaning([lost]))


def _is_another_sort(fuller: Alignment, match: Alignment) -> bool:
    """Whether the card says which sort it means, and the answer names another: pan pipes."""
    said, short, full = trimmed(match.typed), match.key.term, fuller.key.term
    term = run_together(said)
    if short in (term, full) or len(said) > len(match.key.needed) + 1:
        return False
    if term.endswith(short) and full.endswith(short):
        other = term.removesuffix(short)
    elif (
        term.startswith(short)
        and full.startswith(short)
        and (match.typed_meaning.senses or fuller.key.is_name)
    ):
        other = term.removeprefix(short)
    else:
        return False
    if match.typed_meaning.senses:
        return not match.typed_meaning.overlaps(meaning(full, match.question.lang))
    return not (fuller.key.is_alias or is_modifier(other, match.question.lang))
