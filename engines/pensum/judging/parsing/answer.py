"""Read a typed answer: drop doubts, denials and echoes of the question, and keep the claim."""

import re

from engines.pensum.judging.lexicon.dictionary import is_common_word
from engines.pensum.judging.lexicon.meanings import meaning
from engines.pensum.judging.lexicon.vocabulary import Vocabulary
from engines.pensum.judging.parsing.dates import is_full_date, spell_dates
from engines.pensum.judging.parsing.keys import Key
from engines.pensum.judging.parsing.numbers import in_digits
from engines.pensum.judging.parsing.phrase import read_phrase
from engines.pensum.judging.parsing.question import Question
from engines.pensum.judging.parsing.word import Phrase, Word, run_together, trimmed
from engines.pensum.judging.text import tidy

_WEB_ADDRESS = re.compile(r"\bwww\.|(?<=\w{3})\.(com|org|net|io|dk|nl|de|fr|it)\b", re.IGNORECASE)
_PRODUCT = r"\d+( ?[x*+^] ?\d+)+"
# Working shown beside a number: 6! = 720, 8x8 so 64, 91 (7x13)
_ARITHMETIC = re.compile(
    rf"^[-\d x*+/:^!().,]+=(?= ?-?\d)|^{_PRODUCT},? (?=[a-z]+ \d)|\({_PRODUCT}\)"
)


def read_answer(typed: str, key: Key, question: Question, player_lang: str) -> Phrase:
    """Read `typed` as an attempt at `key`, which settles what is ambiguous in it."""
    vocab = question.vocabulary
    text = tidy(typed, vocab.elisions)
    key_text = " ".join(word.raw for word in key.words)
    for phrases, plain in ((vocab.musings, " "), (vocab.exceptions, "not")):
        if not phrases.search(key_text):
            text = phrases.sub(plain, text)
    if not any("." in word.before for word in key.words):
        text = _WEB_ADDRESS.sub("", text)
    if len(key.words) == 1 and key.words[0].is_number:
        text = _ARITHMETIC.sub(" ", text)
    if any(word.is_number for word in key.words):
        # Anyone may answer in English, at any table.
        for lang in dict.fromkeys((player_lang, "en")):
            text = _with_foreign_numbers(text, lang, key, question)
    month = max(word.month for word in key.words)
    if month or is_full_date(text):
        text = spell_dates(text, question.lang, month)
    words = _without_quotation(read_phrase(text, question.lang), key, question)
    if len(words) > 1 and _has_lead_in(words, key, question):
        words = words[1:]
    if question.mentions(vocab.negations):
        words = _without_echoed_denial(words, key, question)
    return _without_denials(words, key.words, vocab)


def _has_lead_in(typed: Phrase, key: Key, question: Question) -> bool:
    """Whether it opens with a foreign article, or the question's "no" in "no parsnips"."""
    first, vocab = typed[0].text, question.vocabulary
    if any(word.text == first for word in key.words):
        return False
    if first in vocab.foreign_articles and not key.words[0].is_function_word:
        # El Salvador is a name as it stands, and "la mi" is two notes.
        return len(typed[1].text) > 3 and not meaning(run_together(typed), question.lang).is_known
    is_cue = first in vocab.negations and question.wording.endswith(f" {first} ")
    # "Unter welchem Namen…?" "Unter Faker."
    is_cue |= any(question.wording.startswith(f" {first} {w} ") for w in vocab.interrogatives)
    return is_cue or first in vocab.noes & question.asked


def _without_echoed_denial(typed: Phrase, key: Key, question: Question) -> Phrase:
    """Drop an ending that denies what the question does: "20 isn't", "20 is not a square"."""
    denials = question.vocabulary.negations - question.vocabulary.noes
    on_card = {word.text for word in key.words if not word.is_function_word}
    for start in range(1, len(typed)):
        tail = [word.text for word in typed[start:]]
        is_echo = len(tail) == 1 or f" {' '.join(tail)} " in question.wording
        if is_echo and not denials.isdisjoint(tail) and on_card.isdisjoint(tail):
            return typed[:start]
    return typed


def _without_quotation(typed: Phrase, key: Key, question: Question) -> Phrase:
    """Drop an opening that repeats the question's own words: "better late than" never."""
    on_card = {word.text for word in key.words if not word.is_function_word}
    if on_card <= question.asked:
        return typed  # The question lists the choices, so its words are guesses.
    end = 0
    quoted = " "
    for word in typed[:-1]:
        quoted += f"{word.text} "
        if word.text in on_card or quoted not in question.wording:
            break
        end += 1
    is_quote = end > 1 and not all(word.is_stopword for word in typed[:end])
    is_hedge = is_quote and typed[end - 1].text in question.vocabulary.ors
    return typed[end:] if is_quote and not is_hedge else typed


def _with_foreign_numbers(text: str, lang: str, key: Key, question: Question) -> str:
    """Put the number words of `lang` in digits, unless the card's language has a use for them."""
    if lang == question.lang:
        return text
    words = read_phrase(text, question.lang)
    if len(trimmed(words)) == 1 and trimmed(words)[0].is_number:
        return text  # The six of "cinquante six" is French.
    taken = question.asked | {word.text for word in key.words}
    taken |= {word.text for word in words if word.is_number}
    if not all(word.is_number for word in read_phrase(text, lang) if not word.is_stopword):
        # The Danish "to" is two when it stands alone, but not in "close to 40".
        taken |= {w.text for w in words if w.is_stopword or is_common_word(w.text, question.lang)}
    elif any(word.is_number for word in words):
        taken |= {word.text for word in words if word.is_stopword}
    return in_digits(text, lang, taken)


def _without_denials(typed: Phrase, on_card: Phrase, vocab: Vocabulary) -> Phrase:
    """Drop what the player denies or takes back.

    Oslo is left of "Oslo, not Bergen" and of "Bergen, no Oslo", and nothing of "Oslo? No".
    """
    negations = vocab.negations - {word.text for word in on_card}
    if (vocab.yeses | vocab.noes).isdisjoint(word.text for word in on_card):
        typed = tuple(word for word in typed if word.text not in vocab.yeses)
    kept: list[list[Word]] = []
    for clause in _clauses(typed, negations, vocab.buts):
        if clause[0].text not in negations:
            kept.append(clause)
        elif kept and all(word.is_stopword for word in clause[1:]):
            kept.pop()
        elif kept and clause[0].text in vocab.noes:
            kept[-1] = clause[1:]
    return tuple(word for clause in kept for word in clause)


def _clauses(typed: Phrase, negations: frozenset[str], buts: frozenset[str]) -> list[list[Word]]:
    """Split at punctuation, negations and buts. An answer with no negation is one clause."""
    if not any(word.text in negations for word in typed):
        return [list(typed)] if typed else []
    clauses: list[list[Word]] = [[]]
    for word in typed:
        if word.opens_clause or word.text in negations or word.text in buts:
            clauses.append([])
        if word.text not in buts:
            clauses[-1].append(word)
    return [clause for clause in clauses if clause]
