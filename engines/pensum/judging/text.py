"""Reduce text to its plain form, and cut it into tokens."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

_NORDIC = {"å": "aa", "ø": "oe", "æ": "ae"}
_MARKS = {"−": "-", "–": "-", "⁄": "/", "÷": "/", "×": "x", "♯": "#", "♭": "b"}
_APOSTROPHES = "'’‘`´ʼʻ"
# Phones turn two hyphens into a dash, and Morse is printed with all sorts of dots.
_SYMBOL_VARIANTS = str.maketrans(
    {"—": "--", "–": "-", "−": "-", "·": ".", "•": ".", "\ufe0f": "", "♯": "#"}
)
_TOKEN = re.compile(
    r"""
      (?:(?<![^\s(=^])-)? (?:(?<!\S)[.,](?=\d))? \d+ (?:[.,]\d+)*    # -3, .5, 1,000.5
    | (?<![^\s(]) [a-z]{1,2} (?: \++(?![\w+]) | \# | [-*](?=\s*$) )  # C++, F#, AB-
    | [^\W\d_] (?:[^\W\d_]|[^\x00-\xff])*                        # a word, with its vowel marks
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ELISION = re.compile(rf"\b([A-Za-z]{{1,4}})[{_APOSTROPHES}]")
OPERATORS = frozenset("+^<>√")


def tidy(text: str, elisions: frozenset[str] = frozenset()) -> str:
    """Give each character one form, keeping case and accents. Emoji become spaces.

    Apostrophes go, but leave a space after any of the `elisions`: l'eau is two words.
    """
    if elisions:
        text = _ELISION.sub(lambda m: f"{m[1]} " if m[1].lower() in elisions else m[0], text)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub(r"(?<=\d)(?=[⁻⁰¹²³⁴-⁹])", "^", text)
    text = re.sub(f"[{_APOSTROPHES}]n[{_APOSTROPHES}]", " n ", text)
    text = re.sub(rf"[{_APOSTROPHES}™]|(?<=[a-z])\^", "", text)
    return "".join(map(_tidy_character, unicodedata.normalize("NFKC", text)))


@lru_cache(maxsize=1024)
def _tidy_character(character: str) -> str:
    if character in _MARKS:
        return _MARKS[character]
    if character in "√€":
        return f" {character} "
    if character < "\u0100" or character.isalnum():
        return character
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f" or character == "\u20e3":
        return ""
    return character if category.startswith("M") else " "


def tokens(text: str) -> list[re.Match[str]]:
    """Find the words, numbers and marks of a tidied text."""
    return list(_TOKEN.finditer(text))


def fold(word: str) -> str:
    """Drop case and accents. Other scripts stay, as unlike words may transliterate alike."""
    word = word.casefold()
    return word if word.isascii() else "".join(map(_fold_letter, word))


@lru_cache(maxsize=1024)
def _fold_letter(letter: str) -> str:
    if letter in _NORDIC:
        return _NORDIC[letter]
    name = unicodedata.name(letter, "")
    if name.startswith(("LATIN", "COMBINING")) or letter.isdecimal():
        return anyascii(letter).lower()
    if name.startswith(("ARABIC", "HEBREW")) and unicodedata.combining(letter):
        return ""  # Vowel marks, which everyday writing leaves out.
    is_accented = name.startswith("GREEK") or letter == "ё"
    return unicodedata.normalize("NFD", letter)[0] if is_accented else letter


def symbols(text: str) -> str:
    """Return what is neither a letter, a digit nor a space."""
    plain = unicodedata.normalize("NFKC", text).translate(_SYMBOL_VARIANTS)
    return "".join(c for c in plain if not (c.isalnum() or c.isspace()))


def is_wordlike(token: str) -> bool:
    """Whether a token is a word or a number, and not a lone mark."""
    return len(token) > 1 or token.isalnum()


@lru_cache(maxsize=128)
def normalise(text: str) -> str:
    """Return the plain form under which two answers are the same text.

    Case, accents, punctuation and spacing go. Signs, decimal marks and the gaps between numbers
    stay, and so does all of an answer that has only symbols.

    >>> normalise("Spider-Man!"), normalise("-3,5"), normalise("C++"), normalise(". -")
    ('spiderman', '-3.5', 'c++', '.-')
    """
    has_words = any(map(str.isalnum, text))
    found = [fold(token[0]).replace(",", ".") for token in tokens(tidy(text))] if has_words else []
    if not any(map(is_wordlike, found)):
        return symbols(text) or text.strip()
    kept: list[str] = []
    gap = " "
    for token in filter(None, found):
        if is_wordlike(token) or token in OPERATORS or token in "$£€%":
            between_numbers = kept and kept[-1][-1].isdigit() and token[-1].isdigit()
            kept.append(gap + token if between_numbers else token)
            gap = " "
        elif token == "/":
            gap = token
    return "".join(kept)
