"""Turn a text into words."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from engines.pensum.judging.lexicon.vocabulary import Vocabulary, vocabulary
from engines.pensum.judging.parsing.dates import month_names, spell_eras
from engines.pensum.judging.parsing.numbers import read_numbers
from engines.pensum.judging.parsing.word import Phrase, Word
from engines.pensum.judging.text import OPERATORS, fold, is_wordlike, tidy, tokens

_STANDARD_FORMS = {
    **dict.fromkeys(("st", "sankt", "skt", "sct", "sint"), "saint"),
    "ste": "sainte",
    "mt": "mount",
    "doctor": "dr",
    "mister": "mr",
    "junior": "jr",
    "senior": "sr",
    "bros": "brothers",
    "utd": "united",
}
_Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]
_REWRITES: tuple[_Rewrite, ...] = (
    # Romeo + Juliet
    (r"(?<=[^\W\d]{3}) ?\+ ?(?=[^\W\d]{3})|&", " and "),
    # Symbols in words: F sharp, C plus plus, O negative
    (r"\b([a-g])([ -]sharp\b| #)", r"\1#"),
    (r"\b([a-g])[ -]flat\b", r"\1b"),
    (r"\bc ?plus ?plus\b", "c++"),
    (r"\b([abo]|ab) (plus|pos(itiv|itive|itief)?)\b", r"\1+"),
    (r"\b([abo]|ab) (minus|neg(ativ|ative|atief)?)$", r"\1-"),
    # What may stand before a number: +5, - 5, point five, No. 5
    (r"(?<![\w.,])\+(?=\d)", " "),
    (r"^- (?=\d)", "-"),
    (r"\b(minus|negative|min) (a |one |e[nt] |een )?hal(f|vt?)$", "-1/2"),
    (r"(^|\bnought )point (?=zero|one|two|three|four|five|six|seven|eight|nine)", "zero point "),
    (r"\bno\. ?(?=\d)", "number "),
    # Napoléon Ier, le XIXe siècle
    (r"\b(?-i:Ier|Ire|Ière)\b|(?<=[a-z]{3} )ier\b", "I"),
    (r"\b([xvi]{2,5})(e|[eè]me)(?= si[eè]cle|$)(?<!vie)", r"\1"),
    (r"(?<=\d) (over|out of) (?=\d)", "/"),
    # 300 000, twelve and a half
    (r"(?<![\d.,])\d{1,3}( \d{3})+(?!\d)", lambda number: number[0].replace(" ", "")),
    (r"(?<=\w) (and a half|(og )?e[nt] halvt?|en een half|et demie?|e mezz[oa])\b", " 1/2"),
    # Number words run together: eightyfour, negentienveertig
    (r"\b(\w{3,5}ty)(one|two|three|four|five|six|seven|eight|nine)\b", r"\1 \2"),
    (r"\b(\w{3,5}tien|nitten)(?!h[ou]nd)(\w*(tig|tyve|fyrre|dive|[demr]s))\b", r"\1 \2"),
    # U.S.A.
    (r"^(?:[^\W\d]\.){2,}$", lambda initials: initials[0].replace(".", "")),
)
# d. 5. juni, Christian d 9
_DANISH_THE = re.compile(r"(^d |\bd\. |(?<=[a-z]{3} )(?<!vitamin )d[. ])(?=\d)", re.IGNORECASE)
_COMPILED_REWRITES = [(re.compile(pattern, re.IGNORECASE), plain) for pattern, plain in _REWRITES]


@lru_cache(maxsize=128)
def read_phrase(text: str, lang: str) -> Phrase:
    """Split a text into words, with its numbers, units and months recognised."""
    vocab = vocabulary(lang)
    text = spell_eras(tidy(text, vocab.elisions), lang)
    if lang == "da":
        text = _DANISH_THE.sub(" ", text)
    for pattern, plain in _COMPILED_REWRITES:
        text = pattern.sub(plain, text)
    words = read_numbers(_words(text, vocab), lang)
    if any(word.is_number for word in words):
        months = month_names(lang)
        words = [replace(w, month=months[w.text]) if w.text in months else w for w in words]
    return tuple(words)


def _words(text: str, vocab: Vocabulary) -> list[Word]:
    words: list[Word] = []
    before, depth, end = "", 0, -1
    for token in tokens(text):
        raw = token[0]
        if is_wordlike(raw) or raw in OPERATORS or (raw in "%°" and words):
            attached = token.start() == end
            if plain := fold(raw) if attached and raw.isascii() else _plain(raw):
                is_function_word = (
                    plain in vocab.articles or plain in vocab.prepositions or plain in vocab.ands
                )
                words.append(
                    Word(
                        plain,
                        raw,
                        before,
                        attached,
                        aside=depth > 0,
                        is_function_word=is_function_word,
                        is_stopword=is_function_word or plain in vocab.fillers,
                        is_generic=plain in vocab.kinds or plain in vocab.titles,
                    )
                )
            before, end = "", token.end()
        else:
            before += raw
            depth += (raw in "([") - (raw in ")]")
    return words


def _plain(raw: str) -> str:
    """Fold a word to its standard form: St is "saint", and π is "pi"."""
    text = fold(raw)
    if len(text) == 1 and (name := unicodedata.name(text, "")).startswith("GREEK SMALL"):
        return name.split()[-1].lower()
    return _STANDARD_FORMS.get(text, text)
