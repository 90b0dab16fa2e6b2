"""Judge an answer that says less than the key."""

from engines.pensum.judging.lexicon.dictionary import is_common_word, is_first_name, is_proper_name
from engines.pensum.judging.lexicon.places import atlas
from engines.pensum.judging.parsing.word import Word, run_together
from engines.pensum.judging.rules.alignment import Alignment
from engines.pensum.judging.verdict import Verdict, worst


def judge_omissions(match: Alignment) -> Verdict:
    """Judge what is missing from the answer."""
    verdict = _judge_missing_words(match)
    return worst((verdict, _judge_part_of_alias(match))) if match.key.is_alias else verdict


def _judge_part_of_alias(match: Alignment) -> Verdict:
    """Judge what is missing from an alias, which is right only as a whole.

    "23 pairs" does not make 23 the number of chromosomes.
    """
    for pair in match.pairs:
        unit = match.key.words[pair.key.start].unit
        if unit and not match.typed[pair.typed.start].unit and unit not in match.question.units:
            return Verdict.WRONG
    lost = [word for word in match.missing.values() if not match.is_supplied(word)]
    if all(word.is_number for word in match.found.values()):
        is_multiple = any(w.text in match.vocabulary.multiples for w in match.missing.values())
        return Verdict.WRONG if lost or is_multiple else Verdict.RIGHT
    if not lost:
        return Verdict.RIGHT
    is_surname = match.key.needed[-1] in match.found and is_first_name(match.key.words[0].text)
    is_enough = (is_surname and match.is_person) or all(word.is_generic for word in lost)
    return Verdict.UNSURE if is_enough else Verdict.WRONG


def _judge_missing_words(match: Alignment) -> Verdict:
    if not _says_enough(match):
        return Verdict.WRONG
    lost = {at: w for at, w in match.missing.items() if not _may_be_left_out(match, at)}
    words = list(lost.values())
    if not lost or run_together(words) == "jr":
        return Verdict.UNSURE if _is_bare_noun(match) else Verdict.RIGHT
    if run_together(words) == "bc":
        return Verdict.UNSURE
    if any(word.month for word in match.key.words):
        return _judge_part_of_date(match, words)
    if _is_known_by_part(match):
        return Verdict.RIGHT
    if match.key.is_list or any(word.is_number for word in words) or _asks_for_every_word(match):
        return Verdict.WRONG
    is_person = match.is_person
    if not is_person and any(word.text in match.vocabulary.qualifiers for word in words):
        return Verdict.WRONG
    if all(word.is_number for word in match.found.values()) and not words[0].is_letter:
        # "8" will do for "8 legs", but "12" hardly for "12 Angry Men".
        counts = min(match.found) < min(lost) and not words[0].is_capitalised
        if any(word.text in match.vocabulary.multiples for word in words):
            return Verdict.WRONG
        return Verdict.RIGHT if counts else Verdict.UNSURE
    if match.key.is_name and match.key.needed[-1] in match.found:
        return _judge_shorter_name(match, lost)
    first_name = (
        match.key.is_name
        and not match.question.wants_thing
        and (len(match.found) == 1 or (match.is_person and len(lost) == 1))
    )
    if first_name or any(word.is_letter or word.attached for word in words):
        return Verdict.WRONG
    if _is_another_thing(match):
        return Verdict.WRONG
    # The first word tells which, and the last only what kind: Komodo dragon.
    is_start = len(match.found) == len(lost) and min(match.found) < min(lost)
    return Verdict.UNSURE if is_start or len(match.found) > len(lost) else Verdict.WRONG


def judge_initials(match: Alignment) -> Verdict:
    """Judge initials. They need a surname after them, or to be a real abbreviation."""
    pairs = [pair for pair in match.pairs if not match.found.keys().isdisjoint(pair.key)]
    if not any(pair.by_initials for pair in pairs):
        return Verdict.RIGHT
    if any(word.attached for word in match.key.words):
        return Verdict.WRONG  # Nothing in a formula is short for anything: d7 is not Df7.
    if pairs[-1].by_initials and len(pairs[-1].key) == len(pairs[-1].typed):
        return _judge_clipping(match, match.typed[pairs[-1].typed.start], pairs[-1].key.start)
    if match.key.is_alias and len(pairs[-1].typed) > len(pairs[-1].key):
        return Verdict.WRONG  # The main key has the words that the alias DK stands for.
    if not all(pair.by_initials for pair in pairs):
        return Verdict.RIGHT
    if match.missing:
        return Verdict.WRONG
    return Verdict.RIGHT if len(match.found) >= 3 else Verdict.UNSURE


def _is_known_by_part(match: Alignment) -> bool:
    """Whether a person goes by the words that were typed: Rembrandt, Jesus."""
    part, whole = match.found_meaning.main, match.key_meaning.main
    is_numbered = any(word.is_number for word in match.key.words)
    return "person" in whole.kinds and part.overlaps(whole) and not is_numbered


def _is_bare_noun(match: Alignment) -> bool:
    """Whether a plain noun was typed without the word that makes it a name: Club Penguin."""
    if list(match.missing) != [0] or len(match.found) > 1 or not match.key.is_name:
        return False
    (kind,), (noun,) = match.missing.values(), match.found.values()
    is_plain = is_common_word(noun.text, match.question.lang) and bool(match.found_meaning.senses)
    is_same = match.found_meaning.overlaps(match.key_meaning)
    return is_plain and not (is_same or match.is_supplied(kind) or match.is_person)


def _asks_for_every_word(match: Alignment) -> bool:
    """Whether the question gives the key's initials, and so asks for every word: WWW."""
    initials = "".join(match.key.words[at].text[0] for at in match.key.needed)
    return initials in match.question.abbreviations and not match.is_person


def _is_another_thing(match: Alignment) -> bool:
    """Whether the one word that was typed has a meaning of its own: carbon for carbon dioxide."""
    first, *rest = match.found.values()
    if rest or not (match.found_meaning.senses and is_common_word(first.text, match.question.lang)):
        return False
    return not match.found_meaning.is_related(match.key_meaning)


def _judge_clipping(match: Alignment, typed: Word, at: int) -> Verdict:
    """Judge a last word cut short: "160 chars" and "photosynth", but not "water" for Waterloo."""
    lang, whole = match.question.lang, match.key.words[at].text
    if not 3 <= len(typed.text) < len(whole):
        return Verdict.WRONG
    if match.is_count:
        return Verdict.RIGHT
    is_word = is_common_word(typed.text, lang) or match.meaning([typed]).is_known
    # On its own, a short start is as likely another name: Raman is not Ramanujan.
    is_pet_name = len(typed.text) == 4  # Kili, spag.
    is_telling = len(typed.text) > 6 or is_pet_name or len(match.paired) > 1
    return Verdict.UNSURE if is_telling and not is_word else Verdict.WRONG


def _may_be_left_out(match: Alignment, at: int) -> bool:
    """Whether the question gives a missing word, or the rest of the key implies it."""
    word = match.key.words[at]
    is_surname = match.is_person and at == match.key.needed[-1] and len(match.found) > 1
    if word.attached or word.is_letter or (is_surname and not match.is_supplied(word)):
        return False
    habitat = word.text in match.vocabulary.habitats and at + 1 in match.found
    is_prefix = (
        word.text in match.vocabulary.kinds
        and at + 1 in match.found
        and match.key.words[at + 1].before == "-"
    )
    return match.is_supplied(word) or (match.is_implied(word) and not habitat and not is_prefix)


def _says_enough(match: Alignment) -> bool:
    """Whether the typed part of the key tells more than the missing part.

    A word weighs most if the question does not give it and it is not generic.
    """

    def weight(at: int, word: Word) -> int:
        surname = match.is_person and at == match.key.needed[-1]
        return 2 * (not match.is_supplied(word)) + (surname or not word.is_generic)

    found = max((weight(*entry) for entry in match.found.items()), default=-1)
    missing = max((weight(*entry) for entry in match.missing.items()), default=-1)
    return found == 3 or found > missing


def _judge_part_of_date(match: Alignment, lost: list[Word]) -> Verdict:
    """Judge a date that lacks its year, or its day or month."""
    if all(word.is_year for word in lost):
        return Verdict.UNSURE if len(match.found) > 1 else Verdict.WRONG
    if not any(word.is_year for word in match.found.values()):
        return Verdict.WRONG
    return Verdict.RIGHT if match.question.mentions(match.vocabulary.year_cues) else Verdict.UNSURE


def _judge_shorter_name(match: Alignment, lost: dict[int, Word]) -> Verdict:
    """Judge a name that has its last word, and lacks others."""
    last = match.key.words[match.key.needed[-1]]
    is_place = atlas(match.question.lang).codes(run_together(match.key.words))
    if len(match.found) == 1:
        if is_place or len(last.text) == 1 or ("-" in last.before and len(lost) == 1):
            return Verdict.WRONG
        lang, first = match.question.lang, match.key.words[0].text
        if match.question.asked and not match.is_person and is_common_word(last.text, lang):
            # Bell may be a surname after Alexander, but Marathon is none after Comrades.
            may_be_person = (
                is_proper_name(first, lang)
                or is_first_name(first)
                or not is_common_word(first, lang)
            )
            return Verdict.UNSURE if may_be_person else Verdict.WRONG
        return Verdict.UNSURE if match.question.wants_thing else Verdict.RIGHT
    # Middle names may go, but not just some: George W. Bush is not George H. W. Bush.
    if min(match.found) < min(lost) and len(match.found) > 2:
        if all(word.is_letter for word in lost.values()):
            return Verdict.WRONG
        return Verdict.RIGHT if match.is_person else Verdict.UNSURE
    lacks_middle = min(match.found) < min(lost) and not match.is_person
    if lacks_middle and all(is_common_word(w.text, match.question.lang) for w in lost.values()):
        return Verdict.UNSURE  # "Great Reef".
    return Verdict.UNSURE if is_place or match.question.wants_thing else Verdict.RIGHT
