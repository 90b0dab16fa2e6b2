"""Judge an answer that says more than the key."""

from engines.pensum.judging.lexicon.dictionary import is_first_name, is_modifier
from engines.pensum.judging.lexicon.meanings import meaning
from engines.pensum.judging.parsing.word import Word, trimmed
from engines.pensum.judging.rules.alignment import Alignment
from engines.pensum.judging.rules.guesses import guesses_again
from engines.pensum.judging.rules.names import ends_name, judge_fuller_name
from engines.pensum.judging.verdict import Verdict


def judge_additions(match: Alignment) -> Verdict:
    """Judge the words that the key lacks. They may be true of it, or be further guesses."""
    added = _significant_extras(match)
    words = list(added.values())
    if not added:
        return Verdict.RIGHT
    if match.question.wants_person and len(words) == 1 and words[0].is_roman and words[0].is_number:
        # Cleopatra VII for Cleopatra.
        return Verdict.WRONG if any(w.is_number for w in match.key.words) else Verdict.UNSURE
    if any(word.attached or _changes_answer(match, at) for at, word in added.items()):
        return Verdict.WRONG
    if any(word.is_number and not _is_fact_about_answer(match, at) for at, word in added.items()):
        return Verdict.WRONG
    is_one_term = not any(w.opens_clause for w in match.typed[1:]) and not words[0].is_stopword
    if is_one_term and match.typed_meaning.overlaps(match.found_meaning):
        # Koala bear and Isaac Newton, but there is more than one Curie.
        is_shared = match.found_meaning.person_senses > 1 and not match.typed_meaning.overlaps(
            match.found_meaning.main
        )
        return Verdict.UNSURE if is_shared else Verdict.RIGHT
    if (name := judge_fuller_name(match, added)) is not None:
        return name
    if any(word.is_letter and not _is_harmless_letter(match, word) for word in words):
        return Verdict.WRONG
    if _only_locates(match, added) or _explains_choice(match, added):
        return Verdict.RIGHT
    if _is_in_state(match, added):
        # Washington may be a second guess at the city.
        return Verdict.UNSURE if "city" in match.meaning(words).kinds else Verdict.RIGHT
    if guesses_again(match, added) or _names_another_thing(match):
        return Verdict.WRONG
    if min(added) > max(match.paired) and _completes(match, words):
        return Verdict.RIGHT
    # The judge cannot tell a more precise answer from a second guess, so a short one gets a vote.
    is_list = len(added) > 1 and sum(word.opens_clause for word in match.typed) > 1
    is_sentence = match.is_count or any(word.is_stopword for word in match.typed)
    return Verdict.WRONG if is_list or len(added) > (4 if is_sentence else 2) else Verdict.UNSURE


def _changes_answer(match: Alignment, at: int) -> bool:
    """Whether an added word makes another answer of the key, as West does of Virginia."""
    vocab = match.vocabulary
    is_remark = max(match.paired) < at and not _key_has_number_or_letter(match)
    is_remark &= any(word.text in vocab.articles for word in match.typed[at + 1 : at + 2])
    return match.typed[at].text in vocab.contrasts | vocab.multiples and not is_remark


def _significant_extras(match: Alignment) -> dict[int, Word]:
    """Return the extra words that are not harmless. Several titles or kinds may be guesses."""
    generic = [at for at, w in match.extra.items() if w.is_generic and not match.is_supplied(w)]
    are_titles = match.key.is_name and all(
        match.typed[at].text in match.vocabulary.titles for at in generic
    )
    return {
        at: word
        for at, word in match.extra.items()
        if (at in generic and len(generic) > 1 + are_titles) or not _is_harmless(match, at, word)
    }


def _is_harmless(match: Alignment, at: int, word: Word) -> bool:
    """Whether an extra word changes nothing: it repeats the question, or only names the kind."""
    if word.attached or word.is_stopword:
        return word.attached and at - 1 in match.extra and match.is_supplied(word)
    if word.is_number or word.month:
        return _is_harmless_number(match, word)
    if word.text in match.vocabulary.habitats and at + 1 in match.paired:
        return False
    if word.text in match.vocabulary.qualifiers:
        return match.is_supplied(word) and at + 1 not in match.paired
    if word.is_letter and all(part.is_letter for part in match.found.values()):
        return False
    if word.is_generic and all(part.is_generic for part in match.found.values()):
        return False
    initials = "".join(part.text[0] for part in match.found.values())
    if match.is_supplied(word) or (word.text == initials and len(initials) > 1):
        return True
    return word.is_generic and _may_describe(match, at, word)


def _is_harmless_number(match: Alignment, number: Word) -> bool:
    """Whether an extra number repeats the question, stands in brackets or completes a date."""
    restated = match.is_supplied(number) and len(match.typed) > len(match.key.words) + 1
    if _key_has_number_or_letter(match):
        return restated or _is_fuller_date(match)
    return restated or number.aside or (number.is_year and match.is_supplied(number))


def _key_has_number_or_letter(match: Alignment) -> bool:
    """Whether the key has a number or a letter, so that another number is a second guess."""
    return any(word.is_number or word.is_letter for word in match.key.words)


def _is_fact_about_answer(match: Alignment, at: int) -> bool:
    """Whether a number may be a fact about the answer, and not a sequel's: Metropolis 1927."""
    word = match.typed[at]
    is_counting = at + 1 in match.extra and not match.typed[at + 1].is_number
    is_long = at > max(match.paired) and len(word.text) > 3 and not word.text.isalpha()
    is_counting |= at + 1 in match.paired and word.text.isdigit() and len(word.text) == 1
    is_instalment = match.question.mentions(match.vocabulary.series_cues)
    is_fact = is_counting or is_long or is_instalment or word.unit is not None
    return is_fact and not _key_has_number_or_letter(match)


def _only_locates(match: Alignment, added: dict[int, Word]) -> bool:
    """Whether the words only say where the answer is: Paris, France; Austin, Texas."""
    place = match.meaning(added.values())
    if min(added) < max(match.paired) or place.is_rival(match.found_meaning):
        return False
    is_region = "city" in match.found_meaning.kinds and place.main.is_sort_of(
        meaning("district", "en")
    )
    is_peer = not {"country", "city", "language"}.isdisjoint(
        place.kinds & match.found_meaning.kinds
    )
    return ("country" in place.kinds or is_region) and not is_peer


def _is_in_state(match: Alignment, added: dict[int, Word]) -> bool:
    """Whether an American state follows a city, though both be people too: Houston, Texas."""
    state = meaning("americanstate", "en")
    is_city = "city" in match.found_meaning.kinds and not match.found_meaning.is_sort_of(state)
    is_after = min(added) > max(match.paired)
    return is_city and is_after and match.meaning(added.values()).is_sort_of(state)


def _explains_choice(match: Alignment, added: dict[int, Word]) -> bool:
    """Whether the answer is one that the question lists, and a reason follows: Volvo is Swedish."""
    found, question = match.found.values(), match.question
    is_listed = any(word.text in question.listed for word in found) and len(question.listed) > 2
    if not (is_listed and all(map(match.is_supplied, found)) and min(added) > max(match.paired)):
        return False
    following = match.typed[max(match.paired) + 1]
    is_remark = following.is_stopword or is_modifier(following.text, question.lang)
    return is_remark and not any(
        match.meaning([w]).is_rival(match.found_meaning) for w in added.values()
    )


def _completes(match: Alignment, words: list[Word]) -> bool:
    """Whether words after the answer finish it: 8 legs, Brie cheese, sinoatrial node."""
    if match.found_meaning.is_sort_of(match.meaning(words)):
        return True
    if len(words) > 1:
        return False
    first, *rest = match.found.values()
    is_term = is_modifier(first.text, match.question.lang) and bool(match.typed_meaning.senses)
    is_whole_key = not (rest or match.missing)
    return ends_name(match, words[0]) or (is_whole_key and (match.is_count or is_term))


def _is_harmless_letter(match: Alignment, letter: Word) -> bool:
    """Whether a letter is an article, or the symbol that goes with the answer: forte f."""
    first = next(iter(match.found.values()))
    return letter.is_stopword or (
        len(first.text) > 3 and first.text.startswith(letter.text) and letter is match.typed[-1]
    )


def _names_another_thing(match: Alignment) -> bool:
    """Whether the words together are the name of something else: a guinea pig is no pig."""
    typed = trimmed(match.typed)
    whole, answer = match.typed_meaning, match.found_meaning
    if not whole.senses or whole.is_related(answer):
        return False
    if not answer.senses:
        return "city" in whole.kinds  # Hong Kong.
    # The last word may only say what the answer is, as in "chicken meat".
    ends_in_answer = typed[-1] is match.paired[max(match.paired)]
    is_kind = match.is_supplied(typed[-1]) or answer.is_sort_of(match.meaning(typed[-1:]))
    return ends_in_answer or not is_kind


def _may_describe(match: Alignment, at: int, generic: Word) -> bool:
    """Whether a title or a kind can go with the answer: Queen Victoria, but not "queen knight"."""
    found = list(match.found.values())
    answer, kind = match.found_meaning, match.meaning([generic])
    if kind.is_rival(answer) or _names_another_thing(match):
        return False
    is_joined = (
        match.typed[at + 1 : at + 2] and match.typed[at + 1].text in match.vocabulary.prepositions
    )
    if answer.is_sort_of(kind) or at > min(match.paired) or is_joined or found[0].is_number:
        return True
    is_person = match.question.wants_person or "person" in answer.kinds
    if generic.text in match.vocabulary.titles:
        return is_person or is_first_name(found[0].text) or generic.text == "saint"
    return not (answer.senses or is_person or match.question.sought)


def _is_fuller_date(match: Alignment) -> bool:
    """Whether one date was typed, of which the key gives a part."""
    years = sum(word.is_year for word in match.typed)
    days = sum(word.is_number for word in match.typed) - years
    months = sum(word.month > 0 for word in match.typed)
    is_one_date = months == 1 and years <= 1 and days <= 1
    return is_one_date and any(word.is_year or word.month for word in match.key.words)
