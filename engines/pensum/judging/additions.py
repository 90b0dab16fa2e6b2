"""Judge an answer that says more than the key."""

from engines.pensum.judging.leftovers import Leftovers
from engines.pensum.judging.places import atlas
from engines.pensum.judging.verdict import Verdict
from engines.pensum.judging.vocabulary import (
    ALSO_ANSWERS,
    CONTRASTS,
    HABITATS,
    MAYBES,
    QUALIFIERS,
    RIVALS,
    TOWN_CUES,
)
from engines.pensum.judging.word import Word, spelled


def judge_additions(left: Leftovers) -> Verdict:
    added = {at: word for at, word in left.extra.items() if not _is_harmless(left, at, word)}
    words = list(added.values())
    if not added:
        return Verdict.RIGHT
    if left.context.wants_person and len(words) == 1 and words[0].is_roman and words[0].is_number:
        # Cleopatra VII for Cleopatra.
        return Verdict.WRONG if any(w.is_number for w in left.key.words) else Verdict.UNSURE
    if any(word.is_number or word.attached or word.text in CONTRASTS for word in words):
        return Verdict.WRONG
    if _is_fuller_name(left, added):
        # A middle name may make another person: John Quincy Adams.
        is_middle = min(left.paired) < min(added) and not all(word.is_letter for word in words)
        return Verdict.UNSURE if is_middle else Verdict.RIGHT
    if any(word.is_letter for word in words):
        return Verdict.WRONG
    places = atlas(left.context.lang)
    kinds = places.kinds(spelled(words))
    if places.kinds(spelled(left.found.values())) & (kinds | places.kinds(words[0].text)):
        return Verdict.WRONG
    # Paris, France; 8 legs.
    is_count = len(added) == 1 and all(word.is_number and not word.unit for word in left.key.words)
    if min(added) > max(left.paired) and ("country" in kinds or is_count):
        return Verdict.RIGHT
    if len(words) == len(left.paired) == 1 and _is_second_guess(left, words[0]):
        return Verdict.WRONG
    # More precise, or a second guess? Only knowledge tells, unless it is plainly a list.
    is_list = len(added) > 1 and sum(word.opens_clause for word in left.typed) > 1
    is_sentence = any(map(left.context.is_small_talk, left.typed))
    return Verdict.WRONG if is_list or len(added) > (4 if is_sentence else 2) else Verdict.UNSURE


def _is_second_guess(left: Leftovers, added: Word) -> bool:
    """Whether a word is offered beside the answer, and is no part of it as in "koala bear"."""
    (answer,) = left.paired.values()
    if any({answer.text, added.text} <= rivals for rivals in RIVALS):
        return True
    start, end = (at for at, word in enumerate(left.typed) if word is added or word is answer)
    between = left.typed[start + 1 : end + 1]
    if any("?" in word.before or word.text in MAYBES for word in between):
        return True
    # A comma may only place the answer: Austin, Texas.
    is_placed = left.context.mentions(TOWN_CUES) or left.context.wants_person or answer.is_number
    return len(left.typed) == 2 and "," in between[0].before and not is_placed


def _is_harmless(left: Leftovers, at: int, word: Word) -> bool:
    if word.attached:
        return False
    if word.is_number or word.month:
        restated = left.is_supplied(word) and len(left.typed) > len(left.key.words) + 1
        remark = word.aside and not any(part.is_number for part in left.key.words)
        return restated or remark or _is_fuller_date(left)
    if word.text in HABITATS and at + 1 in left.paired:
        return False
    if word.text in QUALIFIERS:
        return left.is_supplied(word) and at + 1 not in left.paired
    if word.text in ALSO_ANSWERS:
        return left.is_supplied(word)
    if word.is_generic and all(part.is_generic for part in left.found.values()):
        return False
    initials = "".join(part.text[0] for part in left.found.values())
    return (
        word.is_generic or left.is_supplied(word) or (word.text == initials and len(initials) > 1)
    )


def _is_fuller_date(left: Leftovers) -> bool:
    """Whether one date was typed, of which the key gives a part."""
    years = sum(word.is_year for word in left.typed)
    days = sum(word.is_number for word in left.typed) - years
    months = sum(word.month > 0 for word in left.typed)
    is_one_date = months == 1 and years <= 1 and days <= 1
    return is_one_date and any(word.is_year or word.month for word in left.key.words)


def _is_fuller_name(left: Leftovers, added: dict[int, Word]) -> bool:
    """Whether the words are middle names, or the first name of a key that is a surname."""
    if len(added) > 2 or any(word.opens_clause for word in left.typed[min(added) + 1 :]):
        return False
    if min(left.paired) < min(added) and max(added) < max(left.paired):
        return left.key.is_name and len(left.found) == 2
    (surname, *rest) = left.key.words
    if rest or not (left.context.wants_person and surname.is_capitalised):
        return False
    return max(added) < min(left.paired) and sum(not w.is_letter for w in added.values()) <= 1
