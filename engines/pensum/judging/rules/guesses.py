"""Tell further guesses from words that describe the answer."""

from engines.pensum.judging.lexicon.dictionary import is_first_name, is_modifier
from engines.pensum.judging.parsing.word import Word
from engines.pensum.judging.rules.alignment import Alignment


def guesses_again(match: Alignment, added: dict[int, Word]) -> bool:
    """Whether the `added` words are further guesses: one of the answer's kind, or two of any."""
    guesses = [word for at, word in added.items() if not _follows_preposition(match, at)]
    rivals = [word for word in added.values() if _is_rival(match, word)]
    # One rival may say where the answer belongs: Obelix from Asterix.
    if len(rivals) > 1 or any(word in guesses for word in rivals):
        return True
    if len(guesses) > 1 and match.meaning(guesses).is_rival(match.found_meaning):
        return True
    if len(added) == len(match.paired) == 1 and _is_set_apart(match, *added.values()):
        return True
    # Only a number can be a second guess at a count, and an article opens one description.
    after = match.typed[max(match.paired) + 1 :]
    is_described = min(added) > max(match.paired) and after[0].is_function_word
    is_described &= sum(word.is_function_word or word.opens_clause for word in after) <= 2
    return not (match.is_count or is_described) and _are_several(match, guesses)


def _is_rival(match: Alignment, word: Word) -> bool:
    """Whether a word is of the answer's kind, or like it of the kind that the question names."""
    guess = match.meaning([word])
    lang = match.question.lang
    describes = is_modifier(word.text, lang) and guess.kinds <= {"person"}
    if describes and not any(is_modifier(part.text, lang) for part in match.found.values()):
        return False  # "The great Freud".
    kinds = (match.meaning([noun]).main for noun in match.question.sought)
    is_sought = any(
        kind.is_specific and guess.main.is_sort_of(kind) and match.found_meaning.is_sort_of(kind)
        for kind in kinds
    )
    return guess.is_rival(match.found_meaning) or (
        is_sought and not guess.is_related(match.found_meaning)
    )


def _are_several(match: Alignment, words: list[Word]) -> bool:
    """Whether the words name more than one thing beside the answer."""
    lang = match.question.lang
    # An adjective or a verb describes the answer, unless the answer is one too.
    if not all(is_modifier(word.text, lang) for word in match.found.values()):
        words = [word for word in words if not is_modifier(word.text, lang)]
    words = [
        w for w in words if not (w.is_number or match.meaning([w]).is_related(match.found_meaning))
    ]
    are_first_names = match.key.is_name and all(is_first_name(word.text) for word in words[:-1])
    return len(words) > 1 and not (are_first_names or match.meaning(words).is_known)


def _follows_preposition(match: Alignment, at: int) -> bool:
    """Whether a word places the answer, as in "Obelix from Asterix" and not "in Oslo in Bergen"."""
    before = [word.text for word in match.typed[:at] if word.text not in match.vocabulary.articles]
    if at < min(match.paired) or not before:
        return False
    return before[-1] in match.vocabulary.prepositions and before.count(before[-1]) == 1


def _is_set_apart(match: Alignment, added: Word) -> bool:
    """Whether punctuation or a "maybe" offers a word beside the answer."""
    (answer,) = match.paired.values()
    start, end = (at for at, word in enumerate(match.typed) if word is added or word is answer)
    between = match.typed[start + 1 : end + 1]
    if any("?" in word.before or word.text in match.vocabulary.maybes for word in between):
        return True
    # A comma may only place the answer: Austin, Texas.
    question = match.question
    is_placed = question.mentions(match.vocabulary.town_cues) or question.wants_person
    return (
        len(match.typed) == 2 and "," in between[0].before and not (is_placed or answer.is_number)
    )
