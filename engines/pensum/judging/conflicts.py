"""The ways in which an answer can share words with the key and still be another answer."""

from engines.pensum.judging.leftovers import Leftovers
from engines.pensum.judging.vocabulary import KINDS, NICKNAME_CUES, ORDER_CUES, TITLES


def replaces(left: Leftovers) -> bool:
    """Whether a word of the key gave way to another: Emily Brontë; Lake Victoria; Paris, Texas."""
    covered = {at for pair in left.pairs for at in pair.key}
    asides = [word for at, word in enumerate(left.key.words) if word.aside and at not in covered]
    gone = [*left.missing.values(), *(word for word in asides if not word.is_generic)]
    # Restating the question adds nothing, unless it puts one of its names for another.
    swaps = len(left.typed) == len(left.key.words) and not left.context.mentions(NICKNAME_CUES)
    new = [
        word
        for at, word in left.extra.items()
        if word.text not in TITLES
        and (
            word.is_number
            or not left.is_supplied(word)
            or (swaps and at in left.missing and not word.is_generic)
        )
    ]
    if any(word.text in KINDS for word in new):
        return any(word.text not in TITLES for word in gone)
    return bool(new) and any(not word.is_generic for word in gone)


def names_another(left: Leftovers) -> bool:
    """Whether the title went and a surname came: George Michael for Saint George."""
    if not (len(left.typed) == len(left.key.words) == 2 and 0 in left.paired and 1 in left.extra):
        return False
    return (
        1 in left.found and left.key.words[0].text in TITLES and not left.is_supplied(left.extra[1])
    )


def hedges(left: Leftovers) -> bool:
    """Whether something else is offered beside the answer."""
    words = left.context.vocabulary
    loose = {at: word.text for at, word in enumerate(left.typed) if at not in left.paired}
    if left.extra and not (words.ors - words.glue).isdisjoint(loose.values()):
        return True
    # A question that holds the answer offers a choice, and a word from it is the other option.
    is_choice = left.context.mentions(words.ors) and all(map(left.is_supplied, left.found.values()))
    is_bare = len(left.typed) <= len(left.key.words) + 2
    return any(
        any("/" in near.before for near in left.typed[at : at + 2])
        or not (words.ands | words.ors).isdisjoint((loose.get(at - 1), loose.get(at + 1)))
        or (is_choice and is_bare and left.is_supplied(word) and not word.is_generic)
        for at, word in left.extra.items()
    )


def is_misordered(left: Leftovers) -> bool:
    """Order counts in a score or a formula, and wherever the question asks for it."""
    key = left.key.words
    pairs = [pair for pair in left.pairs if pair.key.start in left.found]
    if not left.context.mentions(ORDER_CUES):
        if left.key.is_list or any(word.month for word in key):
            return False
        if not all(word.is_number or len(word.text) <= 2 for word in key):
            pairs = [pair for pair in pairs if key[pair.key.start].is_number]
    starts = [pair.typed.start for pair in pairs]
    return starts != sorted(starts)
