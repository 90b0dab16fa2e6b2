"""Spell words by their sound, so that those said alike compare equal."""

import re
from functools import lru_cache

from engines.pensum.judging.lexicon.vocabulary import vocabulary

_SOUNDS = tuple(
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("ight$", "ite"),
        ("^(t(?=s[aeiou])|p(?=[sn])|k(?=n)|w(?=r))", ""),
        ("^g(?=[ei])", "j"),
        ("t?sch|tch|tsj|sh|sj|tj", "ch"),
        ("x", "ks"),
        ("c(?=[eiy])|z", "s"),
        ("ck|c(?!h)|q", "k"),
        ("ch(?=[rln])", "k"),
        ("(?<=[^c])h", ""),
        ("dt$|d$", "t"),
        ("w", "v"),
        ("ij|[jy]|ie$", "i"),
        ("ae", "e"),
        ("oe|ou(?=r)", "o"),
        ("(?<=[bt])re$", "er"),
        ("^grai", "grei"),
        (r"(.)\1+", r"\1"),
    )
)


@lru_cache(maxsize=512)
def sound(word: str) -> str:
    """Spell a word so that the usual ways to write one sound come out the same."""
    for spelling, plain in _SOUNDS:
        word = spelling.sub(plain, word)
    return word


def consonants(word: str) -> str:
    """Return the sound of a word without its vowels."""
    return re.sub("[aeiou]", "", sound(word))


def sounds_alike(one: str, other: str, lang: str) -> bool:
    """Whether the two may be said the same way: chord and cord, sea and see."""
    return sound(one) == sound(other) or _by_ear(one, lang) == _by_ear(other, lang)


@lru_cache(maxsize=512)
def _by_ear(word: str, lang: str) -> str:
    """Return the sound of a word after its language's rules for homophones."""
    for spelling, plain in vocabulary(lang).homophones:
        word = spelling.sub(plain, word)
    return sound(word)
