"""Judge an answer's misspellings, above all those that make another word: smile for simile."""

from anyascii import anyascii
from rapidfuzz.distance import OSA

from engines.pensum.judging.lexicon import dictionary
from engines.pensum.judging.lexicon.cldr import LANGUAGES
from engines.pensum.judging.lexicon.meanings import meaning
from engines.pensum.judging.parsing.word import Word
from engines.pensum.judging.rules.alignment import Alignment
from engines.pensum.judging.rules.sounds import consonants, sound, sounds_alike
from engines.pensum.judging.rules.spelling import is_derived, is_keying_error
from engines.pensum.judging.verdict import Verdict

# The dictionaries hold both spellings of many words.
_VARIANTS = "ph/f c/k"
_ENGLISH_VARIANTS = " our/or re/er ae/e oe/e ll/l gue/g mme/m ey/y ey/ay ium/um s/z ce/se"


def judge_spelling(match: Alignment) -> Verdict:
    """Judge the spelling. One doubtful word passes if it is no word and all the rest fits."""
    doubts = [pair for pair in match.pairs if pair.verdict is Verdict.UNSURE]
    if not doubts:
        return Verdict.RIGHT
    typed, key = match.typed[doubts[0].typed.start].text, match.key.words[doubts[0].key.start].text
    is_near = len(typed) > 5 and OSA.distance(consonants(typed), consonants(key)) <= 2
    is_near &= typed[-2:] == key[-2:] or OSA.distance(typed, key) <= 2  # Westwood, Westmacott.
    is_slip = is_near and dictionary.is_unknown(typed, match.question.lang)
    rest_fits = len(doubts) == 1 < len(match.found) and not (match.missing or match.extra)
    return Verdict.RIGHT if is_slip and rest_fits else Verdict.UNSURE


def judge_lookalike(match: Alignment) -> Verdict:
    """Judge a misspelling that is itself a word.

    It is worth a vote, since autocorrect makes such words, but wrong if it is of the key's kind.
    """
    slips = [pair for pair in match.pairs if pair.by_spelling and pair.key.start in match.found]
    if not slips:
        return Verdict.RIGHT
    typed, key = match.typed[slips[-1].typed.start], match.key.words[slips[-1].key.start]
    lang = match.question.lang
    if key.is_number or not _may_be_another_word(typed, key, lang):
        return Verdict.RIGHT
    if len(match.found) > 1:
        # Among other words that fit, a slip is only a slip: Silicone Valley.
        term, key_term = match.meaning(match.paired.values()), match.key_meaning
        is_another = bool(term.senses) and (term.is_rival(key_term) or not key_term.senses)
        is_first_name = match.is_person and slips[-1].key.start == 0  # Antonio Gaudí.
        return Verdict.WRONG if is_another and not is_first_name else Verdict.RIGHT
    typed_meaning, key_meaning = match.meaning([typed]), match.meaning([key])
    if typed_meaning.is_synonym(key_meaning):
        return Verdict.RIGHT
    # Nobody takes an ordinary word for a person, but a phone turns Kierkegaard into "kirkegård".
    is_name = dictionary.is_first_name(typed.text) or dictionary.is_surname(typed.text, lang)
    is_autocorrected = dictionary.is_common_word(typed.text, lang) and not is_name
    is_akin = typed_meaning.is_akin(key_meaning)
    is_homophone = consonants(typed.text) == consonants(key.text) and not is_akin
    is_cut = is_autocorrected and key.text.startswith(typed.text)  # Pig for Piggy.
    is_other = is_cut or (typed_meaning.person_senses and not is_autocorrected)
    if (is_autocorrected or is_homophone) and match.is_person and not is_other:
        return Verdict.RIGHT
    if is_derived(typed.text, key.text, lang) or sounds_alike(typed.text, key.text, lang):
        return Verdict.UNSURE
    # A phone makes everyday words. What could itself be an answer was probably meant.
    is_meant = typed_meaning.kinds or match.question.mentions(match.vocabulary.wording_cues)
    is_noun = is_autocorrected and bool(typed_meaning.senses)
    is_respelt = is_homophone and OSA.distance(typed.text, key.text) == 1 and not is_noun
    is_slip = len(typed.text) == len(key.text) and is_keying_error(typed.text, key.text)
    is_far = not (is_respelt or is_slip)
    return Verdict.WRONG if is_meant or is_far or is_akin else Verdict.UNSURE


def _may_be_another_word(typed: Word, key: Word, lang: str) -> bool:
    """Whether a misspelling of `key` may be a word or a name of its own."""
    said, wanted = typed.text, key.text
    if said == anyascii(key.raw).lower() or _is_true_inflection(said, wanted, lang):
        return False
    if lang not in LANGUAGES:
        # Without a dictionary: most short strings are words.
        is_swap = said[0] == wanted[0] and sorted(said) == sorted(wanted)
        return len(said) <= 4 and sound(said) != sound(wanted) and not is_swap
    if _is_variant(said, wanted, lang):
        return False
    if dictionary.is_common_word(said, lang):
        return True
    # One name has many spellings, but Lyon is no spelling of lion.
    if consonants(said) == consonants(wanted) and not dictionary.is_common_word(wanted, lang):
        typed_meaning, key_meaning = meaning(said, lang), meaning(wanted, lang)
        is_somebody = "person" in typed_meaning.kinds and sound(said) != sound(wanted)
        is_rival = bool(key_meaning.senses) and typed_meaning.is_rival(key_meaning)
        # Diana is not Dinah, and Manet is not Monet.
        return bool(typed_meaning.senses) and (is_somebody or is_rival)
    if dictionary.is_in_print(said, lang) and not dictionary.is_common_word(wanted, lang):
        # Marlow for Maslow. But common misspellings are in print too.
        return not (is_keying_error(said, wanted) or sounds_alike(said, wanted, lang))
    return dictionary.is_proper_name(said, lang) or meaning(said, lang).is_known


def _is_true_inflection(typed: str, key: str, lang: str) -> bool:
    """Whether `typed` is a form of `key`, and does not just end like one: silica, silicon."""
    if not dictionary.is_inflection(typed, key, lang):
        return False
    typed_meaning, key_meaning = meaning(typed, lang), meaning(key, lang)
    if len(typed) < len(key) and "country" in key_meaning.kinds:
        return False  # A country has no shorter form: Spanje is no little span.
    if dictionary.is_listed_form(typed, key, lang) or typed_meaning.overlaps(key_meaning):
        return True
    are_nouns = all(dictionary.look_up(word, lang).senses for word in (typed, key))
    are_lemmas = all(dictionary.lemma(word, lang) == word for word in (typed, key))
    return not (are_nouns and are_lemmas)


def _is_variant(one: str, other: str, lang: str) -> bool:
    """Whether they differ as colour and color do."""
    variants = _VARIANTS + (_ENGLISH_VARIANTS if lang == "en" else "")
    return len(one) > 3 and any(
        one.replace(british, american) == other.replace(british, american)
        for british, american in (pair.split("/") for pair in variants.split())
    )
