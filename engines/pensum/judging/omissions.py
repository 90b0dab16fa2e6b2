"""Judge an answer that says less than the key."""

from engines.pensum.judging.dictionary import is_common_word, is_proper_name
from engines.pensum.judging.leftovers import Leftovers
from engines.pensum.judging.places import atlas
from engines.pensum.judging.verdict import Verdict
from engines.pensum.judging.vocabulary import HABITATS, KINDS, QUALIFIERS, YEAR_CUES
from engines.pensum.judging.word import Word, spelled


def judge_omissions(left: Leftovers) -> Verdict:
    if not _says_enough(left):
        return Verdict.WRONG
    lost = {at: w for at, w in left.missing.items() if not _goes_without_saying(left, at)}
    words = list(lost.values())
    if not lost or spelled(words) == "jr":
        return Verdict.RIGHT
    if spelled(words) == "bc":
        return Verdict.UNSURE
    if any(word.month for word in left.key.words):
        return _part_of_date(left, words)
    if left.key.is_list or any(word.is_number for word in words):
        return Verdict.WRONG
    is_person = left.key.is_name and left.context.wants_person
    if not is_person and any(word.text in QUALIFIERS for word in words):
        return Verdict.WRONG
    if all(word.is_number for word in left.found.values()) and not words[0].is_letter:
        # "8" will do for "8 legs", but "12" hardly for "12 Angry Men".
        counts = min(left.found) < min(lost) and not words[0].is_capitalised
        return Verdict.RIGHT if counts else Verdict.UNSURE
    if left.key.is_name and left.key.needed[-1] in left.found:
        return _shorter_name(left, lost)
    first_name = left.key.is_name and not left.context.wants_thing and len(left.found) == 1
    if first_name or any(word.is_letter or word.attached for word in words):
        return Verdict.WRONG
    # The first word tells which, and the last only what kind: Komodo dragon.
    is_start = len(left.found) == len(lost) and min(left.found) < min(lost)
    return Verdict.UNSURE if is_start or len(left.found) > len(lost) else Verdict.WRONG


def judge_initials(left: Leftovers) -> Verdict:
    """Initials need a surname after them, or else to be a real abbreviation."""
    pairs = [pair for pair in left.pairs if not left.found.keys().isdisjoint(pair.key)]
    if not any(pair.by_initials for pair in pairs):
        return Verdict.RIGHT
    if pairs[-1].by_initials and len(pairs[-1].key) == len(pairs[-1].typed):
        return Verdict.WRONG
    if not all(pair.by_initials for pair in pairs):
        return Verdict.RIGHT
    if left.missing:
        return Verdict.WRONG
    return Verdict.RIGHT if len(left.found) >= 3 else Verdict.UNSURE


def _goes_without_saying(left: Leftovers, at: int) -> bool:
    word = left.key.words[at]
    if word.attached or word.is_letter:
        return False
    habitat = word.text in HABITATS and at + 1 in left.found
    is_prefix = word.text in KINDS and at + 1 in left.found and left.key.words[at + 1].before == "-"
    return left.is_supplied(word) or (word.is_generic and not habitat and not is_prefix)


def _says_enough(left: Leftovers) -> bool:
    """A generic word alone is no answer, and neither is one that the question gave."""

    def weight(at: int, word: Word) -> int:
        surname = left.key.is_name and left.context.wants_person and at == left.key.needed[-1]
        return 2 * (not left.is_supplied(word)) + (surname or not word.is_generic)

    found = max((weight(*entry) for entry in left.found.items()), default=-1)
    missing = max((weight(*entry) for entry in left.missing.items()), default=-1)
    return found == 3 or found > missing


def _part_of_date(left: Leftovers, lost: list[Word]) -> Verdict:
    if all(word.is_year for word in lost):
        return Verdict.UNSURE if len(left.found) > 1 else Verdict.WRONG
    if not any(word.is_year for word in left.found.values()):
        return Verdict.WRONG
    return Verdict.RIGHT if left.context.mentions(YEAR_CUES) else Verdict.UNSURE


def _shorter_name(left: Leftovers, lost: dict[int, Word]) -> Verdict:
    last = left.key.words[left.key.needed[-1]]
    is_place = atlas(left.context.lang).codes(spelled(left.key.words))
    if len(left.found) == 1:
        if is_place or len(last.text) == 1 or ("-" in last.before and len(lost) == 1):
            return Verdict.WRONG
        lang, first = left.context.lang, left.key.words[0].text
        if left.context.asked and not left.context.wants_person and is_common_word(last.text, lang):
            # Bell may be a surname after Alexander, but Marathon is none after Comrades.
            may_be_person = is_proper_name(first, lang) or not is_common_word(first, lang)
            return Verdict.UNSURE if may_be_person else Verdict.WRONG
        return Verdict.UNSURE if left.context.wants_thing else Verdict.RIGHT
    # Middle names may go, but not just some: George W. Bush is not George H. W. Bush.
    if min(left.found) < min(lost) and len(left.found) > 2:
        return Verdict.WRONG if all(word.is_letter for word in lost.values()) else Verdict.UNSURE
    return Verdict.UNSURE if is_place or left.context.wants_thing else Verdict.RIGHT
