"""The ways in which an answer can share words with the key and still be another answer."""

from rapidfuzz.distance import OSA

from engines.pensum.judging.lexicon.dictionary import (
    is_common_word,
    is_first_name,
    is_modifier,
    is_surname,
)
from engines.pensum.judging.parsing.word import Word, run_together
from engines.pensum.judging.rules.alignment import Alignment


def replaces_word(match: Alignment) -> bool:
    """Whether another word stands for one of the key's: Emily for Charlotte Brontë."""
    if match.is_count:
        # What is counted may be put in other words, but not as a measure: 25 euro for 25 cent.
        return bool(match.missing) and any(word.unit for word in match.paired.values())
    if _is_surname_and_remark(match):
        return False
    covered = {at for pair in match.pairs for at in pair.key}
    asides = [word for at, word in enumerate(match.key.words) if word.aside and at not in covered]
    gone = [*match.missing.values(), *(word for word in asides if not word.is_generic)]
    titles = match.vocabulary.titles
    if not any(word.is_capitalised for word in match.key.words[1:]) and all(
        any(word.text in titles for word in side) for side in (gone, match.extra.values())
    ):
        return True  # Without a name after it, a title is the answer: her uncle, her father.
    if _is_swapped(match):
        return True
    # Restating the question adds nothing, unless it puts one of its names for another.
    swaps = len(match.typed) == len(match.key.words) and not match.question.mentions(
        match.vocabulary.nickname_cues
    )
    new = [
        word
        for at, word in match.extra.items()
        if word.text not in titles
        and (
            word.is_number
            or not match.is_supplied(word)
            or (swaps and at in match.missing and not word.is_generic)
        )
    ]
    if any(word.text in match.vocabulary.kinds for word in new):
        return any(word.text not in titles for word in gone)
    # Among ordinary words, even a kind tells which: patat oorlog is not patat speciaal.
    are_plain = all(is_common_word(w.text, match.question.lang) for w in match.found.values())
    last = match.key.words[-1]
    is_telling = are_plain and last in gone and not match.is_supplied(last)
    return bool(new) and (
        any(not word.is_generic for word in gone)
        or (is_telling and min(match.extra) > max(match.paired))
    )


def _is_surname_and_remark(match: Alignment) -> bool:
    """Whether the first name is left out and a description added: "Darwin the naturalist"."""
    if not (match.is_person and match.key.needed[-1] in match.found):
        return False
    lang, last = match.question.lang, max(match.paired)
    if all(word.is_generic for word in match.found.values()):
        return False  # The Queen of "Dancing Queen" is no surname.

    def is_remark(at: int, word: Word) -> bool:
        if is_first_name(word.text):
            return False
        if at > last:
            starts_name = at == last + 1 and is_first_name(match.typed[last].text)
            is_plain = is_common_word(word.text, lang) and not is_surname(word.text, lang)
            return is_plain or not starts_name
        if word.is_stopword or word.text in match.vocabulary.titles:
            return False
        return is_modifier(word.text, lang) or match.meaning([word]).main.person_senses > 0

    return all(is_remark(at, word) for at, word in match.extra.items())


def _is_swapped(match: Alignment) -> bool:
    """Whether a filler or a title stands just where a word went: "ask me again", King Kong."""
    if len(match.typed) != len(match.key.words) or len(match.missing) != 1:
        return False
    ((at, lost),) = match.missing.items()
    word, lang = match.typed[at], match.question.lang
    if (
        at in match.paired
        or word.is_function_word
        or match.is_implied(lost)
        or match.is_supplied(lost)
    ):
        return False
    if word.text in match.vocabulary.titles:
        return is_common_word(lost.text, lang) and not is_first_name(lost.text)
    return word.is_stopword and at > 0 and not match.key.is_name


def swaps_title_for_surname(match: Alignment) -> bool:
    """Whether the title went and a surname came: George Michael for Saint George."""
    if not (
        len(match.typed) == len(match.key.words) == 2 and 0 in match.paired and 1 in match.extra
    ):
        return False
    return (
        1 in match.found
        and match.key.words[0].text in match.vocabulary.titles
        and not match.is_supplied(match.extra[1])
    )


def offers_alternative(match: Alignment) -> bool:
    """Whether something else is offered beside the answer."""
    vocab = match.vocabulary
    unpaired = {at: word.text for at, word in enumerate(match.typed) if at not in match.paired}
    if match.extra and not (vocab.ors - vocab.prepositions - vocab.articles).isdisjoint(
        unpaired.values()
    ):
        return True
    # A question that holds the answer offers a choice, and a word from it is another option.
    question = match.question
    is_choice = all(map(match.is_supplied, match.found.values())) and (
        question.mentions(vocab.ors) or any(w.text in question.listed for w in match.found.values())
    )
    is_bare = len(match.typed) <= len(match.key.words) + 2 and question.mentions(vocab.ors)
    return any(
        any("/" in near.before for near in match.typed[at : at + 2])
        or not (vocab.ands | vocab.ors).isdisjoint((unpaired.get(at - 1), unpaired.get(at + 1)))
        or (is_choice and word.text in question.listed)
        or (is_choice and is_bare and match.is_supplied(word) and not word.is_generic)
        for at, word in match.extra.items()
    )


def picks_wrong_option(match: Alignment, answers: frozenset[str]) -> bool:
    """Whether the answer names an option that is shown, and is not among the plain `answers`."""
    wrong = {
        label: option
        for label, option in match.question.options.items()
        if answers.isdisjoint((label, option))
    }
    for word in match.extra.values():
        is_article = word.is_function_word and match.key.term not in match.question.options
        if (word.text in wrong and not is_article) or word.text in wrong.values():
            return True
        if len(word.text) > 2 and any(word.text in option for option in wrong.values()):
            return not match.is_supplied(word)
    said = run_together(match.paired.values())
    slips = OSA.distance(said, run_together(match.key.words))
    return any(
        (match.missing and said in option) or OSA.distance(said, option) < slips <= 2
        for option in wrong.values()
    )


def is_misordered(match: Alignment) -> bool:
    """Whether the order is wrong where it counts: in a score, in a formula, or if it is asked."""
    key = match.key.words
    pairs = [pair for pair in match.pairs if pair.key.start in match.found]
    if not match.question.mentions(match.vocabulary.order_cues):
        if match.key.is_list or any(word.month for word in key):
            return False
        if not all(word.is_number or len(word.text) <= 2 for word in key):
            pairs = [pair for pair in pairs if key[pair.key.start].is_number]
    starts = [pair.typed.start for pair in pairs]
    return starts != sorted(starts)
